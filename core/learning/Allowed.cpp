#include "core/learning/Allowed.h"

#include <set>

namespace spanbench::learning {

SpanList allowedSpans(const SpanList& bestFirst, const Text& text, const Ontology& ontology)
{
    std::set<Span> kept;
    for (Span span : bestFirst) {
        if (ontology.structure == Structure::WholeDocument)
            span = {0, text.length(), span.label, span.confidence};
        if (ontology.label(span.label).name.isEmpty() || span.range().isEmpty())
            continue;
        const auto next = kept.lower_bound(span);
        const bool overlaps = (next != kept.end() && next->range().overlaps(span.range())) ||
                              (next != kept.begin() && std::prev(next)->range().overlaps(span.range()));
        if (!overlaps || ontology.structure != Structure::Flat)
            kept.insert(next, span);
    }
    return {kept.begin(), kept.end()};
}

} // namespace spanbench::learning
