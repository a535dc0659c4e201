#pragma once

#include "core/learning/Example.h"
#include "core/learning/Memory.h"

namespace spanbench::learning {

/// Each token's word, affixes and shape, and those of its neighbours.
Example textFeatures(const Tokens& tokens);

/// What the memory says of the strings and words. To learn from a sentence, take these before it enters the memory, or
/// else every span would look like an old friend.
void addMemoryFeatures(Example& example, const Tokens& tokens, const Memory& memory, DocumentIndex document);

/// What a model's layer says. `weight` is its share in the leaning to "the models are right".
void addLayerFeatures(Example& example, const Tokens& tokens, int layer, const TokenSpans& spans, float weight);

} // namespace spanbench::learning
