#pragma once

#include "core/review/Campaign.h"
#include "core/review/Handover.h"
#include "ui/foundation/Job.h"
#include "ui/shared/ProjectContext.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QPushButton;
class QTableWidget;

namespace spanbench::ui {

class ChartView;
class LiveBoard;
class MistakesView;

/// The people of the round on show, and how the work has gone over all rounds.
class TeamPage : public QWidget {
    Q_OBJECT

public:
    TeamPage(const ProjectContext& context, const LiveBoard& board);

signals:
    void roundChosen(spanbench::RoundId round);
    void placeChosen(spanbench::RoundId round, spanbench::DocumentRange place);

protected:
    void showEvent(QShowEvent* event) override;

private:
    Member selected() const;
    QString nextStep() const;
    void measure();
    void showPeople();
    void showPerson();
    void changePeople(const Handover& usual, const QString& title);
    void sendBackMistake();

    Session& m_session;
    const Actions& m_actions;
    const LiveBoard& m_board;
    Campaign m_campaign;
    bool m_stale = true;
    QLabel* m_about;
    QLabel* m_next;
    QTableWidget* m_table;
    QPushButton* m_versions;
    ChartView* m_progress;
    ChartView* m_pace;
    ChartView* m_agreement;
    QLabel* m_mistakesTitle;
    QPushButton* m_sendBack;
    MistakesView* m_mistakes;
    QTimer m_soon;
    Job m_job{this};
};

} // namespace spanbench::ui
