#include "core/scoring/Comparison.h"

#include "core/base/Splice.h"

#include <algorithm>
#include <numeric>

namespace spanbench {
namespace {

/// A span without an exact match, in a union-find forest.
struct Node {
    const Span* span;
    int* owner;
    bool predicted;
    int parent;
    bool relabelled = false;
};

int rootOf(std::vector<Node>& nodes, int node)
{
    while (nodes[node].parent != node)
        node = nodes[node].parent = nodes[nodes[node].parent].parent;
    return node;
}

/// The earlier node becomes the root, so that groups come out in the order of the text.
void join(std::vector<Node>& nodes, int a, int b)
{
    a = rootOf(nodes, a);
    b = rootOf(nodes, b);
    nodes[std::max(a, b)].parent = std::min(a, b);
}

std::vector<Node> unmatchedSpans(const SpanList& reference, const SpanList& prediction, Comparison& comparison)
{
    std::vector<Node> nodes;
    for (size_t r = 0, p = 0; r < reference.size() || p < prediction.size();) {
        if (r < reference.size() && p < prediction.size() && reference[r] == prediction[p]) {
            ++r;
            ++p;
        } else if (p == prediction.size() || (r < reference.size() && reference[r] < prediction[p])) {
            nodes.push_back({&reference[r], &comparison.ofReference[r], false, int(nodes.size())});
            ++r;
        } else {
            nodes.push_back({&prediction[p], &comparison.ofPrediction[p], true, int(nodes.size())});
            ++p;
        }
    }
    return nodes;
}

void pairEqualExtents(std::vector<Node>& nodes, const Ontology& ontology)
{
    std::array<std::vector<int>, 2> sides;
    for (int first = 0, last = 0; first < std::ssize(nodes); first = last) {
        sides[0].clear();
        sides[1].clear();
        for (; last < std::ssize(nodes) && nodes[last].span->range() == nodes[first].span->range(); ++last)
            sides[nodes[last].predicted].push_back(last);
        if (sides[0].empty() || sides[1].empty())
            continue;
        // By name, because ids depend on the order in which files were read.
        for (auto& side : sides)
            std::ranges::sort(side, {}, [&](int node) { return ontology.label(nodes[node].span->label).name; });
        for (size_t i = 0; i < std::min(sides[0].size(), sides[1].size()); ++i) {
            join(nodes, sides[0][i], sides[1][i]);
            nodes[sides[0][i]].relabelled = nodes[sides[1][i]].relabelled = true;
        }
    }
}

void linkOverlaps(std::vector<Node>& nodes)
{
    std::array<std::vector<int>, 2> open;
    for (int node = 0; node < std::ssize(nodes); ++node) {
        if (nodes[node].relabelled)
            continue;
        // The open spans of the other side become one group, so the longest can stand for them all from here on.
        std::vector<int>& others = open[!nodes[node].predicted];
        int longest = -1;
        for (const int other : others) {
            if (nodes[other].span->end <= nodes[node].span->start)
                continue;
            join(nodes, node, other);
            if (longest < 0 || nodes[other].span->end > nodes[longest].span->end)
                longest = other;
        }
        others.assign(longest < 0 ? 0 : 1, longest);
        open[nodes[node].predicted].push_back(node);
    }
}

struct Group {
    int references = 0;
    int predictions = 0;
    bool oneLabel = true;
    bool relabelled = false;

    ErrorKind kind() const
    {
        if (relabelled)
            return ErrorKind::Label;
        if (predictions == 0 || references == 0)
            return predictions == 0 ? ErrorKind::Missed : ErrorKind::Spurious;
        if (references > 1)
            return predictions > 1 ? ErrorKind::Tangled : ErrorKind::Merged;
        if (predictions > 1)
            return ErrorKind::Split;
        return oneLabel ? ErrorKind::Boundary : ErrorKind::LabelAndBoundary;
    }
};

} // namespace

Comparison compareSpans(const SpanList& reference, const SpanList& prediction, const Ontology& ontology)
{
    Comparison comparison{{}, std::vector(reference.size(), agreed), std::vector(prediction.size(), agreed)};
    std::vector<Node> nodes = unmatchedSpans(reference, prediction, comparison);
    pairEqualExtents(nodes, ontology);
    linkOverlaps(nodes);

    std::vector<Group> groups;
    for (int i = 0; i < std::ssize(nodes); ++i) {
        const Node& node = nodes[i];
        const Node& root = nodes[rootOf(nodes, i)];
        if (&root == &node) {
            *node.owner = int(groups.size());
            groups.push_back({.relabelled = node.relabelled});
            comparison.differences.push_back({.extent = node.span->range()});
        }
        *node.owner = *root.owner;
        Group& group = groups[*node.owner];
        ++(node.predicted ? group.predictions : group.references);
        group.oneLabel = group.oneLabel && node.span->label == root.span->label;
        Difference& difference = comparison.differences[*node.owner];
        difference.extent.end = std::max(difference.extent.end, node.span->end);
        difference.kind = group.kind();
    }
    return comparison;
}

SpanList spansOfDifference(const Comparison& comparison, int difference, const SpanList& spans,
                           const std::vector<int>& owners)
{
    const Range extent = comparison.differences[difference].extent;
    SpanList members;
    for (auto span = std::ranges::lower_bound(spans, extent.start, {}, &Span::start);
         span != spans.end() && span->start < extent.end; ++span) {
        if (owners[span - spans.begin()] == difference)
            members.push_back(*span);
    }
    return members;
}

QString errorKindKey(ErrorKind kind)
{
    static constexpr std::array keys = {"missed"_L1, "spurious"_L1, "boundary"_L1, "label"_L1, "label_and_boundary"_L1,
                                        "split"_L1,  "merged"_L1,   "tangled"_L1};
    return keys.at(size_t(kind));
}

QString errorKindTitle(ErrorKind kind)
{
    const std::array titles = {tr("Missed"),           tr("Spurious"), tr("Boundary"), tr("Wrong label"),
                               tr("Label + boundary"), tr("Split"),    tr("Merged"),   tr("Tangled")};
    return titles.at(size_t(kind));
}

Drift boundaryDrift(Range reference, Range prediction)
{
    if (prediction.start <= reference.start && prediction.end >= reference.end)
        return Drift::TooLong;
    if (prediction.start >= reference.start && prediction.end <= reference.end)
        return Drift::TooShort;
    return Drift::Shifted;
}

QString driftTitle(Drift drift)
{
    return std::array{tr("too long"), tr("too short"), tr("shifted")}.at(size_t(drift));
}

QString describeError(ErrorKind kind, const SpanList& right, const SpanList& given, const Ontology& ontology)
{
    const auto nameIn = [&](const SpanList& spans) { return ontology.label(spans.front().label).name; };
    switch (kind) {
    case ErrorKind::Missed:
        return tr("%1 is missed").arg(nameIn(right));
    case ErrorKind::Spurious:
        return tr("%1 where there is none").arg(nameIn(given));
    case ErrorKind::Label:
    case ErrorKind::LabelAndBoundary:
        return tr("%1 in place of %2").arg(nameIn(given), nameIn(right));
    case ErrorKind::Boundary:
        return std::array{tr("%1 is too long"), tr("%1 is too short"), tr("%1 is shifted")}
            .at(size_t(boundaryDrift(right.front().range(), given.front().range())))
            .arg(nameIn(right));
    case ErrorKind::Split:
        return tr("%1 is split up").arg(nameIn(right));
    case ErrorKind::Merged:
        return tr("Several spans as one %1").arg(nameIn(given));
    case ErrorKind::Tangled:
        break;
    }
    return tr("%1 is cut otherwise").arg(nameIn(right));
}

std::vector<SpanList> spansByDifference(const SpanList& spans, const std::vector<int>& owners, size_t differences)
{
    std::vector<SpanList> parts(differences);
    for (size_t i = 0; i < spans.size(); ++i) {
        if (owners[i] != agreed)
            parts[owners[i]].push_back(spans[i]);
    }
    return parts;
}

Range stretchAround(const SpanList& changed, std::initializer_list<const SpanList*> layers)
{
    Range stretch{std::numeric_limits<int>::max(), 0};
    const auto takeIn = [&](const Span& span) {
        stretch = {std::min(stretch.start, span.start), std::max(stretch.end, span.end)};
    };
    std::ranges::for_each(changed, takeIn);
    // A chain of touching spans could take a pass for each link. Then the whole is cheaper.
    for (int pass = 0; pass < 6; ++pass) {
        const Range known = stretch;
        for (const SpanList* spans : layers) {
            for (auto span = spans->begin(); span != spans->end() && span->start <= stretch.end; ++span) {
                if (span->end >= stretch.start)
                    takeIn(*span);
            }
        }
        if (stretch == known)
            return stretch;
    }
    return {0, std::numeric_limits<int>::max()};
}

SpanList startingIn(const SpanList& spans, Range range)
{
    return range.isEmpty() ? SpanList()
                           : SpanList(std::ranges::lower_bound(spans, range.start, {}, &Span::start),
                                      std::ranges::lower_bound(spans, range.end, {}, &Span::start));
}

void replaceStretch(Comparison& whole, Range stretch, Comparison part, const SpanList& reference,
                    const SpanList& prediction)
{
    const IndexRange old = indexesBetween(whole.differences, stretch.start, stretch.end,
                                          [](const Difference& difference) { return difference.extent.start; });
    const int earlier = int(old.first);
    const int growth = int(std::ssize(part.differences) - old.count);
    splice(whole.differences, old, std::move(part.differences));

    const auto replaceOwners = [&](std::vector<int>& owners, std::vector<int> ownersThere, const SpanList& spans) {
        const auto first = std::ranges::lower_bound(spans, stretch.start, {}, &Span::start) - spans.begin();
        const auto count = std::ssize(ownersThere) + std::ssize(owners) - std::ssize(spans);
        for (int& owner : ownersThere)
            owner += owner == agreed ? 0 : earlier;
        for (auto owner = owners.begin() + first + count; owner != owners.end(); ++owner)
            *owner += *owner == agreed ? 0 : growth;
        splice(owners, {first, count}, std::move(ownersThere));
    };
    replaceOwners(whole.ofReference, std::move(part.ofReference), reference);
    replaceOwners(whole.ofPrediction, std::move(part.ofPrediction), prediction);
}

} // namespace spanbench
