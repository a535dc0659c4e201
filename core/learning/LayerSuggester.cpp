#include "core/learning/Allowed.h"
#include "core/learning/Reasons.h"
#include "core/learning/Sentences.h"

#include <algorithm>
#include <map>

namespace spanbench::learning {
namespace {

class LayerSuggester : public Suggester {
public:
    std::vector<Suggestion> suggest(const Passage& passage, Range within, const Ontology& ontology) const override
    {
        if (const auto sentences = sentencesIn(passage.text, within); !sentences.empty())
            within = {std::min(within.start, sentences.front().start), std::max(within.end, sentences.back().end)};
        SpanList spans;
        std::map<Span, int> votes;
        for (const Reading& reading : passage.readings) {
            for (const Span& span : reading.spans ? overlapping(*reading.spans, within) : SpanList()) {
                if (++votes[span] == 1)
                    spans.push_back({span.start, span.end, span.label, span.confidence});
            }
        }
        std::ranges::stable_sort(spans, std::greater(), [&](const Span& span) {
            return std::pair(votes.at(span), span.confidence.value_or(1));
        });
        std::vector<Suggestion> suggestions;
        for (const Span& span : allowedSpans(spans, passage.text, ontology))
            suggestions.push_back({span, whatLayersSay(passage, span, ontology)});
        return suggestions;
    }
};

} // namespace

std::unique_ptr<Suggester> makeLayerSuggester()
{
    return std::make_unique<LayerSuggester>();
}

} // namespace spanbench::learning
