#pragma once

#include "core/base/Progress.h"
#include "core/model/Layer.h"

namespace spanbench {

enum class ReplyEnd { Whole, CutShort };

/// Turns a reply into spans of `source`, with its state and with every repair and lost span in its remarks.
/// The reply is the text with inline tags or, if the model answered so instead, a JSON list of quotes.
/// It is finished without spans only if it gives a copy of the text, or an empty list, as its answer.
Annotation readReply(const Text& source, const QString& reply, ReplyEnd end, const Ontology& ontology,
                     const Progress& progress);

/// For recorded replies, which do not say how they ended. An ontology that is not closed gains the labels of their
/// spans.
Annotation readRecordedReply(const Text& source, const QString& reply, Ontology& ontology, const Progress& progress);

} // namespace spanbench
