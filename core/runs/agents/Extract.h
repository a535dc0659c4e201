#pragma once

#include "core/runs/agents/AgentSettings.h"
#include "core/runs/agents/Entity.h"
#include "core/runs/method/Passage.h"
#include "core/runs/method/RunSettings.h"

namespace spanbench {

/// What one chunk's reply proposes, placed by its quotes. A reply that cannot be read leaves a note of failure.
Findings readExtraction(const ChatReply& reply, const Passage& passage, const std::vector<Chunk>& chunks, int chunk,
                        const AgentSettings& settings, const Ontology& ontology);

} // namespace spanbench
