#pragma once

#include "core/runs/method/RunPlan.h"
#include "core/runs/method/Templates.h"

namespace spanbench {

class Database;
class Progress;

/// Chooses the plan's examples and shows each with its tags. `source` as for requireExamples().
QString examplesText(Database& db, RunPlan& plan, LayerId source, const Templates& templates, Progress& progress);

/// Fills in a plan's system prompt, from the template of that name, and its user template.
void planInlinePrompts(RunPlan& plan, const Ontology& ontology, const Templates& templates, const QString& templateName,
                       const QString& examples);

Prompt inlinePrompt(const RunPlan& plan, const Text& text, const Ontology& ontology);

} // namespace spanbench
