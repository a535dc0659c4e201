#include "core/learning/Tagger.h"

#include "core/learning/Features.h"
#include "core/learning/Sentences.h"

#include <algorithm>

namespace spanbench::learning {
namespace {

/// A span that is less likely than this to one CRF gets no vote from it.
constexpr double leastWorthAVote = 0.02;

SpanList spansOfLikely(const std::vector<LikelySpan>& likely, const Tokens& tokens)
{
    SpanList spans;
    for (const auto& [span, probability] : likely)
        spans.emplace_back(inCodePoints(span, tokens)).confidence = probability;
    return spans;
}

/// A layer's spans in a sentence, by what a CRF can make of them.
struct SortedSpans {
    /// Widened to whole tokens, and cut to the sentence.
    SpanList outer;
    /// For those of them that this changed, what the layer has.
    std::map<Span, Span> exact;
    SpanList nested;
};

SortedSpans sortedSpans(const Reading& reading, const Sentence& sentence)
{
    const SpanList near = reading.spans ? spansNear(*reading.spans, sentence.range) : SpanList();
    const TokenSpans outer = outermost(inTokens(near, sentence.tokens));
    SortedSpans sorted;
    for (const Span& span : near) {
        const TokenSpans touched = inTokens({span}, sentence.tokens);
        if (touched.empty() || std::ranges::find(outer, touched.front()) == outer.end()) {
            sorted.nested.push_back({span.start, span.end, span.label, span.confidence});
            continue;
        }
        Span& snapped = sorted.outer.emplace_back(inCodePoints(touched.front(), sentence.tokens));
        snapped.confidence = span.confidence;
        if (snapped != span)
            sorted.exact[snapped] = span;
    }
    normalize(sorted.outer);
    return sorted;
}

SpanList apart(const SpanList& bestFirst)
{
    SpanList kept;
    for (const Span& span : bestFirst) {
        if (std::ranges::none_of(kept, [&](const Span& better) { return better.range().overlaps(span.range()); }))
            kept.push_back(span);
    }
    return kept;
}

/// The remembered strings that were often labelled inside longer spans, and stand inside one of these.
SpanList rememberedInside(const SpanList& outer, const Tokens& tokens, const Memory& memory)
{
    SpanList found;
    for (const auto& [match, tally] : memory.matches(tokens)) {
        const double share = tally->labelledInside / (tally->labelledInside + tally->leftInside + 1.0);
        Span inner = inCodePoints(match, tokens);
        inner.confidence = share;
        const auto holds = [&](const Span& span) {
            return span.start <= inner.start && inner.end <= span.end && span.range() != inner.range();
        };
        if (share >= leastProbability && std::ranges::any_of(outer, holds))
            found.push_back(inner);
    }
    return found;
}

} // namespace

Sentence readSentence(const Passage& passage, Range range, const Memory& memory)
{
    Sentence sentence{range, tokensOf(passage.text, range)};
    sentence.example = textFeatures(sentence.tokens);
    addMemoryFeatures(sentence.example, sentence.tokens, memory, passage.document);
    const auto present = std::ranges::count_if(passage.readings, [](const Reading& each) { return bool(each.spans); });
    for (int layer = 0; layer < std::ssize(passage.readings); ++layer) {
        if (const auto& spans = passage.readings[layer].spans)
            addLayerFeatures(sentence.example, sentence.tokens, layer,
                             inTokens(spansNear(*spans, range), sentence.tokens), 1.0F / float(present));
    }
    return sentence;
}

SpanList Tagger::tag(const Passage& passage, const Sentence& sentence, const Memory& memory) const
{
    const auto opinionOf = [&](const Crf& crf) {
        return spansOfLikely(crf.read(sentence.example, memory.labels()).likelySpans(leastWorthAVote), sentence.tokens);
    };
    std::vector<SpanList> outer;
    std::vector<SpanList> nested;
    std::map<Span, Span> exact;
    for (const Reading& reading : passage.readings) {
        SortedSpans sorted = sortedSpans(reading, sentence);
        outer.push_back(std::move(sorted.outer));
        nested.push_back(std::move(sorted.nested));
        exact.merge(sorted.exact);
    }
    SpanList spans = apart(elected(m_blend.votes(
        passage, opinionOf(m_alone), sentence.example.layers.empty() ? SpanList() : opinionOf(m_reading), outer)));
    std::ranges::copy(rememberedInside(spans, sentence.tokens, memory), std::back_inserter(spans));

    if (m_oddSpans.precision() >= leastProbability) {
        for (Span& span : spans) {
            if (const auto found = exact.find(span); found != exact.end())
                span = {found->second.start, found->second.end, span.label, span.confidence};
        }
        for (const Span& span : elected(Blend().votes(passage, {}, {}, nested)))
            spans.emplace_back(span).confidence = m_oddSpans.precision();
    }
    // One that runs on from the sentence before was given there.
    std::erase_if(spans, [&](const Span& span) { return span.start < sentence.range.start; });
    return spans;
}

void Tagger::record(const Passage& passage, const Sentence& sentence, const Memory& memory, const SpanList& right)
{
    if (sentence.example.layers.empty())
        return;
    SpanList alone =
        spansOfLikely(withoutOverlaps(m_alone.read(sentence.example, memory.labels()).likelySpans(leastProbability)),
                      sentence.tokens);
    normalize(alone);
    m_blend.record(passage, sentence.range, alone, spansStartingIn(right, sentence.range));

    for (const Reading& reading : passage.readings) {
        SortedSpans sorted = sortedSpans(reading, sentence);
        for (const auto& entry : sorted.exact)
            sorted.nested.push_back(entry.second);
        normalize(sorted.nested);
        if (!sorted.nested.empty())
            m_oddSpans.add(sorted.nested, spansNear(right, sentence.range));
    }
}

void Tagger::train(const Example& example, const std::vector<LabelId>& labels)
{
    m_alone.train(example, labels);
    if (!example.layers.empty())
        m_reading.train(example, labels);
}

void Tagger::unlearn(const std::vector<Example>& retracted, const std::vector<const Example*>& kept)
{
    m_alone.unlearn(retracted, kept);
    m_reading.unlearn(retracted, kept);
}

} // namespace spanbench::learning
