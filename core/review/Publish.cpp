#include "core/review/Publish.h"

#include "core/base/Json.h"
#include "core/model/SpanOrigin.h"
#include "core/review/Values.h"
#include "core/store/Annotations.h"
#include "core/store/Catalog.h"
#include "core/store/ProjectFile.h"
#include "core/store/Rounds.h"
#include "core/store/SpanCodec.h"

#include <algorithm>

namespace spanbench {
namespace {

bool isFlat(Database& db, const Round& round)
{
    return store::dataset(db, round.dataset).ontology.structure == Structure::Flat;
}

/// A span of the gold was suggested by whatever suggested it to any annotator who finished the document.
void inheritOrigins(SpanList& gold, const Annotation& annotator)
{
    if (annotator.state != State::Finished)
        return;
    for (const Span& given : annotator.spans) {
        const auto kept = std::lower_bound(gold.begin(), gold.end(), given);
        const SpanOrigin origin = originOf(given);
        if (kept == gold.end() || *kept != given || origin.isEmpty())
            continue;
        SpanOrigin all = originOf(*kept);
        all.add(origin);
        setOrigin(*kept, all);
    }
}

QByteArray provenanceOf(const Span& span, const DocumentReview& review, const SpanList& accepted, const Round& round)
{
    const auto& rulings = review.decisions.rulings;
    const auto ruling = std::ranges::find_if(rulings, [&](const Ruling& each) { return contains(each.spans, span); });
    const bool ruled = ruling != rulings.end();
    Json json = {{"how", "ruled"}, {"by", round.judge}};
    if (!review.counts())
        json = {{"how", "single"}};
    else if (contains(accepted, span))
        json = {{"how", "unanimous"}};
    else if (ruled && ruling->byMajority)
        json["how"] = "majority";
    if (ruled && !ruling->reason.isEmpty())
        json["reason"] = ruling->reason;
    const MemberSet voters = review.votersFor(span);
    json["votes"] = std::popcount(voters);
    json["of"] = std::popcount(review.voters);
    json["annotators"] = Json::array();
    for (const QString& name : round.namesOf(voters))
        json["annotators"].push_back(name);
    json["round"] = round.name;
    if (!round.startingPoint.isEmpty())
        json["starting_point"] = round.startingPoint;
    if (round.allowsSuggestions)
        json["suggestions"] = true;
    return "\"provenance\": " + QByteArray::fromStdString(dumpJson(json));
}

} // namespace

Readiness readiness(Database& db, RoundId round, Progress& progress)
{
    const Transaction snapshot(db, Transaction::Read);
    const Round source = store::round(db, round);
    const bool flat = isFlat(db, source);
    Readiness found;
    forEachReview(db, source, progress, [&](const DocumentReview& review) {
        found.single += std::popcount(review.voters) == 1;
        if (!review.counts())
            return;
        const SpanList verdict = review.verdict();
        ++found.documents;
        found.spans += int(verdict.size());
        found.awaited += review.voters != review.assigned;
        found.overlapping += flat && hasOverlaps(verdict);
        found.openDocuments += review.hasOpenDisputes();
        for (const SpanValue& value : valuesOf(review))
            found.openValues += value.standing == Standing::Open && contains(verdict, value.span);
        for (const Dispute& dispute : review.disputes) {
            found.openDisputes += review.standingOf(dispute) == Standing::Open;
            found.flagged += review.standingOf(dispute) == Standing::Flagged;
        }
    });
    return found;
}

LayerId publishGold(Database& db, const PublishRequest& request, Progress& progress)
{
    Transaction transaction(db);
    const Round round = store::round(db, request.round);
    const bool flat = isFlat(db, round);
    const LayerId gold = store::createLayer(db, {.dataset = round.dataset, .name = request.name, .role = Role::Gold});
    std::vector<store::LayerCursor> members;
    members.reserve(round.size());
    for (const Member& member : round.members)
        members.emplace_back(db, member.layer);
    forEachReview(db, round, progress, [&](const DocumentReview& review) {
        Annotation annotation;
        if (review.counts())
            annotation = {review.hasOpenDisputes() && !request.finishOpen ? State::Draft : State::Finished,
                          review.verdict()};
        else if (review.voters != 0 && request.includeSingle)
            annotation = {State::Finished, review.votes[std::countr_zero(review.voters)]};
        if (flat && hasOverlaps(annotation.spans))
            throw Error(Error::Refused,
                        tr("The ontology is flat, but spans overlap in %1. Settle that first; nothing was published.")
                            .arg(review.document.title()));
        const SpanList accepted = review.accepted();
        for (Span& span : annotation.spans)
            span.extra = provenanceOf(span, review, accepted, round);
        for (store::LayerCursor& member : members)
            inheritOrigins(annotation.spans, member.take(review.document.index).value_or(Annotation()));
        annotation.spans = withValues(review, std::move(annotation.spans));
        store::putAnnotation(db, gold, review.document.index, annotation);
    });
    transaction.commit();
    return gold;
}

int shareVerdicts(Database& db, RoundId round, Progress& progress)
{
    Transaction transaction(db);
    std::vector<std::pair<DocumentIndex, std::optional<SpanList>>> verdicts;
    forEachReview(db, store::round(db, round), progress, [&](const DocumentReview& review) {
        if (review.counts() && review.voters == review.assigned && !review.hasOpenDisputes())
            verdicts.emplace_back(review.document.index, review.verdict());
    });
    store::clearSharedVerdicts(db, round);
    for (const auto& [document, spans] : verdicts)
        store::setSharedVerdict(db, round, document, spans);
    transaction.commit();
    return int(verdicts.size());
}

} // namespace spanbench
