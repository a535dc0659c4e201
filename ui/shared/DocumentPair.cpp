#include "ui/shared/DocumentPair.h"

namespace spanbench::ui {
namespace {

int ownerOf(const Span& span, const SpanList& spans, const std::vector<int>& owners)
{
    const auto found = std::lower_bound(spans.begin(), spans.end(), span);
    return found != spans.end() && *found == span ? owners[found - spans.begin()] : agreed;
}

/// `reference` matters for a boundary error only.
const Badge* badgeFor(ErrorKind kind, Range reference, Range prediction)
{
    static const auto byKind = [] {
        std::array<Badge, errorKinds.size()> badges;
        for (const ErrorKind each : errorKinds)
            badges[size_t(each)] = {errorKindTitle(each).toLower(),
                                    each == ErrorKind::Missed || each == ErrorKind::Spurious};
        return badges;
    }();
    static const std::array<Badge, 3> byDrift = {
        {{driftTitle(Drift::TooLong)}, {driftTitle(Drift::TooShort)}, {driftTitle(Drift::Shifted)}}};
    return kind == ErrorKind::Boundary ? &byDrift.at(size_t(boundaryDrift(reference, prediction)))
                                       : &byKind.at(size_t(kind));
}

} // namespace

void DocumentPair::compare(const Ontology& ontology)
{
    comparison = hasPrediction() ? compareSpans(reference.spans, prediction.spans, ontology)
                                 : Comparison{{}, std::vector(reference.spans.size(), agreed), {}};
}

DocumentPair DocumentPair::partIn(Range stretch) const
{
    return {document,
            {reference.state, startingIn(reference.spans, stretch)},
            {prediction.state, startingIn(prediction.spans, stretch)}};
}

SpanList DocumentPair::referenceSpans(int difference) const
{
    return spansOfDifference(comparison, difference, reference.spans, comparison.ofReference);
}

SpanList DocumentPair::predictedSpans(int difference) const
{
    return spansOfDifference(comparison, difference, prediction.spans, comparison.ofPrediction);
}

int DocumentPair::differenceOfReference(const Span& span) const
{
    return ownerOf(span, reference.spans, comparison.ofReference);
}

int DocumentPair::differenceOfPrediction(const Span& span) const
{
    return ownerOf(span, prediction.spans, comparison.ofPrediction);
}

QString DocumentPair::kindTitle(int difference) const
{
    const ErrorKind kind = comparison.differences[difference].kind;
    if (!isJudged())
        return kind == ErrorKind::Spurious ? tr("Prediction only")
               : kind == ErrorKind::Missed ? tr("Reference only")
                                           : tr("Not the same");
    if (kind != ErrorKind::Boundary)
        return errorKindTitle(kind);
    const Drift drift =
        boundaryDrift(referenceSpans(difference).front().range(), predictedSpans(difference).front().range());
    return u"%1, %2"_s.arg(errorKindTitle(kind), driftTitle(drift));
}

std::vector<std::vector<Mark>> DocumentPair::marks() const
{
    std::vector<std::vector<Mark>> panes(2);
    std::vector<Mark>& left = panes[0];
    std::vector<Mark>& right = panes[1];
    left.reserve(reference.spans.size());
    right.reserve(prediction.spans.size() + comparison.differences.size());
    std::vector<Range> expected(comparison.differences.size());
    for (size_t i = 0; i < reference.spans.size(); ++i) {
        const Span& span = reference.spans[i];
        const int owner = comparison.ofReference[i];
        addMark(left, span, owner == agreed && hasPrediction() ? Mark::Quiet : Mark::Strong);
        if (owner == agreed || !isJudged())
            continue;
        expected[owner] = span.range();
        if (comparison.differences[owner].kind == ErrorKind::Missed)
            right.push_back({span.range(), span.label, Mark::Ghost, badgeFor(ErrorKind::Missed, {}, {})});
    }
    const auto ghosts = std::ssize(right);
    for (size_t i = 0; i < prediction.spans.size(); ++i) {
        const Span& span = prediction.spans[i];
        const int owner = isJudged() ? comparison.ofPrediction[i] : agreed;
        addMark(right, span, owner == agreed ? Mark::Quiet : Mark::Strong,
                owner == agreed ? nullptr
                                : badgeFor(comparison.differences[owner].kind, expected[owner], span.range()));
    }
    std::ranges::inplace_merge(right, right.begin() + ghosts, {}, [](const Mark& mark) { return mark.range.start; });
    return panes;
}

} // namespace spanbench::ui
