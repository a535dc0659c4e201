#include "core/formats/read/Rows.h"

#include "core/formats/JsonSplitter.h"
#include "core/formats/read/Readers.h"
#include "core/formats/read/Tokens.h"

#include <algorithm>

namespace spanbench {

namespace {

Json takeAny(Json& object, std::initializer_list<const char*> keys, std::string* used = nullptr)
{
    for (const char* key : keys) {
        if (const auto found = object.find(key); found != object.end()) {
            Json value = std::move(*found);
            object.erase(found);
            if (used)
                *used = key;
            return value;
        }
    }
    return {};
}

std::string membersOf(const Json& object)
{
    const std::string text = dumpJson(object);
    return text.substr(1, text.size() - 2);
}

std::optional<qint64> wholeNumber(const Json& value)
{
    constexpr qint64 none = std::numeric_limits<qint64>::min();
    const qint64 number = integerOf(value, none);
    return number != none && double(number) == scalarOf(value).toDouble() ? std::optional(number) : std::nullopt;
}

void addSpan(Json item, Record& record)
{
    const auto start =
        wholeNumber(takeAny(item, {"start_idx", "start_offset", "start", "start_char", "begin", "from"}));
    auto end = wholeNumber(takeAny(item, {"end_idx", "end_offset", "end", "end_char", "to"}));
    const Json label =
        takeAny(item, {"label", "labels", "type", "entity_type", "entity_group", "entity", "tag", "category"});
    const Json quote = takeAny(item, {"text", "value", "text_span"});
    const Json confidence = takeAny(item, {"confidence", "score"});
    if (start && !end && quote.is_string())
        end = *start + Text(stringOf(quote)).length();
    const Json labels = label.is_array() ? label : Json::array({label});
    if (!start || !end || labels.empty() || scalarOf(labels[0]).trimmed().isEmpty())
        return record.reject(tr("A span lacks its start, its end or its label, or an offset is no whole number."),
                             tr("Give it as [start, end, label], or as an object with those keys."));
    for (const char* key : {"id", "token_start", "token_end"})
        item.erase(key);
    bool isNumber = false;
    const double chance = scalarOf(confidence).replace(u',', u'.').toDouble(&isNumber);
    for (const Json& name : labels)
        record.spans.push_back({*start, *end, scalarOf(name).toStdString(),
                                quote.is_null() ? std::nullopt : std::optional(scalarOf(quote).toStdString()),
                                isNumber && std::isfinite(chance) ? std::optional(chance) : std::nullopt,
                                membersOf(item)});
}

} // namespace

QString scalarOf(const Json& value)
{
    return value.is_number() ? fromUtf8(dumpJson(value)) : stringOf(value);
}

Json asRow(const Json& value)
{
    if (value.is_array() && value.size() == 2 && value[0].is_string() && value[1].is_object()) {
        Json row = asRow(value[1]);
        row["text"] = value[0];
        return row;
    }
    Json row = Json::object();
    for (auto item = value.begin(); value.is_object() && item != value.end(); ++item)
        row[fromUtf8(item.key()).trimmed().toLower().toStdString()] = *item;
    return row;
}

void forEachJsonRow(ReadContext& context, const SourceFile& file, const RowVisitor& visit)
{
    JsonSplitter splitter(context.open(file));
    while (const auto piece = splitter.next()) {
        const Json value = parseJson(*piece);
        // spaCy's training data is one array of pairs.
        const bool isList = value.is_array() && !value.empty() && value[0].is_array();
        for (const Json& each : isList ? value : Json::array({value})) {
            if (Json row = asRow(each); !row.empty()) {
                visit(row, splitter.line());
                continue;
            }
            Record record{.line = splitter.line(), .readable = false};
            explainJsonSyntax(*piece, record);
            context.give(record);
        }
    }
}

Json RowMapper::take(Json& row, const char* role, std::initializer_list<const char*> usual)
{
    const QString name = QLatin1StringView(role);
    const auto& chosen = m_context.options().fields;
    std::string used;
    const std::string own = chosen.value(name).trimmed().toLower().toStdString();
    Json value = chosen.contains(name) ? takeAny(row, {own.c_str()}, &used) : takeAny(row, usual, &used);
    if (!used.empty())
        m_context.fieldsInUse.insert(name, fromUtf8(used));
    return value;
}

Record RowMapper::map(Json row, qint64 line)
{
    for (auto item = row.begin(); item != row.end() && m_context.fields.size() < 100; ++item) {
        if (const QString key = fromUtf8(item.key()); !m_context.fields.contains(key))
            m_context.fields << key;
    }
    const Json id = take(row, "id", {"doc_id", "id", "uid", "docid", "document_id"});
    const Json text =
        take(row, "text", {"doc_text", "generated_text", "text", "data", "sentence", "content", "document", "body"});
    Record record{.line = line,
                  .name = scalarOf(id).toStdString(),
                  .numericName = id.is_number_integer(),
                  .split = scalarOf(take(row, "split", {"split"})).toStdString(),
                  .group = scalarOf(take(row, "group", {"group"})).toStdString(),
                  .looseName = true};
    if (text.is_string() || text.is_number())
        record.text = scalarOf(text).toStdString();
    const Json tokens = take(row, "tokens", {"tokens", "words"});
    const Json start = take(row, "start", {"start_idx", "start_offset", "start", "start_char", "begin"});
    m_rowIsSpan = !start.is_null();
    const Json tags = take(row, "tags", {"ner_tags", "tags"});
    if (tags.empty() != tokens.empty())
        m_context.note(tags.empty() ? tr("Records whose tokens have no tags, and were not kept: %1.")
                                    : tr("Records whose tags have no tokens, and were not kept: %1."),
                       line);
    if (!tags.is_null() && !tokens.is_null()) {
        addTokens(tokens, tags, record);
    } else if (m_rowIsSpan) {
        const Json span = {{"start", start},
                           {"end", take(row, "end", {"end_idx", "end_offset", "end", "end_char"})},
                           {"label", take(row, "label", {"label", "type", "tag"})},
                           {"confidence", takeAny(row, {"confidence"})}};
        m_textOnce = row.erase("span_text") > 0 && row.contains("annotated");
        record.annotation.state = stringOf(takeAny(row, {"annotated"})) == u"no" ? State::Untouched : State::Finished;
        if (!(scalarOf(span["start"]) + scalarOf(span["end"]) + scalarOf(span["label"])).trimmed().isEmpty())
            addSpan(span, record);
    } else {
        const Json spans = take(row, "spans", {"annotations", "pii_spans", "spans", "entities", "ents", "pii"});
        addSpans(spans.is_null() ? take(row, "label", {"label", "labels"}) : spans, record);
    }
    if (const QString answer = stringOf(member(row, "answer")); answer == u"reject" || answer == u"ignore") {
        m_context.note(tr("Records that Prodigy's user rejected or ignored count as not annotated: %1."), line);
        record.spans.clear();
        record.annotation.state = State::Untouched;
    }
    if (const Json& relations = member(row, "relations"); relations.is_array() && !relations.empty())
        m_context.note(tr("Relations are not shown or scored; they are kept as an unknown key: %1."), line,
                       std::ssize(relations));
    noteUnreadSpans(row, line);
    record.extra = membersOf(row);
    forgiveQuotes(record);
    return record;
}

void RowMapper::noteUnreadSpans(const Json& row, qint64 line)
{
    for (const char* key : {"annotations", "pii_spans", "spans", "entities", "ents", "label", "labels"}) {
        if (const Json& list = member(row, key); list.is_array() && !list.empty())
            m_context.note(
                tr("Records whose “%2” was kept as an unknown key, and not read as spans (--field spans=%2): %1.")
                    .replace(u"%2"_s, QLatin1StringView(key)),
                line);
    }
}

void RowMapper::addSpans(const Json& spans, Record& record)
{
    if (spans.is_null())
        return;
    record.annotation.state = State::Finished;
    const QString cell = scalarOf(spans).trimmed();
    if (cell.startsWith(u'[')) {
        const Json json = parseJson(cell.toStdString());
        const Json list = json.is_array() ? json : parsePythonLiteral(cell.toStdString());
        if (list.is_array())
            return addSpans(list, record);
        return record.reject(tr("The spans are neither JSON nor a Python literal: %1").arg(excerpt(cell)),
                             tr("Mend that cell."));
    }
    for (const Json& item : spans.is_array() ? spans : Json::array({spans})) {
        if (item.is_object()) {
            addSpan(asRow(item), record);
        } else if (item.is_array()) {
            if (item.size() > 3)
                m_context.note(tr("Spans of which only the start, the end and the label were read: %1."), record.line);
            addSpan(item.size() < 3 ? Json::object() : Json{{"start", item[0]}, {"end", item[1]}, {"label", item[2]}},
                    record);
        } else if (const QString name = scalarOf(item).trimmed(); !name.isEmpty()) {
            record.spans.push_back({0, codePointCount(record.text.value_or("")), name.toStdString()});
            m_context.note(tr("Labels without offsets cover their whole document: %1."), record.line);
        } else if (spans.is_array() || item.is_boolean()) {
            m_context.note(tr("Entries that are neither a span nor a label were passed over: %1."), record.line);
        }
    }
}

void RowMapper::addTokens(const Json& tokens, const Json& tags, Record& record)
{
    const auto listOf = [](const Json& value) {
        return value.is_string() ? parsePythonLiteral(value.get<std::string>()) : value;
    };
    QStringList words;
    QStringList names;
    for (const Json& token : listOf(tokens))
        words << scalarOf(token);
    for (const Json& tag : listOf(tags)) {
        const bool numbered = tag.is_number() || (wholeNumber(tag) && !m_tagNames.isEmpty());
        names << (numbered ? m_tagNames.value(integerOf(tag)) : stringOf(tag));
    }
    const TokenText joined = record.text ? alignTokens(Text(fromUtf8(*record.text)), words) : joinTokens(words, false);
    record.text = joined.text.string().toStdString();
    record.tokenised = true;
    record.annotation.state = State::Finished;
    if (names.size() != words.size())
        record.reject(tr("It has %1 tokens, but %2 tags.").arg(words.size()).arg(names.size()),
                      tr("Give each token one tag."));
    else if (names.contains(QString()))
        record.reject(tr("A tag is a number that stands for no known label."),
                      tr("Write the tags as strings, or choose the format FiNER-139 (--from finer)."));
    if (!record.isValid())
        return;
    TaggedSpans found = spansOfTags(joined.tokens, names);
    if (found.lost > 0)
        m_context.note(tr("Spans left out because their tokens are not in the text: %1."), record.line, found.lost);
    record.spans = std::move(found.spans);
}

void RowMapper::add(Json row, qint64 line)
{
    Record record = map(std::move(row), line);
    const bool blank = record.text.value_or("").empty();
    if (m_rowIsSpan && m_gathered && record.name == m_gathered->name &&
        (blank ||
         (record.text == m_gathered->text && !record.spans.empty() && !m_gathered->spans.empty() && !m_textOnce))) {
        if (!blank && record.extra != m_gathered->extra)
            m_context.note(tr("A document keeps the other columns of its first row. Later rows that differ there: %1."),
                           line);
        std::ranges::move(record.spans, std::back_inserter(m_gathered->spans));
        std::ranges::move(record.problems, std::back_inserter(m_gathered->problems));
        return;
    }
    flush();
    m_gathered = std::move(record);
}

void RowMapper::flush()
{
    if (auto record = std::exchange(m_gathered, {}))
        m_context.give(*record);
}

void forgiveQuotes(Record& record)
{
    if (std::ranges::none_of(record.spans, [](const RecordSpan& span) { return span.text.has_value(); }))
        return;
    const Text text(fromUtf8(record.text.value_or("")));
    const auto loose = [](QString quote) { return quote.replace(u"\\n"_s, u" "_s).simplified().toCaseFolded(); };
    for (RecordSpan& span : record.spans) {
        if (span.text && span.start >= 0 && span.start < span.end && span.end <= text.length() &&
            loose(text.slice({int(span.start), int(span.end)})) == loose(fromUtf8(*span.text)))
            span.text.reset();
    }
}

void readJsonRows(ReadContext& context, const SourceFile& file)
{
    RowMapper mapper(context);
    forEachJsonRow(context, file, [&](Json& row, qint64 line) { mapper.add(std::move(row), line); });
    mapper.flush();
}

} // namespace spanbench
