#include "core/project/Judging.h"

#include "core/project/History.h"
#include "core/project/LearnedRulings.h"
#include "core/project/StoreAccess.h"
#include "core/review/Values.h"

namespace spanbench {

namespace {

Changes commitDecisions(Project& project, const Round& round, const DocumentReview& decided, const QString& title)
{
    const DecisionChange change = changeOf(round, decided);
    return change.before == change.after ? Changes() : commitEdit(project, {.title = title, .decisions = {change}});
}

auto isSamePassageAs(const Precedent& precedent)
{
    return [precedent](const Precedent& other) {
        return other.context == precedent.context && other.passage == precedent.passage;
    };
}

} // namespace

ReviewBoard computeBoard(const Project& project, RoundId round, Progress& progress)
{
    return ReviewBoard::compute(databaseOf(project), round, progress);
}

UnitizingAlpha unitizingAlpha(const Project& project, const Round& round, Progress& progress)
{
    const Transaction snapshot(databaseOf(project), Transaction::Read);
    UnitizingAlpha alpha;
    forEachReview(databaseOf(project), round, progress, [&](const DocumentReview& review) { alpha.add(review); });
    return alpha;
}

DocumentReview loadReview(const Project& project, const Round& round, DocumentIndex document)
{
    return loadReview(databaseOf(project), round, document);
}

void reloadDecisions(const Project& project, const Round& round, DocumentReview& review)
{
    reloadDecisions(databaseOf(project), round, review);
}

Changes ruleOn(Project& project, const Round& round, const Ontology& ontology, const DocumentReview& review,
               const ReviewItem& item, const SpanList& spans)
{
    const Dispute* dispute = item.type == ReviewItem::Dispute ? review.disputeAt(item.extent) : nullptr;
    // A dispute knows all that its ruling needs, so a long document's spans need not be copied.
    DocumentReview decided = !dispute ? review
                                      : DocumentReview{.document = review.document,
                                                       .decisions = review.decisions,
                                                       .storedDecisions = review.storedDecisions};
    if (dispute)
        rule(decided, *dispute, spans);
    else
        amend(decided, without({{item.extent.start, item.extent.end, item.label}}, spans), spans);
    const Text& text = review.document.text;
    const QString title = spans.empty() ? tr("rule “%1” no entity").arg(excerpt(text.slice(item.extent), 40))
                                        : tr("rule %1").arg(describeSpans(spans, text, ontology));
    return commitDecisions(project, round, decided, title);
}

Changes reopenRuling(Project& project, const Round& round, const DocumentReview& review, Range extent)
{
    DocumentReview decided = review;
    reopen(decided, extent);
    return commitDecisions(project, round, decided,
                           tr("reopen “%1”").arg(excerpt(review.document.text.slice(extent), 40)));
}

Changes ruleOnValue(Project& project, const Round& round, const DocumentReview& review, const ReviewItem& item,
                    const std::optional<Json>& value)
{
    DocumentReview decided = review;
    const Span span{item.extent.start, item.extent.end, item.label};
    if (value)
        ruleValue(decided, span, item.detail, *value);
    else
        reopenValue(decided, span, item.detail);
    const QString title = value ? tr("rule on “%1” of “%2”") : tr("reopen “%1” of “%2”");
    return commitDecisions(project, round, decided,
                           title.arg(detailTitle(item.detail), excerpt(review.document.text.slice(item.extent), 40)));
}

bool isInGuidelines(const Ontology& ontology, const DocumentReview& review, Range extent)
{
    return std::ranges::any_of(ontology.precedents, isSamePassageAs(precedentAt(review, extent)));
}

Changes explainRuling(Project& project, const Round& round, const DocumentReview& review, Range extent,
                      const QString& reason, bool inGuidelines)
{
    DocumentReview decided = review;
    giveReason(decided, extent, reason);
    const Precedent precedent = precedentAt(decided, extent);
    Edit edit{.title = tr("give a reason for “%1”").arg(excerpt(precedent.passage, 40)),
              .decisions = {changeOf(round, decided)}};

    const Ontology before = project.dataset(round.dataset).ontology;
    Ontology after = before;
    const bool wasInGuidelines = after.precedents.removeIf(isSamePassageAs(precedent)) > 0;
    if (inGuidelines)
        after.precedents << precedent;
    if (inGuidelines || wasInGuidelines)
        edit.ontology = {round.dataset, before, after};
    return commitEdit(project, edit);
}

std::optional<AlikeRuling> planAlikeRuling(const ReviewBoard& board, const DocumentReview& review,
                                           const Dispute& dispute, const SpanList& spans)
{
    const quint64 likeness = dispute.likeness(review.document.text);
    if (board.openAlike(likeness) <= (review.standingOf(dispute) == Standing::Open ? 1 : 0))
        return std::nullopt;

    const Range extent = dispute.extent;
    const DocumentRange inHand{review.document.index, extent};
    AlikeRuling alike{{inHand}, {.kind = BulkRule::Reading}};
    for (const Span& span : spans) {
        if (span.start < extent.start || span.end > extent.end)
            throw Error(
                Error::Refused,
                tr("These spans reach beyond the disputed stretch, where the other places may read differently."));
        alike.rule.spans.push_back({span.start - extent.start, span.end - extent.start, span.label});
    }
    for (const auto& [document, summary] : board.documents()) {
        for (const ItemSummary& other : summary.items) {
            const DocumentRange place{document, other.item.extent};
            if (other.item.type == ReviewItem::Dispute && other.likeness == likeness && place != inHand)
                alike.disputes.push_back(place);
        }
    }
    return alike;
}

std::vector<Proposal> proposeRulings(const Project& project, const Round& round,
                                     const std::vector<DocumentRange>& disputes, const BulkRule& rule,
                                     Progress& progress)
{
    const RulingSuggestions suggestions =
        rule.kind == BulkRule::Learned ? openDocket(project, round.id, progress).suggestions : RulingSuggestions();
    return propose(databaseOf(project), round, disputes, rule, suggestions, progress);
}

Changes applyProposals(Project& project, const Round& round, const std::vector<Proposal>& proposals,
                       const BulkRule& rule, Progress& progress)
{
    return commitPlanned(project, [&] { return planRulings(databaseOf(project), round, proposals, rule, progress); });
}

Changes ruleByMajority(Project& project, const Round& round, Progress& progress)
{
    return commitPlanned(project, [&] {
        Edit edit{tr("follow the majority")};
        forEachReview(databaseOf(project), round, progress, [&](DocumentReview& review) {
            for (const Dispute& dispute : review.disputes) {
                if (review.standingOf(dispute) == Standing::Open)
                    rule(review, dispute, dispute.majority(), DecidedBy::Majority);
            }
            if (DecisionChange change = changeOf(round, review); change.before != change.after)
                edit.decisions.push_back(std::move(change));
        });
        return edit;
    });
}

} // namespace spanbench
