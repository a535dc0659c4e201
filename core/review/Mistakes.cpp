#include "core/review/Mistakes.h"

#include "core/review/Rulings.h"

#include <algorithm>

namespace spanbench {

Tally MistakeCounter::add(const Document& document, const SpanList& right, const SpanList& given,
                          const Ontology& ontology, LayerId layer, LayerId expert)
{
    const Comparison comparison = compareSpans(right, given, ontology);
    const size_t count = comparison.differences.size();
    const std::vector<SpanList> rightParts = spansByDifference(right, comparison.ofReference, count);
    const std::vector<SpanList> givenParts = spansByDifference(given, comparison.ofPrediction, count);
    for (size_t i = 0; i < count; ++i) {
        const auto& [kind, extent] = comparison.differences[i];
        const QString title = describeError(kind, rightParts[i], givenParts[i], ontology);
        Mistake& mistake = m_byTitle[title];
        mistake.title = title;
        mistake.label = (rightParts[i].empty() ? givenParts[i] : rightParts[i]).front().label;
        ++mistake.count;
        if (std::vector<DocumentIndex>& documents = mistake.documents[layer];
            documents.empty() || documents.back() != document.index)
            documents.push_back(document.index);
        if (mistake.examples.size() < Mistake::mostExamples)
            mistake.examples.push_back({layer,
                                        expert,
                                        {document.index, extent},
                                        document.title(),
                                        snippetOf(document.text, extent),
                                        u"%1 → %2"_s.arg(describeSpans(givenParts[i], document.text, ontology),
                                                         describeSpans(rightParts[i], document.text, ontology))});
    }
    return {int(right.size()), int(given.size()), int(std::ranges::count(comparison.ofReference, agreed))};
}

std::vector<Mistake> MistakeCounter::ranked() const
{
    std::vector<Mistake> all;
    all.reserve(m_byTitle.size());
    for (const auto& entry : m_byTitle)
        all.push_back(entry.second);
    std::ranges::stable_sort(all, std::greater(), &Mistake::count);
    return all;
}

} // namespace spanbench
