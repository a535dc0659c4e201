#include "core/formats/read/RowMapper.h"

#include "core/formats/read/RowKeys.h"
#include "core/formats/read/Tokens.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace spanbench {

bool hasKeyForSpans(const Json& row)
{
    return hasOneOf(row, rowKeys::spans + rowKeys::label);
}

bool isColumnForQuotes(const std::string& name)
{
    return name != "name" && name != "value" &&
           (spanKeys::quote.contains(name.c_str()) || mayNameQuote(fromUtf8(name)));
}

RowMapper::RowMapper(ReadContext& context, std::function<void(Record&)> sink)
    : m_context(context), m_sink(std::move(sink)), m_offsets(context), m_tagNames(context.options().tagNames)
{
    if (!m_sink)
        m_sink = [&context](Record& record) { context.give(record); };
}

Record& RowMapper::add(Json row, qint64 line)
{
    constexpr size_t batchBytes = 4 << 20;
    RowRecord mapped = map(std::move(row), line);
    Record& record = mapped.record;
    const bool blank = !record.text || record.text->empty();
    const auto hasSpans = [](const RowRecord& each) { return !each.given.empty() || !each.quotes.empty(); };
    if (RowRecord* last = m_batch.empty() ? nullptr : &m_batch.back();
        m_rowIsSpan && last && record.name == last->record.name &&
        (blank || (record.text == last->record.text && hasSpans(mapped) && hasSpans(*last) && !m_textOnce))) {
        if (!blank && record.extra != last->record.extra)
            m_context.note(tr("A document keeps the other columns of its first row. Later rows that differ there: %1."),
                           line);
        std::ranges::move(mapped.given, std::back_inserter(last->given));
        std::ranges::move(mapped.quotes, std::back_inserter(last->quotes));
        std::ranges::move(record.spans, std::back_inserter(last->record.spans));
        std::ranges::move(record.problems, std::back_inserter(last->record.problems));
        return last->record;
    }
    if (m_batchBytes > batchBytes)
        flush();
    m_batchBytes += sizeof mapped + (blank ? 0 : record.text->size()) + record.extra.size();
    return m_batch.emplace_back(std::move(mapped)).record;
}

void RowMapper::flush()
{
    m_batchBytes = 0;
    std::vector<RowRecord> batch = std::exchange(m_batch, {});
    m_offsets.settle(batch);
    for (RowRecord& row : batch) {
        placeQuotes(row, m_context);
        m_sink(row.record);
    }
}

Json RowMapper::take(Json& row, const char* role, const QByteArrayList& usual)
{
    const QString name = QLatin1StringView(role);
    const auto& chosen = m_context.options().fields;
    QByteArray used;
    Json value =
        takeAny(row, chosen.contains(name) ? QByteArrayList{chosen[name].trimmed().toLower().toUtf8()} : usual, &used);
    if (!used.isEmpty())
        m_context.summary().fieldsInUse.insert(name, QString::fromUtf8(used));
    return value;
}

RowRecord RowMapper::map(Json row, qint64 line)
{
    QStringList& fields = m_context.summary().fields;
    for (auto item = row.begin(); item != row.end() && fields.size() < 100; ++item) {
        if (const QString key = fromUtf8(item.key()); !fields.contains(key))
            fields << key;
    }
    // DyGIE has a list of tokens and one of spans for each sentence, and counts tokens through the document.
    if (const Json& sentences = member(row, "sentences");
        row.contains("doc_key") && sentences.is_array() && member(row, "ner").is_array()) {
        const Json nested = {{"tokenized_text", takeAny(row, {"sentences"})}, {"ner", takeAny(row, {"ner"})}};
        for (const auto& [key, lists] : nested.items()) {
            Json& flat = row[key] = Json::array();
            for (const Json& list : lists)
                std::ranges::copy(list, std::back_inserter(flat));
        }
    }
    // GLiNER's spans name their first and their last token.
    if (row.contains("tokenized_text"))
        m_offsets.expect({OffsetUnit::Tokens, true});
    const Json id = take(row, "id", rowKeys::id);
    const Json text = takeText(row);
    RowRecord mapped{{.line = line,
                      .name = scalarOf(id).toStdString(),
                      .numericName = id.is_number_integer(),
                      .split = scalarOf(take(row, "split", {"split"})).toStdString(),
                      .group = scalarOf(take(row, "group", {"group"})).toStdString(),
                      .looseName = true}};
    Record& record = mapped.record;
    const Json tokens = takeTokens(row, text, record);
    const Json tags = takeTags(row, tokens, record);
    addTokens(tokens, tags, mapped);
    const bool isTagged = !tags.is_null() && (record.tokenised || !mapped.tokens.empty());
    m_rowIsSpan = !isTagged && takeSpanOfRow(row, mapped);
    if (isTagged)
        addTags(tags, mapped);
    else if (!m_rowIsSpan)
        takeSpans(row, mapped);
    if (!tags.empty() && mapped.tokens.empty())
        m_context.note(tr("Records whose tags have no tokens, and were not kept: %1."), line);
    if (tags.is_null() && !tokens.empty() && !record.tokenised)
        m_context.note(tr("Records whose tokens have no tags, and were not kept: %1."), line);

    if (const QString answer = stringOf(member(row, "answer")); answer == u"reject" || answer == u"ignore") {
        m_context.note(tr("Records that Prodigy's user rejected or ignored count as not annotated: %1."), line);
        record.spans.clear();
        mapped.given.clear();
        mapped.quotes.clear();
        record.annotation.state = State::Untouched;
    }
    noteWhatIsNotRead(row, line);
    record.extra = membersOf(row);
    return mapped;
}

Json RowMapper::takeText(Json& row)
{
    // In a table with a row for each span, "text" may be the span's, beside the document's "sentence".
    if (const QString quote = stringOf(member(row, "text"));
        !quote.isEmpty() && hasOneOf(row, spanKeys::start) && !m_context.options().fields.contains(u"text"_s)) {
        for (const char* key : {"sentence", "content", "context", "document"}) {
            if (const QString whole = stringOf(member(row, key)); whole.size() > quote.size() && whole.contains(quote))
                return take(row, "text", {key});
        }
    }
    return take(row, "text", rowKeys::text);
}

/// For a table with a row for each span. False if the row is not of that kind.
bool RowMapper::takeSpanOfRow(Json& row, RowRecord& mapped)
{
    Record& record = mapped.record;
    const auto& chosen = m_context.options().fields;
    // Beside a list of spans, "start" is something else, such as a time.
    const auto holdsList = [&](const QByteArray& key) {
        return structureInCell(member(row, key.constData())).is_structured();
    };
    if (!chosen.contains(u"start"_s) &&
        (std::ranges::any_of(rowKeys::spans, holdsList) || looksLikeSpans(member(row, "label"))))
        return false;
    // Subtitles and transcripts start and end at times, and "from" may be who wrote the text.
    const auto isTime = [&](const char* key) {
        static const QRegularExpression time(uR"(^\d+(:\d\d|\.\d*[1-9]))"_s);
        return scalarOf(member(row, key)).contains(time);
    };
    m_startsAreTimes = m_startsAreTimes || (m_batch.empty() && (isTime("start") || isTime("end")));
    const bool noOffsets = m_startsAreTimes || (row.contains("from") && !isNumberedTag(scalarOf(row["from"])));
    const Json start = take(row, "start", noOffsets ? QByteArrayList() : spanKeys::start);
    Json span = Json::object();
    for (const auto& [key, value] : row.items()) {
        if (value.is_string() && (start.is_null() ? key == m_quoteColumn : isColumnForQuotes(key)))
            span[key] = value;
    }
    if (start.is_null() && (span.empty() || chosen.contains(u"start"_s) ||
                            !std::ranges::any_of(rowKeys::labelOfSpan, [&](const QByteArray& key) {
                                return !span.contains(viewOf(key)) && member(row, key.constData()).is_string();
                            })))
        return false;

    if (start.is_null())
        m_context.note(tr("“%1” was read as each span's text. If the labels are for whole documents, say that spans "
                          "have no start (--field start=).")
                           .arg(excerpt(fromUtf8(span.begin().key()))));
    m_textOnce = row.contains("span_text") && row.contains("annotated");
    const Json label = take(row, "label", rowKeys::labelOfSpan);
    const Json quoted = span;
    for (const auto& [key, value] : quoted.items()) {
        // It was the label.
        if (row.erase(key) == 0)
            span.erase(key);
    }
    span.update({{"start", start},
                 {"end", take(row, "end", spanKeys::end)},
                 {"label", m_textOnce || !label.is_string() ? label : Json(stringOf(label).trimmed())},
                 {"confidence", takeAny(row, {"confidence"})}});
    record.annotation.state = stringOf(takeAny(row, {"annotated"})) == u"no" ? State::Untouched : State::Finished;
    if (!(scalarOf(span["start"]) + scalarOf(span["end"]) + scalarOf(span["label"])).trimmed().isEmpty())
        addSpans(span, false, mapped, m_context);
    // Any other cell may quote the span too.
    for (GivenSpan& given : mapped.given) {
        for (const auto& [key, value] : row.items()) {
            if (const QString cell = stringOf(value).trimmed(); !cell.isEmpty() && given.strings.size() < 20)
                given.strings.emplace_back(fromUtf8(key), cell);
        }
    }
    return true;
}

void RowMapper::takeSpans(Json& row, RowRecord& mapped)
{
    QByteArrayList keys = rowKeys::spans;
    std::ranges::copy_if(rowKeys::maybeSpans, std::back_inserter(keys), [&](const QByteArray& key) {
        return structureInCell(member(row, key.constData())).is_structured();
    });
    Json spans = take(row, "spans", keys);
    const bool isLabel = spans.is_null();
    if (isLabel)
        spans = take(row, "label", rowKeys::label);
    if (spans.is_null())
        return;
    mapped.record.annotation.state = State::Finished;
    addSpans(spans, isLabel, mapped, m_context);
    if (!spans.is_object() || !member(row, "ents").is_array())
        return;
    // spaCy's Doc.to_json() has groups of spans beside its entities, and often the same ones in both.
    QSet<QString> seen;
    addSpans(takeAny(row, {"ents"}), false, mapped, m_context);
    std::erase_if(mapped.given, [&](const GivenSpan& given) {
        const qsizetype before = seen.size();
        seen << u"%1 %2 "_s.arg(given.span.start).arg(given.span.end) + fromUtf8(given.span.label);
        return seen.size() == before;
    });
}

void RowMapper::noteWhatIsNotRead(const Json& row, qint64 line)
{
    for (const auto& [key, value] : row.items()) {
        const bool isList = value.is_array() && !value.empty();
        if (key == "relations" && isList)
            m_context.note(tr("Relations are not shown or scored; they are kept as an unknown key: %1."), line,
                           std::ssize(value));
        if ((isList && (rowKeys::spans + rowKeys::label).contains(key.c_str())) || looksLikeSpans(value)) {
            m_context.summary().hasUnreadSpans = true;
            m_context.note(
                tr("Records whose “%2” was kept as an unknown key, and not read as spans (--field spans=%2): %1.")
                    .replace(u"%2"_s, excerpt(fromUtf8(key))),
                line);
        }
    }
}

} // namespace spanbench
