#include "core/formats/read/RowSpans.h"
#include "core/text/Boundaries.h"

#include <algorithm>
#include <map>

namespace spanbench {

namespace {

/// Where a quote stands. Places within a word, or in another case, count only if there are no others.
std::vector<Range> placesOfQuote(const QString& quote, const Text& text)
{
    for (const Qt::CaseSensitivity sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
        std::vector<Range> all;
        for (qsizetype at = 0; (at = text.string().indexOf(quote, at, sensitivity)) >= 0; at += quote.size())
            all.push_back({text.fromUtf16({int(at)}), text.fromUtf16({int(at + quote.size())})});
        std::vector<Range> whole = all;
        std::erase_if(whole, [&](Range range) { return splitsWord(text, range.start) || splitsWord(text, range.end); });
        if (!all.empty())
            return whole.empty() ? all : whole;
    }
    return {};
}

} // namespace

void placeQuotes(RowRecord& row, ReadContext& context)
{
    Record& record = row.record;
    if (row.quotes.empty() || !record.text)
        return;
    if (std::ssize(row.quotes) * std::ssize(*record.text) > mostSearched)
        return record.reject(tr("Its quotes without offsets, times the bytes of its text, are more than a billion."),
                             tr("Give the spans offsets, or cut the text."));
    const Text text(fromUtf8(*record.text));
    // The longest first, so that "York" is not taken from "New York".
    std::map<std::pair<qsizetype, QString>, std::vector<RecordSpan>> byQuote;
    for (RecordSpan& span : row.quotes) {
        const QString quote = fromUtf8(*std::exchange(span.text, {})).trimmed();
        byQuote[{-quote.size(), quote}].push_back(std::move(span));
    }
    std::vector<bool> taken(text.length());
    for (auto& [key, spans] : byQuote) {
        std::vector<Range> places = key.second.isEmpty() ? std::vector<Range>() : placesOfQuote(key.second, text);
        if (places.empty()) {
            record.reject(tr("The quote “%1” is not in the text.").arg(excerpt(key.second)),
                          tr("Spell it as the text does, or give its offsets."));
            continue;
        }
        const auto within = std::ranges::stable_partition(
            places, [&](Range range) { return !taken[range.start] && !taken[range.end - 1]; });
        const size_t free = places.size() - within.size();
        if ((free > 0 ? free : places.size()) > spans.size())
            context.note(
                tr("Quotes that stand in their text more often than they are listed got the first places: %1."),
                record.line);
        for (size_t i = 0; i < spans.size(); ++i) {
            const Range place = places[i % places.size()];
            std::fill(taken.begin() + place.start, taken.begin() + place.end, true);
            spans[i].start = place.start;
            spans[i].end = place.end;
            record.spans.push_back(std::move(spans[i]));
        }
    }
    context.note(tr("Spans without offsets were placed by their quotes: %1."), record.line, std::ssize(row.quotes));
}

} // namespace spanbench
