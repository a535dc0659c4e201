#pragma once

#include "core/analysis/Doubts.h"
#include "core/report/ResultTable.h"
#include "ui/foundation/Job.h"
#include "ui/widgets/Concordance.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace spanbench::ui {

class Actions;
class HintBar;
class Session;
class SpanView;

/// The queue of places where gold may be wrong. One key fixes or dismisses each.
class DoubtsPage : public QWidget {
    Q_OBJECT

public:
    DoubtsPage(Session& session, Actions& actions);

    void setGold(LayerId gold);
    /// Weighs the evidence anew.
    void reload();

signals:
    void placeChosen(const spanbench::Place& place);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void showHints();
    void showQueue(int current);
    void showCurrent();
    void settle(bool fix);

    Session& m_session;
    const Actions& m_actions;
    LayerId m_gold = 0;
    Job m_job{this};
    qint64 m_unlisted = 0;
    std::vector<Doubt> m_doubts;
    std::vector<ConcordanceLine> m_lines;
    QLabel* m_summary;
    QPushButton* m_recall;
    Concordance* m_queue;
    QLabel* m_reasons;
    SpanView* m_view;
    QWidget* m_detail = nullptr;
    HintBar* m_hints;
};

} // namespace spanbench::ui
