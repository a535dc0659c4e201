#pragma once

#include "core/analysis/StageReport.h"
#include "ui/foundation/Job.h"

#include <QWidget>

class QPushButton;

namespace spanbench::ui {

class Session;

/// The five agents of a run in a row, each with its counts and its F1. A stage with spans is a link to them.
class StageDiagram : public QWidget {
    Q_OBJECT
public:
    explicit StageDiagram(const Session& session);

    /// Hidden unless it is a run of the agents.
    void showRun(const Run& run);

signals:
    void stageChosen(spanbench::LayerId layer);

private:
    void showReports();

    const Session& m_session;
    std::vector<StageReport> m_reports;
    QList<QPushButton*> m_boxes;
    Job m_job{this};
    LayerId m_run = 0;
};

} // namespace spanbench::ui
