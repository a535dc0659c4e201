#pragma once

#include "core/runs/inline/ReplyAlignment.h"

namespace spanbench {

/// The spans that a model marked in a way that cannot be read: a label that it added to its copy, as in "Osk/PER", or,
/// in a copy without any label, signs around words, as in "**Osk**", or a word in brackets.
QList<DroppedSpan> strayMarks(const TaggedReply& reply, const ReplyAlignment& alignment, const Ontology& ontology);

/// Whether talk names a label as a list or a table does: "- Osk (PER)".
bool listsLabels(const QString& talk, const Ontology& ontology);

} // namespace spanbench
