#include "core/review/Publish.h"

#include "core/base/Json.h"
#include "core/base/Strings.h"
#include "core/model/SpanOrigin.h"
#include "core/review/Values.h"
#include "core/store/Annotations.h"
#include "core/store/Catalog.h"
#include "core/store/ProjectFile.h"
#include "core/store/Rounds.h"
#include "core/store/SpanCodec.h"

#include <algorithm>
#include <cmath>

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

/// A span that reaches into two disputes may be in the rulings of both. The judge's then counts.
std::map<Span, const Ruling*> rulingsBySpan(const Decisions& decisions)
{
    std::map<Span, const Ruling*> found;
    for (const Ruling& ruling : decisions.rulings) {
        for (const Span& span : ruling.spans) {
            const Ruling*& known = found[span];
            known = known && known->by <= ruling.by ? known : &ruling;
        }
    }
    return found;
}

/// `ruling` is null for a span that is unanimous, or that the judge added.
Json originInRound(const Ruling* ruling, bool unanimous, const Round& round, const Audit::Result& audit)
{
    const DecidedBy by = ruling ? ruling->by : DecidedBy::Judge;
    Json json = {{"how", by == DecidedBy::Majority ? "majority" : "ruled"}, {"by", round.judge}};
    if (unanimous) {
        json = {{"how", "unanimous"}};
    } else if (by == DecidedBy::Learner) {
        json = {{"how", "learned"}, {"probability", std::round(1000 * ruling->probability) / 1000}};
        if (audit.checked > 0)
            json["audit"] = {{"checked", audit.checked}, {"right", audit.right}};
    }
    if (ruling && !ruling->reason.isEmpty())
        json["reason"] = ruling->reason;
    return json;
}

QByteArray provenanceOf(const Span& span, Json json, const DocumentReview& review, const Round& round)
{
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

QString Readiness::settledText() const
{
    if (settledDisputes == 0)
        return {};
    return tr("Disputes that the learner settled and nobody has read: %1, with %2. The judge ruled on %3.")
               .arg(grouped(settledDisputes), tr("%Ln span(s)", nullptr, settledSpans), grouped(ruledDisputes)) +
           u' ' + audit.text();
}

Readiness readiness(Database& db, RoundId round, Progress& progress)
{
    const Transaction snapshot(db, Transaction::Read);
    const Round source = store::round(db, round);
    const bool flat = isFlat(db, source);
    Readiness found;
    Audit audit;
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
            const Ruling* ruling = review.rulingAt(dispute.extent);
            found.splitDisputes += ruling && ruling->by == DecidedBy::Majority && dispute.isSplit();
        }
        for (const Ruling& ruling : review.decisions.rulings) {
            found.ruledDisputes += ruling.by == DecidedBy::Judge;
            found.settledDisputes += ruling.by == DecidedBy::Learner;
            found.settledSpans += ruling.by == DecidedBy::Learner ? int(ruling.spans.size()) : 0;
        }
        audit.take(review.document.index, review.decisions);
    });
    found.audit = audit.result();
    return found;
}

LayerId publishGold(Database& db, const PublishRequest& request, Progress& progress)
{
    Transaction transaction(db);
    const Round round = store::round(db, request.round);
    const bool flat = isFlat(db, round);
    const LayerId gold = store::createLayer(db, {.dataset = round.dataset, .name = request.name, .role = Role::Gold});
    const Audit::Result audit = readiness(db, round.id, progress).audit;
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
        std::map<Span, const Ruling*> rulings = rulingsBySpan(review.decisions);
        for (Span& span : annotation.spans) {
            Json origin = review.counts() ? originInRound(rulings[span], contains(accepted, span), round, audit)
                                          : Json{{"how", "single"}};
            span.extra = provenanceOf(span, std::move(origin), review, round);
        }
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
        if (review.counts() && review.voters == review.assigned && !review.hasOpenDisputes() &&
            std::ranges::count(review.decisions.rulings, DecidedBy::Learner, &Ruling::by) == 0)
            verdicts.emplace_back(review.document.index, review.verdict());
    });
    store::clearSharedVerdicts(db, round);
    for (const auto& [document, spans] : verdicts)
        store::setSharedVerdict(db, round, document, spans);
    transaction.commit();
    return int(verdicts.size());
}

} // namespace spanbench
