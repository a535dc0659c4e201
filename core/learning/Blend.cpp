#include "core/learning/Blend.h"

#include "core/learning/Sentences.h"

#include <algorithm>
#include <cmath>

namespace spanbench::learning {

void TrackRecord::add(const SpanList& given, const SpanList& right)
{
    constexpr double recentSpans = 300;
    const double kept = recentSpans / (recentSpans + double(right.size()));
    m_given = kept * m_given + double(given.size());
    m_wanted = kept * m_wanted + double(right.size());
    m_hits = kept * m_hits + double(given.size() - without(given, right).size());
}

void Blend::record(const Passage& passage, Range range, const SpanList& alone, const SpanList& right)
{
    m_records.resize(passage.readings.size());
    for (size_t layer = 0; layer < m_records.size(); ++layer) {
        if (const auto& spans = passage.readings[layer].spans) {
            m_records[layer].layer.add(spansStartingIn(*spans, range), right);
            m_records[layer].alone.add(alone, right);
            m_records[layer].spansSeen += double(right.size());
        }
    }
}

Blend::Votes Blend::votes(const Passage& passage, const SpanList& alone, const SpanList& reading,
                          const std::vector<SpanList>& layers) const
{
    // After this many of the annotator's spans, the learners have half of the most say that they can have.
    constexpr double halfway = 50;
    constexpr double mostSay = 0.9;

    std::optional<LayerRecord> best;
    for (size_t layer = 0; layer < layers.size(); ++layer) {
        if (passage.readings[layer].spans && (!best || recordOf(layer).layer.f1() > best->layer.f1()))
            best = recordOf(layer);
    }
    const double learners = best ? mostSay * best->spansSeen / (best->spansSeen + halfway) : 1;
    // The lone learner gets half of that, or less while it is far behind the best layer.
    const double lone = best ? std::min(0.5, 0.7 * best->alone.f1() / best->layer.f1()) : 1;

    Votes votes;
    for (const auto& [spans, say] : {std::pair(&alone, learners * lone), std::pair(&reading, learners * (1 - lone))}) {
        for (const Span& span : *spans) {
            Vote& vote = votes[{span.start, span.end, span.label}];
            vote.probability = vote.support += say * *span.confidence;
        }
    }
    // A layer's say falls with its distance from the best, counted in about a standard error of F1.
    std::vector<double> says(layers.size());
    double total = 0;
    for (size_t layer = 0; layer < layers.size(); ++layer) {
        const double behind = best ? best->layer.f1() - recordOf(layer).layer.f1() : 0;
        if (passage.readings[layer].spans)
            total += says[layer] = std::exp(-behind * 2 * std::sqrt(best->spansSeen));
    }
    for (size_t layer = 0; layer < layers.size(); ++layer) {
        for (const Span& span : layers[layer]) {
            const double say = (1 - learners) * says[layer] / total;
            Vote& vote = votes[{span.start, span.end, span.label}];
            vote.support += say;
            vote.probability += say * std::clamp(span.confidence.value_or(recordOf(layer).layer.precision()), 0.0, 1.0);
        }
    }
    return votes;
}

SpanList elected(const Blend::Votes& votes)
{
    SpanList spans;
    for (const auto& [span, vote] : votes) {
        if (vote.support >= leastProbability)
            spans.emplace_back(span).confidence = std::round(1000 * vote.probability) / 1000;
    }
    std::ranges::stable_sort(spans, std::greater(), [&](const Span& span) { return votes.at(span).support; });
    return spans;
}

} // namespace spanbench::learning
