#pragma once

#include "core/model/Edit.h"
#include "core/review/Queue.h"

#include <QWidget>

namespace spanbench::ui {

class Actions;
class RulingController;
class DisputePanel;
class LiveBoard;
class QueuePanel;
class Session;

/// The judge's desk: the queue, the item and the evidence.
class DisputesPage : public QWidget {
    Q_OBJECT
public:
    DisputesPage(Session& session, Actions& actions, const LiveBoard& board);

    void setFilter(const QueueFilter& filter);
    /// Shows the place of a change.
    void reveal(const DecisionChange& change);
    void reveal(DocumentRange place);

    RulingController& rulings() const { return *m_rulings; }

private:
    void sendBack(Session& session);
    void goOn();
    void settleTheRest(Session& session);

    Actions& m_actions;
    const LiveBoard& m_board;
    QueuePanel* m_queue;
    RulingController* m_rulings;
    DisputePanel* m_panel;
};

} // namespace spanbench::ui
