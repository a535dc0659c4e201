#include "core/runs/matching/Quotes.h"

#include "core/runs/matching/Tags.h"
#include "core/text/Folding.h"

#include <algorithm>
#include <array>
#include <map>
#include <numeric>
#include <set>

namespace spanbench {
namespace {

class QuotePlacer {
public:
    QuotePlacer(const Text& source, Range within)
        : m_source(source), m_within(within), m_folded(fold(source)), m_covered(source.length())
    {
    }

    /// The best kind that there is: whole words before parts of words, the exact spelling before a folded one.
    const std::vector<Range>& occurrences(const QString& quote)
    {
        if (const auto known = m_occurrences.find(quote); known != m_occurrences.end())
            return known->second;
        const std::u32string needle = fold(Text(quote)).units;
        std::array<std::vector<Range>, 4> byKind;
        for (int at = 0; (at = findUnits(m_folded.units, needle, at)) >= 0; ++at) {
            const int end = at + int(needle.size());
            const Range range = m_folded.originOf({at, end});
            const bool whole = m_folded.wordStart[at] && (end == m_folded.size() || m_folded.wordStart[end]);
            if (range.overlaps(m_within))
                byKind[(whole ? 0 : 2) + (m_source.slice(range) == quote.trimmed() ? 0 : 1)].push_back(range);
        }
        const auto best = std::ranges::find_if(byKind, [](const auto& ranges) { return !ranges.empty(); });
        return m_occurrences[quote] = best == byKind.end() ? std::vector<Range>() : std::move(*best);
    }

    /// Inside a longer quote only where the offset points exactly there, or nothing else is left.
    std::optional<Range> take(const Quote& quote)
    {
        auto range = nearest(quote, [&](Range each) {
            return each.start == quote.hint || !(m_covered[each.start] || m_covered[each.end - 1]);
        });
        range = range ? range : nearest(quote, [](Range) { return true; });
        if (range) {
            m_used.emplace(range->start, range->end);
            std::fill(m_covered.begin() + range->start, m_covered.begin() + range->end, true);
            m_reached = range->start;
        }
        return range;
    }

    template <class Allowed>
    std::optional<Range> nearest(const Quote& quote, Allowed allowed)
    {
        const std::vector<Range>& ranges = occurrences(quote.text);
        const auto isFree = [&](Range range) { return !m_used.contains({range.start, range.end}) && allowed(range); };
        const auto split = std::ranges::lower_bound(ranges, quote.hint.value_or(m_reached), {}, &Range::start);
        const auto after = std::find_if(split, ranges.end(), isFree);
        const auto before = std::find_if(std::make_reverse_iterator(split), ranges.rend(), isFree);
        if (after == ranges.end() && before == ranges.rend())
            return std::nullopt;
        const bool backwards = after == ranges.end() || (quote.hint && before != ranges.rend() &&
                                                         *quote.hint - before->start < after->start - *quote.hint);
        return backwards ? *before : *after;
    }

    /// A stretch of the same length that differs in under a quarter of its units. Either half must be intact.
    std::optional<Range> nearMatch(const QString& quote) const
    {
        const std::u32string needle = fold(Text(quote)).units;
        const int length = int(needle.size());
        for (const Range half : {Range{0, length / 2}, Range{length / 2, length}}) {
            const int found = findUnits(m_folded.units, needle.substr(half.start, half.length()), half.start);
            const int start = found - half.start;
            if (found < 0 || start + length > m_folded.size())
                continue;
            int unequal = 0;
            for (int i = 0; i < length; ++i)
                unequal += needle[i] != m_folded.units[start + i];
            if (unequal * 4 <= length)
                return m_folded.originOf({start, start + length});
        }
        return std::nullopt;
    }

private:
    const Text& m_source;
    Range m_within;
    FoldedText m_folded;
    std::vector<bool> m_covered;
    std::map<QString, std::vector<Range>> m_occurrences;
    std::set<std::pair<int, int>> m_used;
    int m_reached = 0;
};

} // namespace

SpanList placeQuotes(const Text& source, const std::vector<Quote>& quotes, const Ontology& ontology, Remarks& remarks,
                     const Progress& progress)
{
    SpanList spans;
    for (const auto& span : placeEachQuote(source, source.whole(), quotes, ontology, remarks, progress)) {
        if (span)
            spans.push_back(*span);
    }
    normalize(spans);
    return spans;
}

std::vector<std::optional<Span>> placeEachQuote(const Text& source, Range within, const std::vector<Quote>& quotes,
                                                const Ontology& ontology, Remarks& remarks, const Progress& progress)
{
    const LabelResolver labels(ontology);
    QuotePlacer placer(source, within);
    std::vector<std::optional<Span>> spans(quotes.size());
    QMap<QString, int> unhinted;
    // With offsets, the order of the list need not guide; then a short name must not take its place in a longer one.
    std::vector<size_t> order(quotes.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(),
                             [&](size_t i) { return quotes[i].hint ? quotes[i].text.size() : 0; });
    for (const size_t i : order) {
        const Quote& quote = quotes[i];
        progress.throwIfCancelled();
        const auto label = labels.resolve(quote.label);
        if (!label) {
            remarks.dropped.append({quote.text, quote.label, tr("The label is not in the ontology.")});
        } else if (ontology.structure == Structure::WholeDocument) {
            spans[i] = {0, source.length(), *label, quote.confidence};
        } else if (placer.occurrences(quote.text).empty()) {
            remarks.dropped.append(
                {quote.text, quote.label, tr("It is not in the source."), placer.nearMatch(quote.text)});
        } else if (const auto range = placer.take(quote)) {
            spans[i] = {range->start, range->end, *label, quote.confidence};
            if (!quote.hint)
                ++unhinted[quote.text];
        } else {
            remarks.dropped.append({quote.text, quote.label, tr("It was listed more often than it occurs.")});
        }
    }
    for (auto quote = unhinted.begin(); quote != unhinted.end(); ++quote) {
        if (const auto count = std::ssize(placer.occurrences(quote.key())); count > *quote)
            remarks.repairs << tr("“%1” is ambiguous: it occurs %2 times, and the model did not say which it meant.")
                                   .arg(excerpt(quote.key()), grouped(count));
    }
    return spans;
}

} // namespace spanbench
