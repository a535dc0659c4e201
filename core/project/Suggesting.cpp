#include "core/project/Suggesting.h"

namespace spanbench {

SpanOrigin originOfSource(const Project& project, const SuggestionSource& source)
{
    SpanOrigin origin{.learner = source.learns};
    for (const LayerId layer : source.layers)
        origin.layers << project.layer(layer).name;
    return origin;
}

} // namespace spanbench
