#include "ui/adjudicate/DisputesPage.h"

#include "ui/Actions.h"
#include "ui/Session.h"
#include "ui/adjudicate/Bench.h"
#include "ui/adjudicate/BulkDialog.h"
#include "ui/adjudicate/DisputePanel.h"
#include "ui/adjudicate/EvidencePanel.h"
#include "ui/adjudicate/LiveBoard.h"
#include "ui/adjudicate/QueuePanel.h"
#include "ui/widgets/Widgets.h"

#include <algorithm>

namespace spanbench::ui {

DisputesPage::DisputesPage(Session& session, Actions& actions, const LiveBoard& board)
    : m_actions(actions), m_board(board), m_queue(new QueuePanel(session, board)),
      m_bench(new Bench(session, board, this)), m_panel(new DisputePanel(session, actions, board, *m_bench, this))
{
    auto* evidence = new EvidencePanel(session, actions, board, *m_bench, this);
    setLayout(threeColumns(m_queue, m_panel, evidence));
    setFocusProxy(m_panel);

    const auto moved = [this](bool could) {
        if (!could)
            m_panel->say(tr("The queue ends here."));
    };
    const auto ruleMany = [this, &session] {
        openDialog(new BulkDialog(this, session, m_board.round(), m_queue->listedDisputes()), tr("Rule on many"));
    };
    actions.handleAll(this, this,
                      {{"go.nextDocument", [=, this] { moved(m_queue->stepRow(1)); }},
                       {"go.previousDocument", [=, this] { moved(m_queue->stepRow(-1)); }},
                       {"go.nextDifference", [=, this] { moved(m_queue->stepItem(1)); }},
                       {"go.previousDifference", [=, this] { moved(m_queue->stepItem(-1)); }},
                       {"go.search", [this] { m_queue->focusSearch(); }},
                       {"view.order", [this] { m_queue->chooseOrder(); }},
                       {"view.chooseLeft", [this] { m_queue->chooseShown(); }},
                       {"judge.next", [this] { goOn(); }},
                       {"judge.bulk", ruleMany}});
    const auto backToReadings = [this] { m_panel->setFocus(); };
    connect(m_queue, &QueuePanel::currentChanged, this, [this] { m_bench->setItem(m_queue->current()); });
    connect(m_queue, &QueuePanel::left, this, backToReadings);
    connect(evidence, &EvidencePanel::left, this, backToReadings);
    connect(evidence, &EvidencePanel::queueRequested, this, &DisputesPage::setFilter);
    connect(m_panel, &DisputePanel::rowStepped, m_queue, &QueuePanel::stepRow);
    connect(m_bench, &Bench::ruled, this, &DisputesPage::goOn);
}

void DisputesPage::setFilter(const QueueFilter& filter)
{
    m_queue->setFilter(filter);
    m_panel->setFocus();
}

void DisputesPage::reveal(const DecisionChange& change)
{
    const auto sheet = m_board.board().sheets().find(change.document);
    if (sheet == m_board.board().sheets().end())
        return;
    const Range place = changedPlace(change.before, change.after);
    const auto& items = sheet->second.items;
    const auto found =
        std::ranges::find_if(items, [&](const ItemSummary& each) { return each.item.extent.overlaps(place); });
    m_queue->setCurrent(found != items.end() ? found->item : Item{change.document, Item::Document});
}

void DisputesPage::goOn()
{
    m_panel->setFocus();
    if (m_queue->advance())
        return;
    const ReviewBoard::Sums& sums = m_board.board().sums();
    m_panel->say(sums.open + sums.flagged > 0
                     ? tr("The queue ends here.")
                     : tr("Every dispute is ruled on. Publish gold with %1.").arg(keyText(m_actions["team.publish"])));
}

} // namespace spanbench::ui
