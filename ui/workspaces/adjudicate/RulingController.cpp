#include "ui/workspaces/adjudicate/RulingController.h"

#include "core/store/Annotations.h"
#include "ui/session/Session.h"
#include "ui/widgets/Dialogs.h"
#include "ui/workspaces/adjudicate/BulkDialog.h"
#include "ui/workspaces/adjudicate/LiveBoard.h"
#include "ui/workspaces/adjudicate/ReasonDialog.h"

#include <QWidget>

#include <algorithm>

namespace spanbench::ui {

RulingController::RulingController(Session& session, const LiveBoard& board, QWidget* parent)
    : QObject(parent), m_session(session), m_board(board), m_window(parent)
{
    connect(&board, &LiveBoard::refreshed, this, &RulingController::load);
}

void RulingController::setItem(const Item& item)
{
    m_item = item;
    if (!m_board.isReady())
        m_latest = {};
    load();
}

void RulingController::load()
{
    m_review = {};
    m_options.opinion.reset();
    const Layer run = m_session.layer(m_run);
    m_options.run = run.name;
    const bool read = hasItem() && m_session.guard([&] {
        m_review = store::review(m_session.db(), m_board.round(), m_item.document);
        if (const Annotation opinion = store::annotation(m_session.db(), run.id, m_item.document);
            opinion.state == State::Finished)
            m_options.opinion = predictedSpans(opinion, run);
    });
    if (!read)
        m_item = {};
    m_choices = choicesFor(m_review, m_item, m_board.round(), m_options);
    emit changed();
}

const Dispute* RulingController::dispute() const
{
    return m_item.type == Item::Dispute ? m_review.disputeAt(m_item.extent) : nullptr;
}

int RulingController::alikeCount() const
{
    return dispute() ? m_board.board().openAlike(dispute()->likeness(m_review.document.text)) : 0;
}

void RulingController::setDisplay(bool hideNames, bool shuffle)
{
    m_options.hideNames = hideNames;
    m_options.shuffle = shuffle;
    load();
}

void RulingController::setRun(LayerId run)
{
    m_run = run;
    load();
}

void RulingController::choose(int choice, bool forAlike)
{
    const SpanList spans = m_choices.at(choice).spans;
    if (forAlike && alikeCount() > (dispute() && m_review.standingOf(*dispute()) == Standing::Open ? 1 : 0))
        ruleAlike(spans);
    else
        decide(spans);
}

void RulingController::chooseByKey(const QString& key, bool forAlike)
{
    const auto found = std::ranges::find(m_choices, key, &Choice::key);
    if (found == m_choices.end())
        emit refused(tr("There is no reading %1 here.").arg(key));
    else
        choose(int(found - m_choices.begin()), forAlike);
}

void RulingController::takeOpinion()
{
    if (!dispute() || !m_options.opinion)
        return emit refused(tr("No run has an opinion here. Choose one on the right."));
    decide(bare(without(overlapping(*m_options.opinion, dispute()->extent), m_review.unanimous)));
}

void RulingController::keep()
{
    const auto standing = std::ranges::find(m_choices, true, &Choice::ruled);
    if (standing != m_choices.end())
        decide(SpanList(standing->spans));
    else if (dispute())
        emit refused(tr("Choose a reading by its number."));
    else
        emit ruled();
}

void RulingController::commit(const QString& title, const std::function<void(DocumentReview&)>& work)
{
    DocumentReview next = m_review;
    work(next);
    if (const DecisionChange change = changeOf(m_board.round(), next); change.before != change.after)
        m_session.commit({title, {}, {change}});
    m_latest = m_item;
}

void RulingController::decide(const SpanList& spans)
{
    const Text& text = m_review.document.text;
    const QString title = spans.empty() ? tr("rule “%1” no entity").arg(excerpt(text.slice(m_item.extent), 40))
                                        : tr("rule %1").arg(describeSpans(spans, text, m_session.ontology()));
    const auto work = [&](DocumentReview& next) {
        if (const Dispute* open = dispute())
            rule(next, *open, spans);
        else
            amend(next, without({{m_item.extent.start, m_item.extent.end, m_item.label}}, spans), spans);
    };
    if (m_session.guard([&] { commit(title, work); }))
        emit ruled();
    else
        load();
}

void RulingController::ruleAlike(const SpanList& spans)
{
    BulkRule alike{.kind = BulkRule::Reading, .spans = spans};
    for (Span& span : alike.spans)
        span = {span.start - m_item.extent.start, span.end - m_item.extent.start, span.label};
    if (std::ranges::any_of(alike.spans,
                            [&](const Span& span) { return span.start < 0 || span.end > m_item.extent.length(); }))
        return emit refused(
            tr("These spans reach beyond the disputed stretch, where the other places may read differently."));
    std::vector<DocumentRange> places{{m_item.document, m_item.extent}};
    const quint64 likeness = dispute()->likeness(m_review.document.text);
    for (const auto& [document, overview] : m_board.board().documents()) {
        for (const ItemSummary& other : overview.items) {
            if (other.item.type == Item::Dispute && other.likeness == likeness && other.item != m_item)
                places.emplace_back(document, other.item.extent);
        }
    }
    auto* dialog = new BulkDialog(m_window, m_session, m_board.round(), places, alike);
    connect(dialog, &BulkDialog::ruled, this, [this, first = m_item] {
        m_latest = first;
        emit ruled();
    });
    openDialog(dialog, tr("Rule on all alike"));
}

void RulingController::reopenRuling()
{
    if (!dispute() || m_review.standingOf(*dispute()) == Standing::Open)
        return emit refused(tr("There is no ruling here to take back."));
    m_session.guard([this] {
        commit(tr("reopen “%1”").arg(excerpt(m_review.document.text.slice(m_item.extent), 40)),
               [this](DocumentReview& next) { reopen(next, m_item.extent); });
    });
}

void RulingController::askForReason()
{
    const Item target = dispute() && m_review.rulingAt(m_item.extent) ? m_item : m_latest;
    m_session.guard([&] {
        const DocumentReview subject =
            target.document < 0 ? DocumentReview() : store::review(m_session.db(), m_board.round(), target.document);
        if (!subject.rulingAt(target.extent))
            return emit refused(tr("Rule first; a reason belongs to a ruling."));
        openDialog(new ReasonDialog(m_window, m_session, m_board.round(), subject, target.extent), tr("Reason"));
    });
}

bool RulingController::comment(const QString& text)
{
    const Range range = m_item.extent.isEmpty() ? m_review.document.text.whole() : m_item.extent;
    return m_session.comment(m_board.round().id,
                             {m_item.document, range, Comment::ofJudge, m_board.round().judge, text});
}

void RulingController::amendVerdict(const QString& title, const Change& change)
{
    commit(title, [&](DocumentReview& next) {
        amend(next, change.removed, change.added, dispute() ? m_item.extent : Range());
    });
}

} // namespace spanbench::ui
