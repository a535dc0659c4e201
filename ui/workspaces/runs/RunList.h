#pragma once

#include "core/model/Layer.h"
#include "core/project/RunRecords.h"
#include "ui/foundation/Job.h"
#include "ui/shared/ProjectContext.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QPlainTextEdit;
class QPushButton;
class QTableWidget;

namespace spanbench::ui {

class StageDiagram;
class RunController;
class Session;

/// The dataset's runs with their state and score, and what can be done with each.
class RunList : public QWidget {
    Q_OBJECT
public:
    explicit RunList(const ProjectContext& context);

    /// The selected run; 0 if there is none.
    LayerId layerInView() const;

protected:
    void showEvent(QShowEvent* event) override;

private:
    void reloadSoon();
    void reload();
    void showEntries();
    void showSelected();
    QString stateOf(const ScoredRun& entry) const;
    void realign();
    void combine(const ProjectContext& context);

    Session& m_session;
    RunController& m_runs;
    QList<ScoredRun> m_entries;
    QTableWidget* m_table;
    QLabel* m_empty;
    QWidget* m_body;
    QPlainTextEdit* m_details;
    QPlainTextEdit* m_prompt;
    QPushButton* m_pause;
    QPushButton* m_cancel;
    QPushButton* m_retry;
    QPushButton* m_failures;
    StageDiagram* m_stages;
    QList<QPushButton*> m_whileIdle;
    QTimer m_soon;
    Job m_job{this};
};

} // namespace spanbench::ui
