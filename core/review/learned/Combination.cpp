#include "core/review/learned/Combination.h"

namespace spanbench {

Combination::Combination(int sources, Structure structure) : m_learner(0, structure)
{
    if (sources < 2 || sources > mostMembers)
        throw Error(Error::BadInput, tr("From 2 to %1 layers can be combined.").arg(mostMembers));
    for (int i = 0; i < sources; ++i)
        m_sources.members.append({.name = QString::number(i)});
}

void Combination::add(const Document& document, const std::vector<Annotation>& annotations)
{
    const DocumentReview review = reviewOfAnnotations(document, annotations);
    if (!review.counts()) {
        const auto rank = [](const Annotation& each) {
            return std::tuple(each.state == State::Finished, each.spans.size(), each.state != State::Untouched);
        };
        if (const Annotation& best = *std::ranges::max_element(annotations, {}, rank); best.state != State::Untouched)
            m_agreed[document.index] = best;
        return;
    }
    m_learner.take(m_sources, review);
    Annotation& annotation = m_agreed[document.index] = {State::Finished, review.unanimous};
    for (Span& span : annotation.spans)
        span.confidence = 1;
}

std::map<DocumentIndex, Annotation> Combination::combined(Progress& progress)
{
    std::map<DocumentIndex, Annotation> all = m_agreed;
    const RulingSuggestions suggestions = m_learner.suggest(progress);
    for (const SuggestedRuling& ruling : suggestions.queue()) {
        for (const Span& span : ruling.spans)
            all[ruling.place.document].spans.push_back(
                {span.start, span.end, span.label, std::round(ruling.probability * 1000) / 1000});
    }
    for (auto& entry : all)
        normalize(entry.second.spans);
    return all;
}

} // namespace spanbench
