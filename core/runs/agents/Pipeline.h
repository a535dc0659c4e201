#pragma once

#include "core/runs/agents/AgentSettings.h"
#include "core/runs/agents/Entity.h"
#include "core/runs/method/Passage.h"
#include "core/runs/method/RunPlan.h"

#include "core/base/Parallel.h"
#include <functional>

namespace spanbench {

/// What the pipeline needs of the run. `ask` is called from several threads.
struct PipelineHost {
    std::function<ChatReply(Stage stage, const Prompt& prompt, const std::function<bool(const ChatReply&)>& usable)>
        ask;
    /// Gets each record's spans after extraction, after consolidation, and without those first flagged.
    std::function<void(Stage stage, const std::vector<Annotation>& annotations)> reached;
    ThreadBudget& threads;
};

/// Chunks, extracts, consolidates, and then verifies and corrects until nothing is flagged or the rounds are used up.
/// Returns an annotation for each record.
std::vector<Annotation> runPipeline(const Passage& passage, const RunPlan& plan, const Ontology& ontology,
                                    const PipelineHost& host);

/// With labels for whole documents, the passage is one chunk.
std::vector<Chunk> chunksFor(const Passage& passage, const AgentSettings& settings, const Ontology& ontology);

} // namespace spanbench
