#include "core/project/Suggesting.h"
#include "core/project/StoreAccess.h"
#include "core/runs/LayerOrigin.h"

namespace spanbench {

SpanOrigin originOfSource(const Project& project, const SuggestionSource& source)
{
    SpanOrigin origin{.learner = source.learns};
    for (const LayerId layer : source.layers)
        origin.add(originOfLayer(databaseOf(project), project.layer(layer)));
    return origin;
}

} // namespace spanbench
