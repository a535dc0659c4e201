#pragma once

#include "core/runs/RunStore.h"
#include "core/scoring/Score.h"
#include "core/scoring/Statistics.h"
#include "ui/foundation/Job.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QPlainTextEdit;
class QPushButton;
class QTableWidget;

namespace spanbench::ui {

class StageDiagram;
class Actions;
class RunController;
class Session;

/// The Runs workspace: the dataset's runs with their state and score, and what can be done with each.
class RunsPage : public QWidget {
    Q_OBJECT
public:
    RunsPage(Session& session, Actions& actions, RunController& runs);

    /// 0 if there is none.
    LayerId selected() const;

signals:
    void compareRequested(spanbench::LayerId layer, const QString& query);
    void serverRequested(spanbench::LayerId layer);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Entry {
        Run run;
        RunTotals totals;
        Score score;
        bool activeElsewhere = false;
        Intervals intervals;
    };

    void reloadSoon();
    void reload();
    void showEntries();
    void showSelected();
    QString stateOf(const Entry& entry) const;
    void realign();

    Session& m_session;
    RunController& m_runs;
    QList<Entry> m_entries;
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
    Job m_job;
};

} // namespace spanbench::ui
