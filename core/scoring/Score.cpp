#include "core/scoring/Score.h"

#include "core/scoring/OverlapMatching.h"
#include "core/scoring/RelaxedMatching.h"

#include <numeric>

namespace spanbench {
namespace {

std::optional<double> ratio(double part, double whole)
{
    return whole == 0 ? std::nullopt : std::optional(part / whole);
}

Scope scopeOf(State reference, State prediction)
{
    if (reference != State::Finished)
        return reference == State::Untouched && prediction == State::Untouched ? Scope::Absent
                                                                               : Scope::ReferenceUnfinished;
    switch (prediction) {
    case State::Untouched:
        return Scope::NotAttempted;
    case State::Partial:
        return Scope::Partial;
    case State::Failed:
        return Scope::Failed;
    default:
        return Scope::Scored;
    }
}

Tally& tallyOf(DocumentScore& score, LabelId label)
{
    for (auto& [id, tally] : score.labels) {
        if (id == label)
            return tally;
    }
    return score.labels.emplace_back(label, Tally()).second;
}

Counts ceilingOf(const SpanList& reference, int mergeGap)
{
    const SpanList merged = mergeNearby(reference, mergeGap);
    const int kept = int(std::ranges::count_if(merged, [&](const Span& span) { return contains(reference, span); }));
    return {kept, int(merged.size()) - kept, int(reference.size()) - kept};
}

void addDocuments(Score& score, const Tally& tally, int count)
{
    const auto alike = score.tallies.try_emplace(tally).first;
    alike->second += count;
    if (alike->second == 0)
        score.tallies.erase(alike);
}

/// What the score of a document and that of many have in common.
template <class Part>
void addSpanCounts(Score& score, const Part& part, const auto& labels, int sign)
{
    score.dropped += sign * part.dropped;
    score.fromSameModel += sign * part.fromSameModel;
    for (const auto& [label, tally] : labels) {
        score.total.add(tally, sign);
        Tally& sum = score.labels[label];
        sum.add(tally, sign);
        if (sum == Tally())
            score.labels.remove(label);
    }
    for (size_t kind = 0; kind < score.errors.size(); ++kind)
        score.errors[kind] += sign * part.errors[kind];
    score.ceiling.add(part.ceiling, sign);
}

/// For the spans that have no exact match.
void countMatchesAcrossLabels(DocumentScore& score, const SpanList& reference, const SpanList& predicted)
{
    const auto unlabelled = [](const Span& span) { return Span{span.start, span.end}; };
    SpanList referenceLeft;
    SpanList predictedLeft;
    std::vector<LabelId> labels;
    auto other = predicted.begin();
    for (const Span& span : reference) {
        while (other != predicted.end() && unlabelled(*other) < unlabelled(span))
            predictedLeft.push_back(unlabelled(*other++));
        if (other != predicted.end() && other->range() == span.range()) {
            ++tallyOf(score, span.label).extentMatches;
            ++other;
        } else {
            referenceLeft.push_back(unlabelled(span));
            labels.push_back(span.label);
        }
    }
    std::transform(other, predicted.end(), std::back_inserter(predictedLeft), unlabelled);
    const std::vector<bool> overlaps = matchOverlapping(referenceLeft, predictedLeft);
    for (size_t i = 0; i < labels.size(); ++i)
        tallyOf(score, labels[i]).halfMatches += overlaps[i] ? 1 : 0;
}

void countMatches(DocumentScore& score, const SpanList& reference, const SpanList& predicted, const Ontology& ontology)
{
    const Comparison comparison = compareSpans(reference, predicted, ontology);
    const std::vector<bool> relaxed = matchRelaxed(reference, predicted);
    const std::vector<bool> overlaps = matchOverlapping(reference, predicted);
    for (size_t i = 0; i < reference.size(); ++i) {
        const bool exact = comparison.ofReference[i] == agreed;
        tallyOf(score, reference[i].label).add({1, 0, exact, relaxed[i], overlaps[i], exact});
    }
    if (!reference.empty() && !predicted.empty())
        countMatchesAcrossLabels(score, without(reference, predicted), without(predicted, reference));
    for (const Span& span : predicted)
        ++tallyOf(score, span.label).predicted;
    for (const Difference& difference : comparison.differences)
        ++score.errors[size_t(difference.kind)];
}

} // namespace

std::optional<double> Counts::precision() const
{
    return ratio(tp, tp + fp);
}

std::optional<double> Counts::recall() const
{
    return ratio(tp, tp + fn);
}

std::optional<double> Counts::f1() const
{
    return ratio(2.0 * tp, 2.0 * tp + fp + fn);
}

void Counts::add(const Counts& other, int sign)
{
    tp += sign * other.tp;
    fp += sign * other.fp;
    fn += sign * other.fn;
}

void Tally::add(const Tally& other, int sign)
{
    reference += sign * other.reference;
    predicted += sign * other.predicted;
    exactMatches += sign * other.exactMatches;
    relaxedMatches += sign * other.relaxedMatches;
    overlapMatches += sign * other.overlapMatches;
    extentMatches += sign * other.extentMatches;
    halfMatches += sign * other.halfMatches;
}

Tally DocumentScore::total() const
{
    Tally sum;
    for (const auto& entry : labels)
        sum.add(entry.second);
    return sum;
}

void DocumentScore::add(const DocumentScore& part, int sign)
{
    for (const auto& [label, tally] : part.labels)
        tallyOf(*this, label).add(tally, sign);
    fromSameModel += sign * part.fromSameModel;
    labels.removeIf([](const auto& entry) { return entry.second.isEmpty(); });
    for (size_t kind = 0; kind < errors.size(); ++kind)
        errors[kind] += sign * part.errors[kind];
}

int DocumentScore::differenceCount() const
{
    return std::accumulate(errors.begin(), errors.end(), 0);
}

bool DocumentScore::hasLabel(LabelId label) const
{
    return std::ranges::any_of(labels, [&](const auto& entry) { return entry.first == label; });
}

DocumentScore scoreDocument(const Annotation& reference, const Annotation& prediction, int mergeGap,
                            const Ontology& ontology)
{
    DocumentScore score;
    score.scope = scopeOf(reference.state, prediction.state);
    if (!isScored(score.scope)) {
        for (const SpanList* spans : {&reference.spans, &prediction.spans}) {
            for (const Span& span : *spans)
                tallyOf(score, span.label);
        }
        return score;
    }
    score.dropped = prediction.droppedCount;
    if (reference.spans.empty() && prediction.spans.empty())
        return score;
    if (mergeGap == 0 && prediction.state != State::Failed && reference.spans == prediction.spans) {
        for (const Span& span : reference.spans)
            tallyOf(score, span.label).add({1, 1, 1, 1, 1, 1});
        return score;
    }
    if (mergeGap > 0)
        score.ceiling = ceilingOf(reference.spans, mergeGap);
    if (mergeGap > 0 || prediction.state == State::Failed)
        countMatches(score, reference.spans, predictedSpans(prediction, mergeGap), ontology);
    else
        countMatches(score, reference.spans, prediction.spans, ontology);
    return score;
}

void Score::add(const DocumentScore& document, int sign)
{
    if (!isScored(document.scope)) {
        leftOut += document.scope == Scope::Absent ? 0 : sign;
        unfinished += document.scope == Scope::ReferenceUnfinished ? sign : 0;
        return;
    }
    documents += sign;
    failed += document.scope == Scope::Failed ? sign : 0;
    partial += document.scope == Scope::Partial ? sign : 0;
    addDocuments(*this, document.total(), sign);
    addSpanCounts(*this, document, document.labels, sign);
}

void Score::add(const Score& other)
{
    documents += other.documents;
    failed += other.failed;
    partial += other.partial;
    leftOut += other.leftOut;
    unfinished += other.unfinished;
    for (const auto& [tally, count] : other.tallies)
        addDocuments(*this, tally, count);
    addSpanCounts(*this, other, other.labels.asKeyValueRange(), 1);
}

std::optional<double> Score::sameModelShare() const
{
    return ratio(fromSameModel, total.reference);
}

QString describeSameModel(const Score& score)
{
    if (score.fromSameModel == 0)
        return {};
    return tr("%1 of the reference's spans (%2 of %3) came from this same model, which flatters its score.")
        .arg(percent(score.sameModelShare()) + u'%', grouped(score.fromSameModel), grouped(score.total.reference));
}

QString percent(std::optional<double> ratio, int decimals)
{
    return ratio ? QString::number(*ratio * 100, 'f', decimals) : u"–"_s;
}

QString describeScope(const Score& score)
{
    QStringList parts{tr("%1 scored").arg(countedDocuments(score.documents)),
                      tr("%1 failed").arg(grouped(score.failed))};
    if (score.partial > 0)
        parts << tr("%1 partial").arg(grouped(score.partial));
    parts << tr("%1 left out").arg(grouped(score.leftOut));
    return parts.join(u", "_s);
}

} // namespace spanbench
