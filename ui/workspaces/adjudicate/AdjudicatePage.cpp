#include "ui/workspaces/adjudicate/AdjudicatePage.h"

#include "ui/foundation/Actions.h"
#include "ui/foundation/Dispatch.h"
#include "ui/session/Session.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/Styling.h"
#include "ui/widgets/Tabs.h"
#include "ui/workspaces/adjudicate/AgreementPage.h"
#include "ui/workspaces/adjudicate/DisputesPage.h"
#include "ui/workspaces/adjudicate/LiveBoard.h"
#include "ui/workspaces/adjudicate/RulingController.h"
#include "ui/workspaces/adjudicate/TeamPage.h"

#include <Qt>

namespace spanbench::ui {

AdjudicatePage::AdjudicatePage(const ProjectContext& context)
    : m_session(context.session), m_board(new LiveBoard(m_session, this)),
      m_rounds(named(comboBox({}, "quiet"), "rounds", tr("Round"))),
      m_disputes(new DisputesPage(m_session, context.actions, *m_board)), m_team(new TeamPage(context, *m_board)),
      m_tabs(new Tabs(context.actions, "subtab"))
{
    const Actions& actions = context.actions;
    auto* agreement = new AgreementPage(m_session, *m_board);
    m_tabs->add("judge.disputes", m_disputes);
    m_tabs->add("judge.agreement", agreement);
    m_tabs->add("judge.team", m_team);
    m_rounds->setFocusPolicy(Qt::TabFocus);
    m_rounds->setMaximumWidth(240);
    QPushButton* bulk = button(actions["judge.bulk"], "link");
    for (QWidget* control : std::initializer_list<QWidget*>{bulk, m_rounds, button(actions["team.newRound"], "link")})
        m_tabs->addControl(control);
    const auto purpose = [&actions] {
        return tr("A round gives the same documents to several people, who work blind. You then see how "
                  "far they agree, settle each dispute with one key, and publish the result as gold. "
                  "Files that people have annotated already can take part too: add them first (%1).")
            .arg(keyText(actions["file.addPredictions"]));
    };
    m_invitation = invitation(tr("Three annotators and a judge"), purpose,
                              button(actions["team.newRound"], "primary", tr("Start a round…")));
    setLayout(column({{m_tabs, 1}, {m_invitation, 1}}, 0));
    m_tabs->showPage(m_disputes);

    on(m_tabs, &Tabs::shown, this, [this, bulk](const QWidget* page) { bulk->setVisible(page == m_disputes); });
    on(m_rounds, &QComboBox::activated, this, [this] {
        m_board->showRound(m_rounds->currentData().toInt());
        setFocus();
    });
    on(agreement, &AgreementPage::queueRequested, this, &AdjudicatePage::showQueue);

    on(m_team, &TeamPage::roundChosen, m_board, &LiveBoard::showRound);
    on(m_team, &TeamPage::placeChosen, this,
       [this](RoundId id, DocumentRange place) { showDisputesOf(id, [this, place] { m_disputes->reveal(place); }); });
    on(m_board, &LiveBoard::replaced, this, &AdjudicatePage::followBoard);
    followBoard();
}

Round AdjudicatePage::round() const
{
    return m_board->round();
}

void AdjudicatePage::followBoard()
{
    m_rounds->clear();
    for (const Round& each : m_session.rounds())
        m_rounds->addItem(each.name, each.id);
    m_rounds->setCurrentIndex(m_rounds->findData(m_board->round().id));
    const bool any = m_board->round().id != 0;
    const bool changes = m_tabs->isHidden() == any;
    m_tabs->setVisible(any);
    m_invitation->setVisible(!any);
    setFocusProxy(any ? m_tabs : m_invitation);
    if (changes && isVisible())
        setFocus();
    if (m_board->isReady() && m_pending)
        std::exchange(m_pending, {})();
}

void AdjudicatePage::showNewRound(RoundId id)
{
    m_pending = [this] {
        m_tabs->showPage(m_board->board().agreement().documents() == 0 ? static_cast<QWidget*>(m_team) : m_disputes);
    };
    m_board->showRound(id);
}

void AdjudicatePage::showQueue(const QueueFilter& filter)
{
    m_tabs->showPage(m_disputes);
    m_disputes->setFilter(filter);
}

void AdjudicatePage::reveal(const DecisionChange& change)
{
    showDisputesOf(change.round, [this, change] { m_disputes->reveal(change); });
}

void AdjudicatePage::showDisputesOf(RoundId id, const std::function<void()>& then)
{
    m_tabs->showPage(m_disputes);
    if (id != m_board->round().id)
        m_board->showRound(id);
    if (m_board->isReady())
        then();
    else
        m_pending = then;
}

void AdjudicatePage::savePlace(Json& place) const
{
    place["hides_suggested_rulings"] = m_disputes->rulings().hidesSuggestions();
}

void AdjudicatePage::restorePlace(const Json& place)
{
    m_disputes->rulings().setHidesSuggestions(member(place, "hides_suggested_rulings") == true);
}

void AdjudicatePage::showEvent(QShowEvent* /*event*/)
{
    dispatch(this, [this] { m_board->setWatched(true); });
}

void AdjudicatePage::hideEvent(QHideEvent* /*event*/)
{
    m_board->setWatched(false);
}

} // namespace spanbench::ui
