#include "core/formats/RecordCutter.h"

#include "core/base/Error.h"
#include "core/base/Json.h"
#include "core/base/Strings.h"
#include "core/formats/SpanChecker.h"

#include <QUtf8StringView>

#include <algorithm>

namespace spanbench {
namespace {

/// With its offsets in code points, and no quotes left to check. Nothing if it is bad.
std::optional<Record> soundCopy(Record record)
{
    if (!record.readable || !record.text || !QUtf8StringView(*record.text).isValidUtf8())
        return std::nullopt;
    const Text text(fromUtf8(*record.text));
    checkQuotes(record, text);
    const auto isInside = [&](const RecordSpan& span) {
        return span.start >= 0 && span.start < span.end && span.end <= text.length();
    };
    if (!record.isValid() || !std::ranges::all_of(record.spans, isInside) || text.trimmed(text.whole()).isEmpty())
        return std::nullopt;
    for (RecordSpan& span : record.spans)
        span.text.reset();
    return record;
}

/// The first that ends after `offset`.
auto pieceAt(const std::vector<Range>& pieces, qint64 offset)
{
    return std::ranges::upper_bound(pieces, offset, {}, &Range::end);
}

/// Adds where a piece began in the text that was cut. For a piece of a piece, that is still the first text.
std::string withSourceOffset(const std::string& members, int offset)
{
    constexpr const char* key = "source_offset";
    if (members.find(key) == std::string::npos)
        return members + (members.empty() ? "\"" : ",\"") + key + "\":" + std::to_string(offset);
    Json json = parseJson('{' + members + '}');
    if (!json.is_object())
        return members;
    json[key] = integerOf(member(json, key)) + offset;
    const std::string whole = dumpJson(json);
    return whole.substr(1, whole.size() - 2);
}

} // namespace

void RecordCutter::study(const Record& record)
{
    const auto sound = record.spans.empty() ? std::nullopt : soundCopy(record);
    if (!sound)
        return;
    const Text text(fromUtf8(*sound->text));
    const std::vector<Range> pieces = cutText(text, m_cut);
    for (const RecordSpan& span : sound->spans) {
        const auto piece = pieceAt(pieces, span.start);
        if (piece == pieces.end() || span.start < piece->start || span.end > piece->end)
            m_crossing[qHash(text.string())].push_back({int(span.start), int(span.end)});
    }
}

std::vector<Range> RecordCutter::piecesOf(const Text& text)
{
    const std::vector<Range> natural = cutText(text, m_cut);
    std::vector<Range> ranges = natural;
    std::ranges::copy_if(m_crossing.value(qHash(text.string())), std::back_inserter(ranges),
                         [&](Range span) { return span.end <= text.length(); });
    std::ranges::sort(ranges, {}, &Range::start);
    std::vector<Range> pieces;
    for (const Range range : ranges) {
        if (!pieces.empty() && range.start < pieces.back().end)
            pieces.back().end = std::max(pieces.back().end, range.end);
        else
            pieces.push_back(range);
    }
    for (size_t i = 1; i < natural.size(); ++i)
        m_sparedCuts += pieceAt(pieces, natural[i - 1].start) == pieceAt(pieces, natural[i].start);
    return pieces;
}

void RecordCutter::cut(Record& record, const std::function<void(Record&)>& give)
{
    m_documents += record.sameDocument ? 0 : 1;
    if (record.reply && record.annotation.state == State::Untouched)
        record.reject(tr("A reply cannot be cut before its spans are placed."),
                      tr("Convert the file first, and cut the result."));
    std::optional<Record> whole = soundCopy(record);
    if (!whole)
        return give(record);

    const Text text(fromUtf8(*std::exchange(whole->text, {})));
    const std::vector<Range> pieces = piecesOf(text);
    std::vector<std::vector<RecordSpan>> spans(pieces.size());
    for (RecordSpan& span : std::exchange(whole->spans, {})) {
        const auto piece = pieceAt(pieces, span.start);
        if (piece == pieces.end() || span.start < piece->start || span.end > piece->end)
            throw Error(Error::BadInput, tr("The file has changed while it was read. Try again."));
        span.start -= piece->start;
        span.end -= piece->start;
        spans[piece - pieces.begin()].push_back(std::move(span));
    }

    // The pieces of a source's layers find each other by their ids.
    whole->looseName = whole->looseName || whole->name.empty();
    const std::string name = whole->name.empty() ? m_fileName + ':' + std::to_string(m_documents) : whole->name;
    whole->name = name;
    whole->group = whole->group.empty() ? name : whole->group;
    for (size_t i = 0; i < pieces.size(); ++i) {
        Record piece = *whole;
        piece.text = text.slice(pieces[i]).toStdString();
        piece.spans = std::move(spans[i]);
        if (pieces.size() > 1) {
            piece.name += (name.find('#') == std::string::npos ? '#' : '.') + std::to_string(i + 1);
            piece.numericName = piece.sameDocument = false;
        }
        if (pieces[i] != text.whole())
            piece.extra = withSourceOffset(piece.extra, pieces[i].start);
        give(piece);
        // What is said of the record as a whole is said once.
        whole->problems.clear();
        whole->annotation.droppedCount = 0;
        if (whole->annotation.state != State::Failed)
            whole->annotation.remarks.clear();
    }
}

} // namespace spanbench
