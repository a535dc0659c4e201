#pragma once

#include "core/base/Json.h"
#include "core/formats/ReadContext.h"

namespace spanbench {

/// A span with its offsets as a file gives them, before it is known what they count.
struct GivenSpan {
    RecordSpan span;
    /// Its other strings by their keys. One of them may be its quote.
    QList<std::pair<QString, QString>> strings;
};

/// A record on its way from a row.
struct RowRecord {
    Record record;
    std::vector<GivenSpan> given;
    /// Spans that have a quote and no offsets.
    std::vector<RecordSpan> quotes;
    /// Empty unless the row lists them.
    std::vector<Range> tokens;
};

/// Whether a key often holds a span's text, though it may also hold an id or a canonical name.
bool mayNameQuote(const QString& key);
/// True also if they differ in case or white space, as exporters and tokenizers make them.
bool isQuoteOf(const QString& quote, const Text& text, Range range);

/// Reads spans in any of the shapes that docs/formats.md lists. A plain name is a label for the whole document if
/// `namesAreLabels`, or if it is not in the text.
void addSpans(const Json& spans, bool namesAreLabels, RowRecord& row, ReadContext& context);
/// Whether addSpans() would find spans with offsets in it.
bool looksLikeSpans(const Json& value);

/// The limit on a document's quotes without offsets, times its length. Each needs a search of the text.
constexpr qint64 mostSearched = 1'000'000'000;
/// Finds the row's quotes in its text, and makes spans of them.
void placeQuotes(RowRecord& row, ReadContext& context);

} // namespace spanbench
