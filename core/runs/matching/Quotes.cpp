#include "core/runs/matching/Quotes.h"

#include "core/runs/matching/Tags.h"
#include "core/text/Folding.h"
#include "core/text/UnitSearch.h"

#include <algorithm>
#include <array>
#include <map>
#include <numeric>
#include <set>

namespace spanbench {
namespace {

struct InReadingOrder {
    bool operator()(Range a, Range b) const { return std::pair(a.start, a.end) < std::pair(b.start, b.end); }
};
using RangeSet = std::set<Range, InReadingOrder>;

class QuotePlacer {
public:
    QuotePlacer(const Text& source, Range within)
        : m_source(source), m_within(within), m_folded(fold(source)), m_search(m_folded.units),
          m_covered(source.length())
    {
    }

    size_t countOf(const QString& quote) { return occurrences(quote).count; }

    /// Inside a longer quote only where the offset points exactly there, or nothing else is left.
    std::optional<Range> take(const Quote& quote)
    {
        Occurrences& places = occurrences(quote.text);
        const auto unused = nearest(places.unused, quote, [this](Range each) { return m_used.contains(each); });
        if (!unused)
            return std::nullopt;
        const auto isCovered = [this](Range each) { return m_covered[each.start] || m_covered[each.end - 1]; };
        const Range range =
            unused->start == quote.hint ? *unused : nearest(places.uncovered, quote, isCovered).value_or(*unused);
        m_used.insert(range);
        std::fill(m_covered.begin() + range.start, m_covered.begin() + range.end, true);
        m_reached = range.start;
        return range;
    }

    /// A stretch of the same length that differs in under a quarter of its units. Either half must be intact.
    std::optional<Range> nearMatch(const QString& quote)
    {
        const std::u32string needle = fold(Text(quote)).units;
        const int length = int(needle.size());
        for (const Range half : {Range{0, length / 2}, Range{length / 2, length}}) {
            const int found = m_search.find(needle.substr(half.start, half.length()), half.start);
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
    /// A place leaves these sets when it is next met, so that a model that repeats itself costs no more each time.
    struct Occurrences {
        size_t count = 0;
        RangeSet unused;
        RangeSet uncovered;
    };

    /// The best kind that there is: whole words before parts of words, the exact spelling before a folded one.
    Occurrences& occurrences(const QString& quote)
    {
        if (const auto known = m_occurrences.find(quote); known != m_occurrences.end())
            return known->second;
        const std::u32string needle = fold(Text(quote)).units;
        std::array<RangeSet, 4> byKind;
        for (int at = 0; (at = m_search.find(needle, at)) >= 0; ++at) {
            const int end = at + int(needle.size());
            const Range range = m_folded.originOf({at, end});
            const bool whole = m_folded.wordStart[at] && (end == m_folded.size() || m_folded.wordStart[end]);
            if (range.overlaps(m_within))
                byKind[(whole ? 0 : 2) + (m_source.slice(range) == quote.trimmed() ? 0 : 1)].insert(range);
        }
        const auto best = std::ranges::find_if(byKind, [](const auto& ranges) { return !ranges.empty(); });
        return m_occurrences[quote] = best == byKind.end() ? Occurrences() : Occurrences{best->size(), *best, *best};
    }

    template <class IsGone>
    std::optional<Range> nearest(RangeSet& ranges, const Quote& quote, IsGone isGone) const
    {
        auto after = ranges.lower_bound({quote.hint.value_or(m_reached), 0});
        while (after != ranges.end() && isGone(*after))
            after = ranges.erase(after);
        while (after != ranges.begin() && isGone(*std::prev(after)))
            ranges.erase(std::prev(after));
        if (ranges.empty())
            return std::nullopt;
        if (after == ranges.begin())
            return *after;
        const Range before = *std::prev(after);
        const bool backwards =
            after == ranges.end() || (quote.hint && *quote.hint - before.start < after->start - *quote.hint);
        return backwards ? before : *after;
    }

    const Text& m_source;
    Range m_within;
    FoldedText m_folded;
    UnitSearch m_search;
    std::vector<bool> m_covered;
    std::map<QString, Occurrences> m_occurrences;
    RangeSet m_used;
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
        } else if (placer.countOf(quote.text) == 0) {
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
        if (const auto count = qint64(placer.countOf(quote.key())); count > *quote)
            remarks.repairs << tr("“%1” is ambiguous: it occurs %2 times, and the model did not say which it meant.")
                                   .arg(excerpt(quote.key()), grouped(count));
    }
    return spans;
}

} // namespace spanbench
