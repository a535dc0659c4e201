#pragma once

#include "core/formats/read/RowSpans.h"

#include <array>

namespace spanbench {

/// One way to understand a span's two numbers.
struct OffsetReading {
    OffsetUnit unit = OffsetUnit::CodePoints;
    bool inclusive = false;

    bool operator==(const OffsetReading&) const = default;
};

/// Finds out what a file's offsets count and whether its ends are inclusive: from the user's options, else from the
/// spans' quotes, else from where the spans fall. It takes a file in batches, and its evidence adds up over them.
class OffsetJudge {
public:
    explicit OffsetJudge(ReadContext& context) : m_context(context) {}

    /// The reading that holds unless there is evidence for another.
    void expect(OffsetReading reading) { m_usual = reading; }
    /// Spans that quote nothing are left to convertOffsets(), as far as UTF-16 and graphemes go.
    void leaveCharactersOpen() { m_charactersOpen = true; }
    /// Moves the given spans into their records, with offsets in code points.
    void settle(std::vector<RowRecord>& batch);

private:
    class Places;
    /// How a reading fares. Wins and losses are against the usual one, in falling on whole words.
    struct Evidence {
        qint64 quotesMet = 0;
        qint64 impossible = 0;
        qint64 different = 0;
        qint64 wins = 0;
        qint64 losses = 0;
        QString example;
    };
    /// How often the strings under some key of the spans are their text.
    struct KeyEvidence {
        qint64 count = 0;
        qint64 nearby = 0;
        qint64 met = 0;
    };
    struct Verdict {
        OffsetReading reading;
        /// Set if the tokens' ends can be read both ways, and neither is the custom.
        bool undecided = false;
    };

    OffsetReading usual() const;
    std::vector<OffsetReading> candidates() const;
    Evidence& evidenceFor(OffsetReading reading) { return m_evidence.at(2 * size_t(reading.unit) + reading.inclusive); }
    void weigh(const RowRecord& row, Places& places);
    Verdict decide();
    Verdict decideByPlaces();
    void adoptQuote(GivenSpan& given, Range range, const Text& text, qint64 line);
    void apply(RowRecord& row, Places& places, Verdict verdict);

    ReadContext& m_context;
    OffsetReading m_usual;
    bool m_charactersOpen = false;
    bool m_hasTokens = false;
    bool m_onlyTokens = false;
    bool m_warned = false;
    qint64 m_spans = 0;
    qint64 m_quoted = 0;
    std::array<Evidence, 10> m_evidence;
    QHash<QString, KeyEvidence> m_keys;
};

} // namespace spanbench
