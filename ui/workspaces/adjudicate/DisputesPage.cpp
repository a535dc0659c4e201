#include "ui/workspaces/adjudicate/DisputesPage.h"

#include "ui/foundation/Actions.h"
#include "ui/foundation/Dispatch.h"
#include "ui/session/Session.h"
#include "ui/widgets/Dialogs.h"
#include "ui/widgets/Layouts.h"
#include "ui/workspaces/adjudicate/BulkDialog.h"
#include "ui/workspaces/adjudicate/DisputePanel.h"
#include "ui/workspaces/adjudicate/EvidencePanel.h"
#include "ui/workspaces/adjudicate/LiveBoard.h"
#include "ui/workspaces/adjudicate/QueuePanel.h"
#include "ui/workspaces/adjudicate/RulingController.h"
#include "ui/workspaces/adjudicate/SendBackDialog.h"

#include <algorithm>

namespace spanbench::ui {

DisputesPage::DisputesPage(Session& session, Actions& actions, const LiveBoard& board)
    : m_actions(actions), m_board(board), m_queue(new QueuePanel(session, board)),
      m_rulings(new RulingController(session, board, this)),
      m_panel(new DisputePanel(session, actions, board, *m_rulings, this))
{
    auto* evidence = new EvidencePanel(session, actions, board, *m_rulings, this);
    setLayout(threeColumns(m_queue, m_panel, evidence));
    setFocusProxy(m_panel);

    const auto moved = [this](bool could) {
        if (!could)
            m_panel->say(tr("The queue ends here."));
    };
    const auto audit = [this] {
        if (m_board.board().audit().result().drawn == 0)
            throw Error(Error::Refused, tr("The learner has settled nothing here, so there is nothing to audit."));
        setFilter({QueueFilter::Audited});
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
                       {"judge.audit", audit},
                       {"judge.sendBack", [this, &session] { sendBack(session); }},
                       {"judge.bulk", [this, &session] { settleTheRest(session); }}});
    const auto backToReadings = [this] { m_panel->setFocus(); };
    on(m_queue, &QueuePanel::currentChanged, this, [this] { m_rulings->setItem(m_queue->current()); });
    on(m_queue, &QueuePanel::left, this, backToReadings);
    on(evidence, &EvidencePanel::left, this, backToReadings);
    on(evidence, &EvidencePanel::queueRequested, this, &DisputesPage::setFilter);
    on(m_panel, &DisputePanel::rowStepped, m_queue, &QueuePanel::stepRow);
    on(m_rulings, &RulingController::ruled, this, &DisputesPage::goOn);
}

void DisputesPage::setFilter(const QueueFilter& filter)
{
    m_queue->setFilter(filter);
    m_panel->setFocus();
}

void DisputesPage::reveal(const DecisionChange& change)
{
    const Range place = changedPlace(change.before, change.after);
    const std::optional<ValueRuling> value = place.isEmpty() ? changedValue(change.before, change.after) : std::nullopt;
    const ReviewItem item = value ? ReviewItem{change.document, ReviewItem::Value, value->spans[0].range(),
                                               value->spans[0].label, value->name}
                                  : ReviewItem();
    if (m_board.board().find(item))
        m_queue->setCurrent(item);
    else
        reveal(DocumentRange{change.document, place});
}

void DisputesPage::settleTheRest(Session& session)
{
    auto* dialog = new BulkDialog(this, session, m_board.round(), m_queue->listedDisputes());
    on(dialog, &BulkDialog::ruled, this, [this] { m_queue->setFilter(m_queue->filter()); });
    openDialog(dialog, tr("Settle the rest"));
}

void DisputesPage::sendBack(Session& session)
{
    const DocumentReview& review = m_rulings->review();
    const ItemSummary* summary = m_board.board().find(m_queue->current());
    QList<FinishedWork> work;
    for (int place = 0; summary && place < m_board.round().size(); ++place) {
        const Member& member = m_board.round().members[place];
        if ((review.voters & memberBit(place)) && !member.hasLeft)
            work.append(
                {member.name, member.layer, {review.document.index}, (summary->overruled & memberBit(place)) != 0});
    }
    if (work.isEmpty())
        throw Error(Error::Refused, tr("Nobody who is still in the team has finished this document."));
    askToSendBack(this, session, work);
}

void DisputesPage::reveal(DocumentRange place)
{
    const auto overview = m_board.board().documents().find(place.document);
    if (overview == m_board.board().documents().end())
        return;
    const auto& items = overview->second.items;
    const auto found =
        std::ranges::find_if(items, [&](const ItemSummary& each) { return each.item.extent.overlaps(place.range); });
    m_queue->setCurrent(found != items.end() ? found->item : ReviewItem{place.document, ReviewItem::Document});
}

void DisputesPage::goOn()
{
    m_panel->setFocus();
    if (m_queue->advance())
        return;
    m_rulings->load();
    const ReviewBoard::Sums& sums = m_board.board().sums();
    m_panel->say(sums.open + sums.flagged + sums.openValues > 0
                     ? tr("The queue ends here.")
                     : tr("No dispute is open. Publish gold with %1.").arg(keyText(m_actions["team.publish"])));
}

} // namespace spanbench::ui
