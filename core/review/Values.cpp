#include "core/review/Values.h"

#include <algorithm>

namespace spanbench {
namespace {

std::vector<ValueVote> votesOnValue(const DocumentReview& review, const Span& span, const QString& name)
{
    std::vector<ValueVote> votes;
    for (int member = 0; member < std::ssize(review.votes); ++member) {
        if (!contains(review.votes[member], span))
            continue;
        const Json value = detailsBy(review, member, span)[name];
        auto vote = std::ranges::find(votes, value, &ValueVote::value);
        if (vote == votes.end())
            vote = votes.insert(vote, ValueVote{value});
        vote->voters |= memberBit(member);
    }
    // Not by member, so that the order gives nobody away.
    std::ranges::sort(
        votes, {}, [](const ValueVote& vote) { return std::pair(-std::popcount(vote.voters), dumpJson(vote.value)); });
    return votes;
}

/// The distinct values, whoever gave them.
Json candidatesIn(const std::vector<ValueVote>& votes)
{
    std::vector<Json> values;
    values.reserve(votes.size());
    for (const ValueVote& vote : votes)
        values.push_back(vote.value);
    std::sort(values.begin(), values.end());
    return values;
}

} // namespace

SpanDetails detailsBy(const DocumentReview& review, int member, const Span& span)
{
    const SpanList& given = review.detailedVotes.at(member);
    const auto found = std::lower_bound(given.begin(), given.end(), span);
    return found != given.end() && *found == span ? detailsOf(*found) : SpanDetails();
}

std::vector<SpanValue> valuesOf(const DocumentReview& review)
{
    std::map<std::pair<Span, QString>, const ValueRuling*> subjects;
    for (const SpanList& given : review.detailedVotes) {
        for (const Span& span : given) {
            for (const auto& detail : detailsOf(span))
                subjects.try_emplace({{span.start, span.end, span.label}, detail.first});
        }
    }
    for (const ValueRuling& ruling : review.decisions.values)
        subjects[{ruling.spans.front(), ruling.name}] = &ruling;

    std::vector<SpanValue> values;
    for (const auto& [subject, ruling] : subjects) {
        const auto& [span, name] = subject;
        SpanValue value{span, name, votesOnValue(review, span, name)};
        if (ruling) {
            value.ruled.emplace(ruling->value);
            const bool allFollow = value.votes.size() == 1 && value.votes.front().value == ruling->value;
            value.standing =
                allFollow || candidatesIn(value.votes) == ruling->among ? Standing::Ruled : Standing::Flagged;
        } else if (value.votes.size() > 1) {
            value.standing = Standing::Open;
        }
        values.push_back(std::move(value));
    }
    return values;
}

SpanList withValues(const DocumentReview& review, SpanList spans)
{
    for (const SpanValue& value : valuesOf(review)) {
        const auto span = std::lower_bound(spans.begin(), spans.end(), value.span);
        if (span != spans.end() && *span == value.span)
            changeDetails(*span, {{value.name, value.outcome()}});
    }
    return spans;
}

void reopenValue(DocumentReview& review, const Span& span, const QString& name)
{
    std::erase_if(review.decisions.values,
                  [&](const ValueRuling& ruling) { return ruling.spans.front() == span && ruling.name == name; });
}

void ruleValue(DocumentReview& review, const Span& span, const QString& name, const Json& value)
{
    reopenValue(review, span, name);
    review.decisions.values.push_back({bare({span}), name, value, candidatesIn(votesOnValue(review, span, name))});
}

void amendValues(DocumentReview& review, const SpanList& removed, const SpanList& added)
{
    // The judge's own spans take their values with them when they go.
    std::erase_if(review.decisions.values, [&](const ValueRuling& ruling) {
        const Span& span = ruling.spans.front();
        return contains(removed, span) && !contains(added, span) && review.votersFor(span) == 0;
    });
    for (const Span& span : added) {
        const auto before = std::ranges::find(removed, span);
        for (const auto& [name, value] :
             changedDetails(before == removed.end() ? SpanDetails() : detailsOf(*before), detailsOf(span)))
            ruleValue(review, span, name, value);
    }
}

} // namespace spanbench
