#pragma once

#include "core/model/Edit.h"
#include "core/review/Queue.h"
#include "ui/shared/Workspace.h"

#include <QWidget>

class QComboBox;

namespace spanbench::ui {

class DisputesPage;
class LiveBoard;
class Session;
class Tabs;
class TeamPage;

/// The Adjudicate workspace: one round's disputes, agreement and team.
class AdjudicatePage : public Workspace {
    Q_OBJECT
public:
    explicit AdjudicatePage(const ProjectContext& context);

    /// Its id is 0 while the dataset has none.
    Round round() const;
    /// Its team if nothing can be ruled on yet, else its disputes.
    void showNewRound(RoundId id);
    void showQueue(const QueueFilter& filter);
    void reveal(const DecisionChange& change);
    void savePlace(Json& place) const override;
    void restorePlace(const Json& place) override;

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void followBoard();
    void showDisputesOf(RoundId id, const std::function<void()>& then);

    Session& m_session;
    LiveBoard* m_board;
    QComboBox* m_rounds;
    DisputesPage* m_disputes;
    TeamPage* m_team;
    Tabs* m_tabs;
    QWidget* m_invitation;
    /// To be done once the board is ready.
    std::function<void()> m_pending;
};

} // namespace spanbench::ui
