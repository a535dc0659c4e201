#pragma once

#include "core/runs/method/RunPlan.h"
#include "core/runs/method/Templates.h"

namespace spanbench {

class Database;
class Progress;

/// Fills in a plan's system prompt, from the template of that name, and its user template. If `examples` is set, it is
/// their source as for requireExamples().
void planInlinePrompts(Database& db, RunPlan& plan, const Ontology& ontology, const Templates& templates,
                       const QString& templateName, std::optional<LayerId> examples, Progress& progress);

/// Only the prompts, as the method Definitions would send them.
RunPlan planOfDefinitions(Ontology ontology, const Templates& templates);

/// For one part of a document's text, or for all of it.
Prompt inlinePrompt(const RunPlan& plan, const Text& text, Range part, const Ontology& ontology);

} // namespace spanbench
