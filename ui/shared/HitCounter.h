#pragma once

#include "core/analysis/DocumentFilter.h"
#include "ui/foundation/Job.h"

#include <QLabel>

namespace spanbench::ui {

class Session;

/// Under a search box: how many places the search finds in the listed documents. Hidden while it names no places.
class HitCounter : public QLabel {
    Q_OBJECT

public:
    explicit HitCounter(Session& session);

    void count(const DocumentFilter& search, const QList<LayerId>& layers, const std::vector<DocumentIndex>& documents);
    /// For a search that cannot be read.
    void showFault(const QString& message);

private:
    Session& m_session;
    Job m_job{this};
};

} // namespace spanbench::ui
