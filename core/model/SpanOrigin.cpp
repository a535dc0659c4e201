#include "core/model/SpanOrigin.h"

#include "core/model/SpanDetails.h"

namespace spanbench {
namespace {

QStringList namesIn(const Json& list)
{
    QStringList names;
    for (const Json& name : list) {
        if (name.is_string())
            names << stringOf(name);
    }
    return names;
}

} // namespace

void SpanOrigin::add(const SpanOrigin& other)
{
    learner = learner || other.learner;
    (layers << other.layers).removeDuplicates();
    (models << other.models).removeDuplicates();
}

SpanList suggestedBy(SpanList spans, const SpanOrigin& origin)
{
    Span pattern;
    if (!spans.empty())
        setOrigin(pattern, origin);
    for (Span& span : spans)
        span = {span.start, span.end, span.label, {}, pattern.extra};
    return spans;
}

SpanOrigin originOf(const Span& span)
{
    if (!span.extra.contains("\"suggested_by\""))
        return {};
    const Json members = membersOf(span);
    const Json& origin = member(members, "suggested_by");
    return {member(origin, "learner") == true, namesIn(member(origin, "layers")), namesIn(member(origin, "models"))};
}

void setOrigin(Span& span, const SpanOrigin& origin)
{
    Json members = membersOf(span);
    members.erase("suggested_by");
    if (origin.learner)
        members["suggested_by"]["learner"] = true;
    for (const QString& layer : origin.layers)
        members["suggested_by"]["layers"].push_back(layer);
    for (const QString& model : origin.models)
        members["suggested_by"]["models"].push_back(model);
    setMembers(span, members);
}

} // namespace spanbench
