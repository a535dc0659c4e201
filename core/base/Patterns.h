#pragma once

#include <QRegularExpression>

#include <functional>

namespace spanbench {

/// Puts what `replacement` gives in the place of each match.
QString replaceMatches(const QString& text, const QRegularExpression& pattern,
                       const std::function<QString(const QRegularExpressionMatch&)>& replacement);

} // namespace spanbench
