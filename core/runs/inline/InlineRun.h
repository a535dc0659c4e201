#pragma once

#include "core/base/Progress.h"
#include "core/runs/method/RunPlan.h"

namespace spanbench {

/// What an answer to a prompt for inline tags, or the lack of one, makes of the document.
Annotation readInlineReply(const ChatReply& reply, const RunPlan& plan, const Text& text, const Ontology& ontology,
                           const Progress& progress);

/// A grammar for llama.cpp that allows only the text itself, with flat tags around whole words. Scripts that do not
/// space their words may be tagged by the character.
QString forcedCopyGrammar(const Text& text, const Ontology& ontology);

} // namespace spanbench
