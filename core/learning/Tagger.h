#pragma once

#include "core/learning/Blend.h"
#include "core/learning/Crf.h"
#include "core/learning/Memory.h"

namespace spanbench::learning {

/// One sentence of a passage, ready to be tagged or learned from.
struct Sentence {
    Range range;
    Tokens tokens;
    Example example;
};

/// With what the memory and the layers say of it, and without its tags.
Sentence readSentence(const Passage& passage, Range range, const Memory& memory);

/// Finds a sentence's spans. It has two CRFs, since one that reads the layers leans on them and so learns little of
/// the text.
class Tagger {
public:
    /// Each with its probability. Of spans that overlap, the better come first.
    SpanList tag(const Passage& passage, const Sentence& sentence, const Memory& memory) const;

    /// Notes how well the layers and the CRF foretold `right`, before that is learned.
    void record(const Passage& passage, const Sentence& sentence, const Memory& memory, const SpanList& right);
    void train(const Example& example, const std::vector<LabelId>& labels);
    void unlearn(const std::vector<Example>& retracted, const std::vector<const Example*>& kept);

private:
    Crf m_alone{Crf::TextOnly};
    Crf m_reading{Crf::WithLayers};
    Blend m_blend;
    /// Of the layers' spans that a CRF cannot give: those that nest, cut a word or run into the next sentence.
    TrackRecord m_oddSpans;
};

} // namespace spanbench::learning
