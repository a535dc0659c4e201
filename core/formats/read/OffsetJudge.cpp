#include "core/formats/read/OffsetJudge.h"

#include "core/formats/read/OffsetUnits.h"
#include "core/formats/read/Tokens.h"
#include "core/text/Boundaries.h"

#include <algorithm>

namespace spanbench {

namespace {

QString titleOf(OffsetReading reading)
{
    return (reading.inclusive ? tr("%1 with the end included") : tr("%1 with the end left out"))
        .arg(titleOf(reading.unit));
}

QString flagsOf(OffsetReading reading)
{
    return u"--offsets %1 --ends %2"_s.arg(offsetUnitNames().at(int(reading.unit)),
                                           reading.inclusive ? u"inclusive"_s : u"exclusive"_s);
}

} // namespace

/// Where offsets fall in one text.
class OffsetJudge::Places {
public:
    explicit Places(const RowRecord& row) : m_text(fromUtf8(row.record.text.value_or(""))), m_tokens(row.tokens) {}

    const Text& text() const { return m_text; }

    /// Empty if the span is impossible in that reading.
    Range rangeOf(const RecordSpan& span, OffsetReading reading)
    {
        if (span.start < 0 || span.end < span.start || span.end >= std::numeric_limits<int>::max())
            return {};
        const Range given{int(span.start), int(span.end) + reading.inclusive};
        if (given.isEmpty())
            return {};
        if (reading.unit == OffsetUnit::CodePoints)
            return given.end <= m_text.length() ? given : Range();
        if (reading.unit == OffsetUnit::Tokens) {
            if (m_tokens.empty())
                m_tokens = wordsBetweenSpaces(m_text);
            const bool found = given.end <= std::ssize(m_tokens) && !m_tokens[given.start].isEmpty() &&
                               !m_tokens[given.end - 1].isEmpty();
            return found ? Range{m_tokens[given.start].start, m_tokens[given.end - 1].end} : Range();
        }
        std::vector<int>& table = m_tables.at(size_t(reading.unit));
        if (table.empty())
            table = offsetTable(m_text, reading.unit);
        return given.end < std::ssize(table) && table[given.start] >= 0 && table[given.end] >= 0
                   ? Range{table[given.start], table[given.end]}
                   : Range();
    }

    bool holdsWholeWords(Range range)
    {
        return !range.isEmpty() && !QChar::isSpace(m_text.at(range.start)) &&
               !QChar::isSpace(m_text.at(range.end - 1)) && isBetweenWords(range.start) && isBetweenWords(range.end);
    }

    QString bothReadings(const RecordSpan& span, OffsetReading one, OffsetReading other)
    {
        const auto quote = [&](OffsetReading reading) {
            const Range range = rangeOf(span, reading);
            return excerpt(m_text.slice({range.start, std::min(range.end, range.start + 250)}));
        };
        return tr("The span from %1 to %2 is “%3” in %4, but “%5” in %6.")
            .arg(QString::number(span.start), QString::number(span.end), quote(one), titleOf(one), quote(other),
                 titleOf(other));
    }

private:
    bool isBetweenWords(int offset)
    {
        if (offset == 0 || offset == m_text.length())
            return true;
        // Only scripts without spaces need ICU's dictionary, which is slow.
        if (isSpacedWordCharacter(m_text.at(offset)) || !QChar::isLetter(m_text.at(offset)))
            return !splitsWord(m_text, offset);
        if (!m_words)
            m_words.emplace(m_text, Granularity::Word);
        return m_words->isBoundary(offset);
    }

    Text m_text;
    std::vector<Range> m_tokens;
    std::array<std::vector<int>, 4> m_tables;
    std::optional<Boundaries> m_words;
};

void OffsetJudge::settle(std::vector<RowRecord>& batch)
{
    for (const RowRecord& row : batch) {
        m_hasTokens = m_hasTokens || (!row.given.empty() && !row.tokens.empty());
        m_onlyTokens = m_onlyTokens || (!row.given.empty() && row.record.tokenised);
    }
    for (const RowRecord& row : batch) {
        if (row.given.empty())
            continue;
        m_context.summary().hasOpenOffsets = true;
        Places places(row);
        weigh(row, places);
    }
    const Verdict verdict = decide();
    for (RowRecord& row : batch) {
        if (row.given.empty())
            continue;
        Places places(row);
        apply(row, places, verdict);
    }
}

OffsetReading OffsetJudge::usual() const
{
    const ReadOptions& options = m_context.options();
    // convertOffsets() takes the user's unit into account itself.
    const bool leftOpen = m_charactersOpen && options.offsets <= OffsetUnit::Graphemes && options.inclusiveEnds != true;
    const OffsetUnit unit = m_onlyTokens ? OffsetUnit::Tokens : m_usual.unit;
    return {leftOpen ? unit : options.offsets.value_or(unit), options.inclusiveEnds.value_or(m_usual.inclusive)};
}

std::vector<OffsetReading> OffsetJudge::candidates() const
{
    using enum OffsetUnit;
    const ReadOptions& options = m_context.options();
    std::vector<OffsetReading> readings{usual()};
    for (const OffsetUnit unit :
         options.offsets ? std::vector{*options.offsets} : std::vector{CodePoints, Utf16, Bytes, Tokens}) {
        for (const bool inclusive : {false, true}) {
            if (options.inclusiveEnds.value_or(inclusive) == inclusive &&
                OffsetReading{unit, inclusive} != readings.front())
                readings.push_back({unit, inclusive});
        }
    }
    return readings;
}

void OffsetJudge::weigh(const RowRecord& row, Places& places)
{
    constexpr int reach = 300;
    const std::vector<OffsetReading> readings = candidates();
    const Text& text = places.text();
    for (const GivenSpan& given : row.given) {
        ++m_spans;
        m_quoted += given.span.text.has_value();
        const QString quote = fromUtf8(given.span.text.value_or(""));
        const Range first = places.rangeOf(given.span, readings.front());
        const bool firstIsWhole = !given.span.text && places.holdsWholeWords(first);
        QSet<QString> met;
        for (const OffsetReading reading : readings) {
            Evidence& evidence = evidenceFor(reading);
            const Range range = places.rangeOf(given.span, reading);
            evidence.impossible += range.isEmpty();
            bool fits = given.span.text && isQuoteOf(quote, text, range);
            for (const auto& [key, value] : given.strings) {
                if (!given.span.text && isQuoteOf(value, text, range)) {
                    fits = true;
                    met << key;
                }
            }
            evidence.quotesMet += fits;
            if (given.span.text || range == first)
                continue;
            const bool whole = places.holdsWholeWords(range);
            ++evidence.different;
            evidence.losses += firstIsWhole && !whole;
            if (whole && !firstIsWhole && ++evidence.wins == 1)
                evidence.example = places.bothReadings(given.span, readings.front(), reading);
        }
        const int start = int(std::clamp<qint64>(given.span.start, 0, text.length()));
        for (const auto& [key, value] : given.span.text ? decltype(given.strings)() : given.strings) {
            KeyEvidence& evidence = m_keys[key];
            ++evidence.count;
            evidence.met += met.contains(key);
            // An id under such a key is seldom as long as its span.
            const qint64 over = value.size() -
                                std::clamp<qint64>(given.span.end, start, std::numeric_limits<int>::max()) +
                                given.span.start;
            evidence.nearby +=
                met.contains(key) || (mayNameQuote(key) && (over == 0 || over == 1)) ||
                text.slice({std::max(0, start - reach), std::min(text.length(), start + reach)}).contains(value);
        }
    }
}

OffsetJudge::Verdict OffsetJudge::decide()
{
    const std::vector<OffsetReading> readings = candidates();
    const OffsetReading best =
        *std::ranges::max_element(readings, {}, [this](OffsetReading each) { return evidenceFor(each).quotesMet; });
    if (2 * evidenceFor(best).quotesMet <= (m_quoted > 0 ? m_quoted : m_spans))
        return decideByPlaces();
    if (best != readings.front())
        m_context.note(tr("The offsets count %1, as the spans' texts show, and were converted.").arg(titleOf(best)));
    return {best};
}

OffsetJudge::Verdict OffsetJudge::decideByPlaces()
{
    const std::vector<OffsetReading> readings = candidates();
    OffsetReading chosen = readings.front();
    qint64 lead = 0;
    for (const OffsetReading reading : readings) {
        const Evidence& evidence = evidenceFor(reading);
        const bool leftOpen =
            m_charactersOpen && reading.unit <= OffsetUnit::Graphemes && reading.unit != OffsetUnit::CodePoints;
        if (!leftOpen && readings.front().unit != OffsetUnit::Tokens && evidence.wins - evidence.losses > lead &&
            evidence.wins > 2 * evidence.losses && 3 * evidence.wins >= evidence.different &&
            50 * evidence.impossible <= m_spans) {
            chosen = reading;
            lead = evidence.wins - evidence.losses;
        }
    }
    if (chosen != readings.front()) {
        // Any small numbers fall on whole tokens, so those need a list of tokens to be believed.
        const Evidence& evidence = evidenceFor(chosen);
        if (evidence.wins < 3 || evidence.wins < 5 * evidence.losses ||
            (chosen.unit == OffsetUnit::Tokens && !m_hasTokens)) {
            if (!std::exchange(m_warned, true))
                m_context.warn(evidence.example,
                               tr("The first reading was taken. For the second, choose it (%1).").arg(flagsOf(chosen)));
            return {readings.front()};
        }
    }
    if (chosen.unit == OffsetUnit::Tokens && !m_context.options().inclusiveEnds && chosen != m_usual) {
        const qint64 exclusive = evidenceFor({chosen.unit, false}).impossible;
        const qint64 inclusive = evidenceFor({chosen.unit, true}).impossible;
        chosen.inclusive = inclusive < exclusive;
        if (inclusive + exclusive == 0)
            return {chosen, true};
    }
    if (chosen != readings.front())
        m_context.note(tr("The offsets count %1, judging by where the spans fall. If that is wrong, say what they "
                          "count (--offsets, --ends).")
                           .arg(titleOf(chosen)));
    return {chosen};
}

/// A string under a key that may or may not be a quote is one if the file's other spans show that.
void OffsetJudge::adoptQuote(GivenSpan& given, Range range, const Text& text, qint64 line)
{
    for (const auto& [key, value] : given.strings) {
        const KeyEvidence evidence = m_keys.value(key);
        if (given.span.text || (2 * evidence.nearby <= evidence.count && !isQuoteOf(value, text, range)))
            continue;
        if (isQuoteOf(value, text, range) || mayNameQuote(key) || 10 * evidence.met >= 9 * evidence.count)
            given.span.text = value.toStdString();
        else if (value.size() < 2 * range.length())
            m_context.note(tr("Spans whose “%2” is not the text that they cover: %1.").replace(u"%2"_s, excerpt(key)),
                           line);
    }
}

void OffsetJudge::apply(RowRecord& row, Places& places, Verdict verdict)
{
    Record& record = row.record;
    const Text& text = places.text();
    if (verdict.undecided)
        return record.reject(
            places.bothReadings(row.given.front().span, {OffsetUnit::Tokens, false}, {OffsetUnit::Tokens, true}),
            tr("Say which is meant (--ends exclusive or --ends inclusive)."));
    for (GivenSpan& given : row.given)
        adoptQuote(given, places.rangeOf(given.span, verdict.reading), text, record.line);
    const auto quotesFit = [&](OffsetReading reading) {
        return std::ranges::all_of(row.given, [&](const GivenSpan& given) {
            return !given.span.text || isQuoteOf(fromUtf8(*given.span.text), text, places.rangeOf(given.span, reading));
        });
    };
    // Spans from a browser and from Python can share a file.
    const OffsetReading reading = !quotesFit(verdict.reading) && quotesFit(usual()) ? usual() : verdict.reading;
    for (GivenSpan& given : row.given) {
        RecordSpan& span = record.spans.emplace_back(std::move(given.span));
        const Range range = places.rangeOf(span, reading);
        // What is wrong in the plain reading is reported as in any format.
        if (range.isEmpty() && reading != OffsetReading()) {
            record.reject(tr("The span [%1, %2) is impossible in %3.")
                              .arg(QString::number(span.start), QString::number(span.end), titleOf(reading)),
                          tr("Name another unit (--offsets), or mend it."));
            record.spans.pop_back();
        } else if (!range.isEmpty()) {
            span.start = range.start;
            span.end = range.end;
            // A quote that fits also tells convertOffsets() that the span is settled.
            if (span.text ? isQuoteOf(fromUtf8(*span.text), text, range)
                          : m_charactersOpen && reading != OffsetReading())
                span.text = text.slice(range).toStdString();
        }
    }
}

} // namespace spanbench
