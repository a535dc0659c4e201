#include "core/scoring/Measures.h"

#include "core/base/Error.h"

#include <algorithm>

namespace spanbench {

namespace {

/// The pairs of a label and a code point that it covers, white space aside.
int labelledCharacters(SpanList spans, const std::vector<int>& visibleBefore)
{
    std::ranges::stable_sort(spans, {}, &Span::label);
    int count = 0;
    int reached = 0;
    for (size_t i = 0; i < spans.size(); ++i) {
        const int start =
            i > 0 && spans[i - 1].label == spans[i].label ? std::max(reached, spans[i].start) : spans[i].start;
        reached = std::max(start, spans[i].end);
        count += visibleBefore.at(reached) - visibleBefore.at(start);
    }
    return count;
}

Tally characterTally(const Text& text, const SpanList& reference, const SpanList& predicted)
{
    std::vector<int> visibleBefore{0};
    visibleBefore.reserve(text.length() + 1);
    for (const char32_t c : text.string().toUcs4())
        visibleBefore.push_back(visibleBefore.back() + (QChar::isSpace(c) ? 0 : 1));
    Tally tally{labelledCharacters(reference, visibleBefore), labelledCharacters(predicted, visibleBefore)};
    tally.exactMatches =
        tally.reference + tally.predicted - labelledCharacters(united(reference, predicted), visibleBefore);
    return tally;
}

/// Each resample takes time for each kind of document, and a large dataset has many kinds.
int resamplesFor(size_t kinds)
{
    return int(std::clamp<size_t>(5'000'000 / (kinds + 1), 1000, defaultResamples));
}

Measure measureOf(Measure::Kind kind, const TallyCounts& documents, Matching matching, int resamples)
{
    Measure measure{.kind = kind, .interval = f1Interval({documents}, matching, resamples)};
    for (const auto& [tally, count] : documents) {
        measure.matches += count * matchesOf(tally, matching);
        measure.reference += qint64(count) * tally.reference;
        measure.predicted += qint64(count) * tally.predicted;
    }
    if (const qint64 all = measure.reference + measure.predicted; all > 0)
        measure.f1 = 2 * measure.matches / double(all);
    return measure;
}

} // namespace

std::optional<double> Measure::precision() const
{
    return predicted == 0 ? std::nullopt : std::optional(matches / double(predicted));
}

std::optional<double> Measure::recall() const
{
    return reference == 0 ? std::nullopt : std::optional(matches / double(reference));
}

const char* Measure::keyOf(Kind kind)
{
    return std::array{"exact", "relaxed", "overlap", "extent", "partial_credit", "character", "macro_f1"}.at(kind);
}

QString Measure::titleOf(Kind kind)
{
    return std::array{tr("Exact"),          tr("Relaxed"),   tr("Overlap"), tr("Extent"),
                      tr("Partial credit"), tr("Character"), tr("Macro")}
        .at(kind);
}

QString Measure::meaningOf(Kind kind)
{
    return std::array{tr("The edges and the label are equal."),
                      tr("The label is equal, and each edge is within a few characters."),
                      tr("The label is equal, and the spans share a character."),
                      tr("The edges are equal, whatever the label."),
                      tr("Equal edges count as a match, and an overlap as half of one, whatever the label."),
                      tr("Each character counts by itself, with its label."),
                      tr("The mean of the labels' exact F1, so that a rare label counts as much as a common one.")}
        .at(kind);
}

void MeasureCounter::add(const DocumentScore& score, const Text& text, const SpanList& reference,
                         const SpanList& predicted)
{
    ++m_spans[score.total()];
    ++m_characters[characterTally(text, reference, predicted)];
    std::vector<std::pair<LabelId, Tally>> labels;
    for (const auto& [label, tally] : score.labels)
        labels.emplace_back(label, Tally{tally.reference, tally.predicted, tally.exactMatches});
    std::ranges::sort(labels);
    ++m_labels[labels];
}

Measures MeasureCounter::measures() const
{
    const auto ofSpans = [&](Measure::Kind kind, Matching matching) {
        return measureOf(kind, m_spans, matching, defaultResamples);
    };
    return {ofSpans(Measure::Exact, Matching::Exact),
            ofSpans(Measure::Relaxed, Matching::Relaxed),
            ofSpans(Measure::Overlap, Matching::Overlap),
            ofSpans(Measure::Extent, Matching::Extent),
            ofSpans(Measure::PartialCredit, Matching::PartialCredit),
            measureOf(Measure::Character, m_characters, Matching::Exact, resamplesFor(m_characters.size())),
            Measure{Measure::Macro, macroF1(m_labels), macroF1Interval(m_labels, 1000)}};
}

} // namespace spanbench
