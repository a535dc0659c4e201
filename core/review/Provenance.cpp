#include "core/review/Provenance.h"

#include "core/base/Json.h"
#include "core/model/SpanOrigin.h"
#include "core/review/Values.h"

#include <algorithm>
#include <cmath>

namespace spanbench {

namespace {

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

SpanList withProvenance(SpanList spans, const DocumentReview& review, const Round& round, const Audit::Result& audit,
                        const std::vector<Annotation>& work)
{
    const SpanList accepted = review.accepted();
    std::map<Span, const Ruling*> rulings = rulingsBySpan(review.decisions);
    for (Span& span : spans) {
        Json origin = review.counts() ? originInRound(rulings[span], contains(accepted, span), round, audit)
                                      : Json{{"how", "single"}};
        span.extra = provenanceOf(span, std::move(origin), review, round);
    }
    for (const Annotation& own : work)
        inheritOrigins(spans, own);
    return withValues(review, std::move(spans));
}

} // namespace spanbench
