#include "core/model/SpanMerge.h"

#include <algorithm>
#include <array>

namespace spanbench {
namespace {

bool isIdentical(const Span& first, const Span& second)
{
    return first == second && first.confidence == second.confidence && first.extra == second.extra;
}

enum Side { OursRemoved, OursAdded, TheirsRemoved, TheirsAdded };

struct ChangedSpan {
    Range place;
    Side side;
    Span span;
};

void settlePassage(std::array<SpanList, 4>& changed, MergedSpans& merged)
{
    for (SpanList& spans : changed)
        normalize(spans);
    const auto append = [](SpanList& list, const SpanList& more) { list.insert(list.end(), more.begin(), more.end()); };
    const bool ours = !changed[OursRemoved].empty() || !changed[OursAdded].empty();
    const bool theirs = !changed[TheirsRemoved].empty() || !changed[TheirsAdded].empty();
    if (!ours) {
        append(merged.removed, changed[TheirsRemoved]);
        append(merged.added, changed[TheirsAdded]);
    } else if (theirs &&
               (changed[OursRemoved] != changed[TheirsRemoved] || changed[OursAdded] != changed[TheirsAdded])) {
        merged.inConflict = true;
        append(merged.kept, united(changed[OursAdded], without(changed[TheirsRemoved], changed[OursRemoved])));
        append(merged.leftOut, united(changed[TheirsAdded], without(changed[OursRemoved], changed[TheirsRemoved])));
    }
    changed = {};
}

} // namespace

MergedSpans mergeSpans(const SpanList& base, const SpanList& ours, const SpanList& theirs, Structure structure)
{
    std::vector<ChangedSpan> all;
    const auto addThoseOnlyIn = [&](const SpanList& these, const SpanList& those, Side side) {
        for (const Span& span : these) {
            const auto twin = std::lower_bound(those.begin(), those.end(), span);
            // Labels of a whole document all overlap, yet have nothing to do with each other.
            const Range place =
                structure == Structure::WholeDocument ? Range{span.label, span.label + 1} : span.range();
            if (twin == those.end() || !isIdentical(*twin, span))
                all.push_back({place, side, span});
        }
    };
    addThoseOnlyIn(base, ours, OursRemoved);
    addThoseOnlyIn(ours, base, OursAdded);
    addThoseOnlyIn(base, theirs, TheirsRemoved);
    addThoseOnlyIn(theirs, base, TheirsAdded);
    std::ranges::sort(all, {}, [](const ChangedSpan& each) { return each.place.start; });

    MergedSpans merged;
    std::array<SpanList, 4> passage;
    int end = 0;
    for (const auto& [place, side, span] : all) {
        if (place.start >= end)
            settlePassage(passage, merged);
        end = std::max(end, place.end);
        passage.at(side).push_back(span);
    }
    settlePassage(passage, merged);
    normalize(merged.removed);
    normalize(merged.added);
    return merged;
}

bool areIdentical(const SpanList& first, const SpanList& second)
{
    return std::ranges::equal(first, second, isIdentical);
}

} // namespace spanbench
