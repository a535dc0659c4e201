#include "core/formats/read/OffsetUnits.h"

#include "core/text/Boundaries.h"

#include <QSet>

#include <algorithm>
#include <unicode/utf16.h>
#include <unicode/utf8.h>

namespace spanbench {

namespace {

constexpr int unitCount = 3;
constexpr int impossible = -10;

/// A span that the units read differently.
struct DoubtfulSpan {
    Record* record;
    RecordSpan* span;
    std::array<Range, unitCount> readings; // empty where impossible
    std::array<QString, unitCount> quotes;
    std::array<int, unitCount> scores;
};

QString unitTitle(int unit)
{
    return titleOf(OffsetUnit(unit));
}

int plausibility(Range range, const Text& text, const Boundaries& words, const Boundaries& characters)
{
    if (range.isEmpty())
        return impossible;
    int score = 0;
    for (const auto& [edge, inner] : {std::pair(range.start, range.start), std::pair(range.end, range.end - 1)}) {
        const char32_t c = text.at(inner);
        score -= splitsWord(text, edge) || !characters.isBoundary(edge) ? 3 : words.isBoundary(edge) ? 0 : 1;
        score -= QChar::isLetterOrNumber(c) || QChar::isMark(c) ? 0 : QChar::isSpace(c) ? 3 : 2;
    }
    return score;
}

std::vector<DoubtfulSpan> doubtfulSpans(std::vector<Record>& records)
{
    std::vector<DoubtfulSpan> doubtful;
    QSet<QString> sureNames;
    for (Record& record : records) {
        if (record.spans.empty() || !record.text)
            continue;
        const Text text(fromUtf8(*record.text));
        const std::array tables{offsetTable(text, OffsetUnit::CodePoints), offsetTable(text, OffsetUnit::Utf16),
                                offsetTable(text, OffsetUnit::Graphemes)};
        const Boundaries words(text, Granularity::Word);
        const Boundaries characters(text, Granularity::Character);
        for (RecordSpan& span : record.spans) {
            if (span.text)
                continue;
            DoubtfulSpan each{&record, &span};
            for (int unit = 0; unit < unitCount; ++unit) {
                const std::vector<int>& table = tables.at(unit);
                if (span.start >= 0 && span.start < span.end && span.end < std::ssize(table) &&
                    table[span.start] >= 0 && table[span.end] >= 0)
                    each.readings.at(unit) = {table[span.start], table[span.end]};
                each.quotes.at(unit) = text.slice(each.readings.at(unit));
                each.scores.at(unit) = plausibility(each.readings.at(unit), text, words, characters);
            }
            // A label on the whole text was given its offsets by us.
            if (std::ranges::count(each.readings, each.readings[0]) == unitCount ||
                (span.start == 0 && span.end == text.length() && each.scores[1] == impossible))
                sureNames << each.quotes[0];
            else
                doubtful.push_back(each);
        }
    }
    for (DoubtfulSpan& each : doubtful) {
        for (int unit = 0; unit < unitCount; ++unit)
            each.scores.at(unit) += !each.quotes.at(unit).isEmpty() && sureNames.contains(each.quotes.at(unit)) ? 2 : 0;
    }
    return doubtful;
}

} // namespace

QString titleOf(OffsetUnit unit)
{
    return std::array{tr("code points"), tr("UTF-16 units"), tr("graphemes"), tr("bytes"), tr("tokens")}.at(
        size_t(unit));
}

std::vector<int> offsetTable(const Text& text, OffsetUnit unit)
{
    std::optional<Boundaries> characters;
    if (unit == OffsetUnit::Graphemes)
        characters.emplace(text, Granularity::Character);
    std::vector<int> table;
    for (int offset = 0; offset < text.length(); ++offset) {
        if (characters && offset > 0 && !characters->isBoundary(offset))
            continue;
        const char32_t c = text.at(offset);
        const int units = unit == OffsetUnit::Bytes ? U8_LENGTH(c) : unit == OffsetUnit::Utf16 ? U16_LENGTH(c) : 1;
        table.push_back(offset);
        table.insert(table.end(), size_t(std::max(0, units - 1)), -1);
    }
    table.push_back(text.length());
    return table;
}

void convertOffsets(std::vector<Record>& records, std::optional<OffsetUnit> given, ReadContext& context,
                    const QString& file)
{
    if (given == OffsetUnit::CodePoints || given > OffsetUnit::Graphemes)
        return;
    std::vector<DoubtfulSpan> doubtful = doubtfulSpans(records);
    if (doubtful.empty())
        return;
    std::array<int, unitCount> totals{};
    for (const DoubtfulSpan& each : doubtful)
        std::ranges::transform(totals, each.scores, totals.begin(), std::plus());
    const int chosen = given ? int(*given) : int(std::ranges::max_element(totals) - totals.begin());
    context.note((given ? tr("The offsets%1 were read as %2.")
                        : tr("The offsets%1 count %2, judging by where the spans fall. If that is wrong, name the unit "
                             "(--offsets)."))
                     .arg(file.isEmpty() ? QString() : tr(" of %1").arg(file), unitTitle(chosen)));
    for (DoubtfulSpan& each : doubtful) {
        int unit = chosen;
        for (int other = 0; other < unitCount && !given; ++other) {
            if (totals.at(other) == totals.at(chosen) && each.scores.at(other) == each.scores.at(chosen) &&
                each.readings.at(other) != each.readings.at(chosen)) {
                each.record->reject(tr("The span [%1, %2) is “%3” in %4, but “%5” in %6.")
                                        .arg(QString::number(each.span->start), QString::number(each.span->end),
                                             excerpt(each.quotes.at(chosen)), unitTitle(chosen),
                                             excerpt(each.quotes.at(other)), unitTitle(other)),
                                    tr("Name the unit: --offsets %1 or %2.")
                                        .arg(offsetUnitNames().at(chosen), offsetUnitNames().at(other)));
            }
            // Spans that were imported into Doccano and spans made in its browser can share a file.
            unit = each.scores.at(other) >= std::max(0, each.scores.at(unit) + 2) ? other : unit;
        }
        if (unit != chosen)
            each.record->note(
                tr("“%1” fits only in %2, and was read so.").arg(excerpt(each.quotes.at(unit)), unitTitle(unit)));
        if (each.readings.at(unit).isEmpty()) {
            each.record->reject(tr("The span [%1, %2) is impossible in %3.")
                                    .arg(each.span->start)
                                    .arg(each.span->end)
                                    .arg(unitTitle(unit)),
                                tr("Name another unit (--offsets), or mend it."));
            continue;
        }
        each.span->start = each.readings.at(unit).start;
        each.span->end = each.readings.at(unit).end;
    }
}

} // namespace spanbench
