#pragma once

#include "core/analysis/DocumentFilter.h"
#include "ui/foundation/Job.h"

#include <QLabel>
#include <QTimer>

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
    void recount();

    Session& m_session;
    /// What is being counted; no layers while nothing is.
    DocumentFilter m_search;
    QList<LayerId> m_layers;
    std::shared_ptr<const std::vector<DocumentIndex>> m_documents;
    QTimer m_soon;
    Job m_job{this};
};

} // namespace spanbench::ui
