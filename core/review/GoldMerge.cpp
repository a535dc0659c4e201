#include "core/review/GoldMerge.h"

#include "core/model/SpanDetails.h"

#include <algorithm>

namespace spanbench {

std::vector<GoldDifference> goldDifferences(const std::optional<SpanList>& published, const SpanList& gold,
                                            const SpanList& verdict, Structure structure)
{
    if (gold == verdict)
        return {};
    const SpanList base = published.value_or(SpanList());
    const SpanList inBoth = without(gold, without(gold, verdict));
    SpanList changed =
        without(united(united(gold, verdict), base), published ? without(base, without(base, inBoth)) : inBoth);
    // Labels of a whole document all overlap, yet have nothing to do with each other.
    const bool apart = structure == Structure::WholeDocument;

    std::vector<GoldDifference> found;
    for (auto first = changed.begin(); first != changed.end();) {
        GoldDifference passage{.extent = first->range()};
        SpanList before;
        const auto start = first;
        for (; first != changed.end() && (first == start || (!apart && first->start < passage.extent.end)); ++first) {
            passage.extent.end = std::max(passage.extent.end, first->end);
            for (const auto& [list, part] :
                 {std::pair(&gold, &passage.inGold), {&verdict, &passage.inVerdict}, {&base, &before}}) {
                if (const auto own = std::lower_bound(list->begin(), list->end(), *first);
                    own != list->end() && *own == *first)
                    part->push_back(*own);
            }
        }
        passage.kind = published && before == passage.inGold      ? GoldDifference::Update
                       : published && before == passage.inVerdict ? GoldDifference::Edit
                                                                  : GoldDifference::Conflict;
        if (passage.inGold != passage.inVerdict)
            found.push_back(std::move(passage));
    }
    return found;
}

Span refreshedSpan(const Span& inGold, const Span& inVerdict, const SpanList& published)
{
    const auto before = std::lower_bound(published.begin(), published.end(), inGold);
    if (before != published.end() && *before == inGold && before->extra == inGold.extra)
        return inVerdict;
    Span span = inGold;
    Json members = membersOf(inGold);
    members["provenance"] = member(membersOf(inVerdict), "provenance");
    if (members != membersOf(inGold))
        setMembers(span, members);
    return span;
}

} // namespace spanbench
