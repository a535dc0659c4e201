#pragma once

#include "core/learning/Memory.h"
#include "core/learning/Suggester.h"

namespace spanbench::learning {

/// Such as "“run 2” says PER." Empty if no reading has the span, or anything else in its place.
QString whatLayersSay(const Passage& passage, const Span& span, const Ontology& ontology);
/// Such as "You labelled it PER 12 times, and left it 1." With `guessed`, it owns up to going by the looks.
QString whatMemorySays(const StringTally& tally, LabelId label, bool guessed, const Ontology& ontology);

bool anyLayerHas(const Passage& passage, const Span& span);
QString joinedSentences(QStringList sentences);

} // namespace spanbench::learning
