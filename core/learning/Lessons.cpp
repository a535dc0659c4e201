#include "core/learning/Lessons.h"

#include "core/learning/Sentences.h"

namespace spanbench::learning {

std::vector<Suggestion> replay(Suggester& suggester, const Passage& passage, const SpanList& spans,
                               const Ontology& ontology, Pace pace)
{
    const Range whole = passage.text.whole();
    const bool atOnce = pace == Pace::Documents || ontology.structure == Structure::WholeDocument;
    std::vector<Suggestion> all;
    for (const Range stretch : atOnce ? std::vector{whole} : sentencesIn(passage.text, whole)) {
        for (Suggestion& suggestion : suggester.suggest(passage, stretch, ontology))
            all.push_back(std::move(suggestion));
        suggester.learn(passage, stretch, spans, Effort::Thorough);
    }
    return all;
}

SpanList spansOf(const std::vector<Suggestion>& suggestions)
{
    SpanList spans;
    for (const Suggestion& suggestion : suggestions)
        spans.push_back(suggestion.span);
    return spans;
}

} // namespace spanbench::learning
