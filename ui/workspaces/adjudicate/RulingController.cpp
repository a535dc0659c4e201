#include "ui/workspaces/adjudicate/RulingController.h"

#include "core/project/Annotating.h"
#include "ui/foundation/Dispatch.h"
#include "ui/session/Session.h"
#include "ui/widgets/Dialogs.h"
#include "ui/workspaces/adjudicate/BulkDialog.h"
#include "ui/workspaces/adjudicate/LiveBoard.h"
#include "ui/workspaces/adjudicate/OpinionSource.h"
#include "ui/workspaces/adjudicate/ReasonDialog.h"

#include <QScopeGuard>
#include <QScopedValueRollback>
#include <QWidget>

#include <algorithm>

namespace spanbench::ui {

RulingController::RulingController(Session& session, const LiveBoard& board, QWidget* parent)
    : QObject(parent), m_session(session), m_board(board), m_window(parent),
      m_opinions(new OpinionSource(session, board, this))
{
    on(&board, &LiveBoard::refreshed, this, [this] {
        if (!m_goingOn)
            load();
    });
    on(m_opinions, &OpinionSource::changed, this, &RulingController::load);
    on(&board.feed(), &RulingFeed::changed, this, [this] {
        if (!m_suggestion && dispute() && !m_hidesSuggestions && m_review->standingOf(*dispute()) == Standing::Open)
            listChoices();
    });
}

void RulingController::setItem(const ReviewItem& item)
{
    if (std::exchange(m_item, item) != item) {
        m_suggestion.reset();
        m_hand = -1;
    }
    if (!m_board.isReady())
        m_latest = {};
    load();
}

void RulingController::load()
{
    m_review = std::make_shared<const DocumentReview>();
    m_options.opinion.reset();
    m_options.opinionOf = m_opinions->name();
    if (hasItem()) {
        const ReviewItem item = std::exchange(m_item, {});
        m_review = m_board.reviewOf(item.document);
        m_options.opinion = m_opinions->spansIn(item.document);
        // Only now, so that nothing can be ruled on a document that could not be read.
        m_item = item;
    }
    listChoices();
}

void RulingController::listChoices()
{
    const bool wanted = dispute() && !m_hidesSuggestions && m_review->standingOf(*dispute()) == Standing::Open;
    if (!wanted || (m_suggestion && m_suggestion->basis != dispute()->basis))
        m_suggestion.reset();
    if (wanted && !m_suggestion) {
        if (const auto* found =
                m_board.feed().suggestions().find({m_item.document, dispute()->extent}, dispute()->basis))
            m_suggestion = *found;
    }
    m_options.suggestion = m_suggestion ? std::optional(m_suggestion->spans) : std::nullopt;
    m_choices = choicesFor(*m_review, m_item, m_board.round(), m_options);
    for (int i = 0; i < std::ssize(m_choices) && m_hand >= 0; ++i)
        m_choices[i].inHand = i == m_hand;
    emit changed();
}

void RulingController::setHidesSuggestions(bool hides)
{
    m_hidesSuggestions = hides;
    listChoices();
}

void RulingController::moveHand(int direction)
{
    if (m_choices.empty())
        return;
    const int count = int(m_choices.size());
    const int now = int(std::ranges::find(m_choices, true, &Choice::inHand) - m_choices.begin());
    m_hand = now == count ? 0 : (now + direction + count) % count;
    listChoices();
}

SpanList RulingController::readingInHand() const
{
    if (!dispute() || m_review->standingOf(*dispute()) != Standing::Open)
        return {};
    const auto held = std::ranges::find(m_choices, true, &Choice::inHand);
    return (held == m_choices.end() ? m_choices.front() : *held).spans;
}

const Dispute* RulingController::dispute() const
{
    return m_item.type == ReviewItem::Dispute ? m_review->disputeAt(m_item.extent) : nullptr;
}

int RulingController::alikeCount() const
{
    return dispute() ? m_board.board().openAlike(dispute()->likeness(m_review->document.text)) : 0;
}

void RulingController::setDisplay(bool hideNames, bool shuffle)
{
    m_options.hideNames = hideNames;
    m_options.shuffle = shuffle;
    load();
}

void RulingController::choose(int choice, bool forAlike)
{
    const Choice chosen = m_choices.at(choice);
    const auto alike =
        forAlike && dispute() ? planAlikeRuling(m_board.board(), *m_review, *dispute(), chosen.spans) : std::nullopt;
    if (alike)
        offerAlike(*alike);
    else
        decide(chosen);
}

void RulingController::chooseByKey(const QString& key, bool forAlike)
{
    const auto found = std::ranges::find(m_choices, key, &Choice::key);
    if (found == m_choices.end())
        throw Error(Error::Refused, tr("There is no reading %1 here.").arg(key));
    choose(int(found - m_choices.begin()), forAlike);
}

void RulingController::takeOpinion()
{
    if (!dispute() || !m_options.opinion)
        throw Error(Error::Refused, tr("There is no opinion here. Choose whose to show, on the right."));
    decide({.spans = m_review->readingOf(*m_options.opinion, *dispute())});
}

void RulingController::keep()
{
    auto standing = std::ranges::find(m_choices, true, &Choice::inHand);
    if (standing == m_choices.end())
        standing = std::ranges::find(m_choices, true, &Choice::ruled);
    if (standing != m_choices.end())
        decide(Choice(*standing));
    else if (dispute() || m_item.type == ReviewItem::Value)
        throw Error(Error::Refused, tr("Choose a reading by its number."));
    else
        emit ruled();
}

void RulingController::decide(const Choice& choice)
{
    // After a conflict, the judge must see what the other window ruled.
    auto showAfresh = qScopeGuard([this] { post(this, [this] { load(); }); });
    Project& project = m_session.project();
    const QScopedValueRollback goingOn(m_goingOn, true);
    m_session.announce(m_item.type == ReviewItem::Value
                           ? ruleOnValue(project, m_board.round(), *m_review, m_item, std::make_optional(choice.value))
                           : ruleOn(project, m_board.round(), m_session.ontology(), *m_review, m_item, choice.spans));
    showAfresh.dismiss();
    m_hand = -1;
    noteRuling();
    emit ruled();
}

void RulingController::offerAlike(const AlikeRuling& alike)
{
    auto* dialog = new BulkDialog(m_window, m_session, m_board.round(), alike.disputes, alike.rule);
    on(dialog, &BulkDialog::ruled, this, [this, first = m_item] {
        m_latest = first;
        emit ruled();
    });
    openDialog(dialog, tr("Rule on all alike"));
}

void RulingController::reopenRuling()
{
    if (m_item.type == ReviewItem::Value && std::ranges::any_of(m_choices, &Choice::ruled))
        return m_session.announce(ruleOnValue(m_session.project(), m_board.round(), *m_review, m_item, std::nullopt));
    if (!dispute() || m_review->standingOf(*dispute()) == Standing::Open)
        throw Error(Error::Refused, tr("There is no ruling here to take back."));
    m_session.announce(spanbench::reopenRuling(m_session.project(), m_board.round(), *m_review, m_item.extent));
    noteRuling();
}

void RulingController::askForReason()
{
    const ReviewItem target = dispute() && m_review->rulingAt(m_item.extent) ? m_item : m_latest;
    const DocumentReview subject =
        target.document < 0 ? DocumentReview() : loadReview(m_session.project(), m_board.round(), target.document);
    if (!subject.rulingAt(target.extent))
        throw Error(Error::Refused, tr("Rule first; a reason belongs to a ruling."));
    openDialog(new ReasonDialog(m_window, m_session, m_board.round(), subject, target.extent), tr("Reason"));
}

void RulingController::comment(const QString& text)
{
    const Range range = m_item.extent.isEmpty() ? m_review->document.text.whole() : m_item.extent;
    m_session.announce(addComment(m_session.project(), m_board.round().id,
                                  {m_item.document, range, Comment::ofJudge, m_board.round().judge, text}));
}

} // namespace spanbench::ui
