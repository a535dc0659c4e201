#pragma once

#include "core/text/Text.h"

#include <QRegularExpression>

#include <atomic>
#include <memory>
#include <vector>

namespace spanbench {

/// A user's regular expression, which gives up where it would hang. Safe across threads.
class Pattern {
public:
    /// Throws, with the place and the cause, if `source` is not valid.
    Pattern(const QString& source, Qt::CaseSensitivity sensitivity);

    /// The first `most` matches that are not empty. Throws if the text takes too long, and from then on at once.
    std::vector<Range> matchesIn(const Text& text, size_t most = SIZE_MAX) const;

private:
    [[noreturn]] void giveUp() const;

    QString m_source;
    QRegularExpression m_expression;
    std::shared_ptr<std::atomic<bool>> m_gaveUp = std::make_shared<std::atomic<bool>>(false);
};

} // namespace spanbench
