#pragma once

#include "core/runs/agents/Entity.h"
#include "core/runs/method/Passage.h"
#include "core/runs/method/RunPlan.h"
#include "core/runs/method/Templates.h"

#include <span>

namespace spanbench {

class Database;
class Progress;

/// Fills in a plan's prompts for extracting, verifying and correcting. `examples` as for requireExamples().
void planAgents(Database& db, RunPlan& plan, const Ontology& ontology, const Templates& templates, LayerId examples,
                Progress& progress);

Prompt extractionPrompt(const RunPlan& plan, const Ontology& ontology, const Passage& passage, const Chunk& chunk);
/// Each entity comes with its own context, numbered from 1.
Prompt verificationPrompt(const RunPlan& plan, const Ontology& ontology, const Text& text,
                          std::span<Entity* const> entities);
Prompt correctionPrompt(const RunPlan& plan, const Ontology& ontology, const Text& text,
                        std::span<Entity* const> entities, int round);

/// What the corrector sees around an entity.
Range correctionWindow(const RunPlan& plan, const Text& text, Range range);

} // namespace spanbench
