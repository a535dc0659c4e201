#pragma once

#include "core/base/Progress.h"
#include "core/model/Ontology.h"

namespace spanbench::learning {

struct LabelledText {
    Text text;
    SpanList spans;
};

/// What a learner makes of a text whose own spans it has not seen.
struct Opinion {
    /// Each with its probability.
    SpanList spans;
    /// In order, the words that it would tag otherwise, and how likely it thinks that their given tag is wrong.
    std::vector<std::pair<Range, float>> objections;

    /// The strongest among the words in the range, from 0 to 1.
    double objectionTo(Range range) const;
};

/// One for each text, by five-fold cross-validation. The CRF gets no memory of strings, so it is a witness apart from
/// how gold treats a string elsewhere. Empty if the texts hold too few spans to learn from.
std::vector<Opinion> heldOutOpinions(const std::vector<LabelledText>& texts, const Ontology& ontology,
                                     Progress& progress);

} // namespace spanbench::learning
