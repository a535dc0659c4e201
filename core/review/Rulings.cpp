#include "core/review/Rulings.h"

#include "core/review/Values.h"
#include "core/scoring/Statistics.h"
#include "core/store/Catalog.h"

#include <algorithm>

namespace spanbench {

void reopen(DocumentReview& review, Range range)
{
    auto& rulings = review.decisions.rulings;
    const auto there = review.decisions.rulingsIn(range);
    const auto first = rulings.begin() + (there.data() - rulings.data());
    rulings.erase(first, first + std::ssize(there));
    std::erase_if(review.decisions.added, [&](const Span& span) { return span.range().overlaps(range); });
}

Ruling& rule(DocumentReview& review, const Dispute& dispute, SpanList spans, DecidedBy by)
{
    Ruling ruling{dispute.extent, bare(std::move(spans)), dispute.unanimous, dispute.basis, by};
    normalize(ruling.spans);
    if (const Ruling* earlier = review.rulingAt(dispute.extent)) {
        // A reason holds for the spans that it was given for.
        ruling.reason = earlier->spans == ruling.spans ? earlier->reason : QString();
        ruling.accepted = dispute.lapsed ? earlier->accepted : ruling.accepted;
        ruling.settledAs = earlier->by == DecidedBy::Learner ? earlier->spans : earlier->settledAs;
    }
    reopen(review, dispute.extent);
    auto& rulings = review.decisions.rulings;
    const auto place = std::ranges::lower_bound(rulings, dispute.extent.start, {},
                                                [](const Ruling& each) { return each.extent.start; });
    return *rulings.insert(place, std::move(ruling));
}

void giveReason(DocumentReview& review, Range range, const QString& reason)
{
    const Ruling* ruling = review.rulingAt(range);
    if (!ruling || ruling->by == DecidedBy::Learner)
        throw Error(Error::Refused, tr("Rule first; a reason belongs to a ruling."));
    review.decisions.rulings[ruling - review.decisions.rulings.data()].reason = reason;
}

void amend(DocumentReview& review, const SpanList& removed, const SpanList& added, Range focus)
{
    amendValues(review, removed, added);
    // A span on both sides has only had its details changed.
    const SpanList gone = without(removed, added);
    Decisions& decisions = review.decisions;
    for (Ruling& ruling : decisions.rulings) {
        if (SpanList rest = without(ruling.spans, gone); rest != ruling.spans)
            ruling.takeOver(std::move(rest));
    }
    decisions.added = without(decisions.added, gone);
    decisions.struck = united(decisions.struck, without(gone, without(gone, review.unanimous)));
    for (const Span& span : bare(without(added, removed))) {
        decisions.struck = without(decisions.struck, {span});
        if (contains(review.accepted(), span))
            continue;
        const Dispute* dispute = span.range().overlaps(focus) ? review.disputeAt(focus) : nullptr;
        dispute = dispute ? dispute : review.disputeAt(span.range());
        if (!dispute) {
            decisions.added = united(decisions.added, {span});
            continue;
        }
        SpanList spans = united({span}, overlapping(decisions.added, dispute->extent));
        for (const Ruling& ruling : decisions.rulingsIn(dispute->extent))
            spans = united(std::move(spans), ruling.spans);
        rule(review, *dispute, spans);
    }
}

DecisionChange changeOf(const Round& round, const DocumentReview& review)
{
    return {round.id, review.document.index, review.storedDecisions, review.decisions.stored()};
}

Precedent precedentAt(const DocumentReview& review, Range range)
{
    const Text& text = review.document.text;
    Precedent precedent{text.slice(surroundings(text, range, 60)).simplified(), text.slice(range).simplified()};
    if (const Ruling* ruling = review.rulingAt(range)) {
        precedent.reason = ruling->reason;
        for (const Span& span : ruling->spans)
            precedent.spans.append({text.slice(span.range()).simplified(), span.label});
    }
    return precedent;
}

QChar visibleSpace(QChar space)
{
    return space == u'\n' || space == u'\r' ? u'¶' : u'␣';
}

QString describeSpans(const SpanList& spans, const Text& text, const Ontology& ontology)
{
    QStringList parts;
    for (const Span& span : spans) {
        const QString& name = ontology.label(span.label).name;
        QString marked = text.slice(span.range());
        for (const qsizetype edge : {qsizetype(0), marked.size() - 1}) {
            if (!marked.isEmpty() && marked.at(edge).isSpace())
                marked[edge] = visibleSpace(marked.at(edge));
        }
        parts << (ontology.structure == Structure::WholeDocument ? name : u"“%1” %2"_s.arg(excerpt(marked, 30), name));
    }
    return parts.isEmpty() ? tr("no entity") : parts.join(u", "_s);
}

namespace {

std::optional<SpanList> spansBy(const BulkRule& rule, const Dispute& dispute)
{
    if (rule.kind == BulkRule::Learned)
        return std::nullopt;
    if (rule.kind == BulkRule::Majority)
        return dispute.majority();
    if (rule.kind == BulkRule::Annotator) {
        const auto own = std::ranges::find_if(
            dispute.readings, [&](const Reading& each) { return (each.voters & memberBit(rule.member)) != 0; });
        return own == dispute.readings.end() ? std::nullopt : std::optional(own->spans);
    }
    SpanList spans = rule.spans;
    for (Span& span : spans)
        span = {span.start + dispute.extent.start, span.end + dispute.extent.start, span.label};
    return spans;
}

const Dispute* openDisputeAt(const DocumentReview& review, Range extent)
{
    const Dispute* dispute = review.disputeAt(extent);
    return dispute && dispute->extent == extent && review.standingOf(*dispute) == Standing::Open ? dispute : nullptr;
}

} // namespace

std::vector<Proposal> propose(Database& db, const Round& round, const std::vector<DocumentRange>& disputes,
                              const BulkRule& rule, const RulingSuggestions& suggestions, Progress& progress)
{
    const Ontology ontology = store::dataset(db, round.dataset).ontology;
    std::vector<Proposal> proposals;
    std::optional<DocumentReview> review;
    for (const auto& [document, extent] : disputes) {
        progress.report(std::ssize(proposals), std::ssize(disputes));
        if (!review || review->document.index != document)
            review = loadReview(db, round, document);
        const Dispute* dispute = openDisputeAt(*review, extent);
        if (!dispute)
            continue;
        const SuggestedRuling* suggested =
            rule.kind == BulkRule::Learned ? suggestions.find({document, extent}, dispute->basis) : nullptr;
        const auto spans = suggested ? suggested->spans : spansBy(rule, *dispute);
        if (!spans)
            continue;
        const Text& text = review->document.text;
        const bool tied = rule.kind == BulkRule::Majority && (dispute->isTied() || dispute->isSplit());
        Proposal proposal{document,
                          extent,
                          *spans,
                          dispute->basis,
                          review->document.title(),
                          snippetOf(text, extent),
                          describeSpans(*spans, text, ontology),
                          !threadAt(review->comments, extent).empty() ? tr("in discussion")
                          : tied                                      ? tr("a tie")
                                                                      : QString()};
        if (suggested) {
            proposal.probability = suggested->probability;
            proposal.outcome.prepend(probabilityText(suggested->probability) + u" · "_s);
        }
        proposals.push_back(std::move(proposal));
    }
    return proposals;
}

Edit planRulings(Database& db, const Round& round, std::vector<Proposal> proposals, const BulkRule& rule,
                 Progress& progress)
{
    // The document of the first stays first, since undo goes back to it.
    const DocumentIndex lead = proposals.empty() ? 0 : proposals.front().document;
    std::ranges::sort(proposals, {}, [lead](const Proposal& each) {
        return std::pair(each.document == lead ? -1 : each.document, each.extent.start);
    });
    const DecidedBy by = rule.kind == BulkRule::Learned    ? DecidedBy::Learner
                         : rule.kind == BulkRule::Majority ? DecidedBy::Majority
                                                           : DecidedBy::Judge;
    Edit edit;
    int count = 0;
    for (auto next = proposals.begin(); next != proposals.end();) {
        progress.report(next - proposals.begin(), std::ssize(proposals));
        DocumentReview review = loadReview(db, round, next->document);
        for (; next != proposals.end() && next->document == review.document.index; ++next) {
            const Dispute* dispute = openDisputeAt(review, next->extent);
            if (!dispute || dispute->basis != next->basis)
                continue;
            spanbench::rule(review, *dispute, next->spans, by).probability = next->probability;
            if (rule.kind == BulkRule::Annotator)
                giveReason(review, next->extent, tr("Follows %1.").arg(round.members[rule.member].name));
            ++count;
        }
        if (DecisionChange change = changeOf(round, review); change.before != change.after)
            edit.decisions.push_back(std::move(change));
    }
    edit.title = by == DecidedBy::Learner ? tr("settle %Ln dispute(s)", nullptr, count)
                                          : tr("rule on %Ln dispute(s)", nullptr, count);
    return edit;
}

} // namespace spanbench
