#include "core/formats/read/RowMapper.h"

#include "core/formats/read/Tokens.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace spanbench {

namespace {

/// The usual names of a document's fields, the likeliest first.
namespace rowKeys {
const QByteArrayList id{"doc_id", "id", "uid", "docid", "document_id", "doc_key"};
const QByteArrayList text{"doc_text", "generated_text", "text",        "full_text", "data",
                          "sentence", "content",        "document",    "body",      "source_text",
                          "raw_text", "originaltext",   "textcontent", "text_a"};
const QByteArrayList tokens{"tokens", "words", "tokenized_text", "token"};
const QByteArrayList tags{"ner_tags", "tags"};
/// These hold tags only if their values look so.
const QByteArrayList maybeTags{"labels",  "label",       "ner",      "tag",   "ner_labels",
                               "ner_tag", "word_labels", "entities", "target"};
const QByteArrayList spans{"annotations", "pii_spans", "spans", "entities", "ents", "pii"};
/// These hold spans only if their values are lists or objects.
const QByteArrayList maybeSpans{"ner",
                                "extractions",
                                "annotation",
                                "mentions",
                                "entity_mentions",
                                "named_entities",
                                "entity_spans",
                                "entity_list",
                                "privacy_mask",
                                "textsegmentannotations"};
const QByteArrayList label{"label", "labels"};
const QByteArrayList labelOfSpan{"label",        "type",     "tag",   "entity_type", "entity_label",
                                 "entity_group", "category", "class", "entity"};
} // namespace rowKeys

/// Between the tokens, and between the tags, of PaddleNLP's tables.
constexpr QChar paddleSeparator(2);

bool hasOneOf(const Json& row, const QByteArrayList& keys)
{
    return std::ranges::any_of(keys, [&](const QByteArray& key) { return row.contains(viewOf(key)); });
}

/// The words of a list, or of a cell that has spaces or `also` between them. Nothing if it holds structures.
QStringList wordsOf(const Json& value, QChar also = u' ')
{
    const Json list = structureInCell(value);
    if (!list.is_array())
        return stringOf(list)
            .replace(also, u' ')
            .replace(paddleSeparator, u' ')
            .simplified()
            .split(u' ', Qt::SkipEmptyParts);
    QStringList words;
    for (const Json& item : list) {
        if (item.is_structured())
            return {};
        words << scalarOf(item);
    }
    return words;
}

bool areSurelyTags(const QStringList& words)
{
    const auto isTelling = [](const QString& tag) { return tag == u"O" || tag.startsWith(u"B-"); };
    return std::ranges::all_of(words, isPrefixedTag) && std::ranges::any_of(words, isTelling);
}

} // namespace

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
    Json tokens = structureInCell(take(row, "tokens", rowKeys::tokens));
    if (const Json list = tokens.is_null() ? structureInCell(text) : Json();
        list.is_array() && wordsOf(list).size() > (text.is_string() ? 1 : 0) && list[0].is_string())
        tokens = list;
    else if (tokens.is_null() && stringOf(text).count(paddleSeparator) > 1)
        tokens = text;
    else if (text.is_string() || text.is_number())
        record.text = scalarOf(text).toStdString();

    const Json tags = takeTags(row, tokens, record);
    addTokens(tokens, tags, mapped);
    m_rowIsSpan = false;
    if (!tags.is_null() && (record.tokenised || !mapped.tokens.empty()))
        addTags(tags, mapped);
    else if (!(m_rowIsSpan = takeSpanOfRow(row, mapped)))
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

/// The field with a tag for each token, if there is one.
Json RowMapper::takeTags(Json& row, const Json& tokens, const Record& record)
{
    // "tags" may be parts of speech, beside the entities' tags under another key.
    const auto holdsTags = [](const Json& value) { return value.is_array() && areSurelyTags(wordsOf(value)); };
    const bool outranked = !tokens.is_null() && !row.contains("ner_tags") && !holdsTags(member(row, "tags")) &&
                           std::ranges::any_of(rowKeys::maybeTags, [&](const QByteArray& key) {
                               return holdsTags(member(row, key.constData()));
                           });
    if (m_context.options().fields.contains(u"tags"_s) || (hasOneOf(row, rowKeys::tags) && !outranked))
        return take(row, "tags", rowKeys::tags);
    if (m_context.options().fields.contains(u"spans"_s) || m_context.options().fields.contains(u"label"_s) ||
        hasOneOf(row, spanKeys::start))
        return {};
    const bool hasSpans = std::ranges::any_of(rowKeys::spans, [&](const QByteArray& key) {
        return !rowKeys::maybeTags.contains(key) && row.contains(viewOf(key));
    });
    std::optional<qsizetype> count;
    QByteArray found;
    if (hasSpans)
        return {};
    for (const auto& [name, value] : row.items()) {
        const QByteArray key = QByteArray::fromStdString(name);
        const bool usual = rowKeys::maybeTags.contains(key);
        QStringList words = usual || !tokens.is_null() ? wordsOf(value, u',') : QStringList();
        if (words.isEmpty())
            continue;
        if (!count)
            count = tokens.is_null() ? wordsOf(record.text.value_or("")).size() : wordsOf(tokens).size();
        const bool fits = words.size() == *count;
        // Labels of a whole document do not repeat, and are seldom as many as its words.
        const bool asBefore = m_context.summary().fieldsInUse.value(u"tags"_s) == QLatin1StringView(key);
        if (areSurelyTags(words)
                ? fits || (usual && words.size() > 1)
                : usual && fits &&
                      (asBefore || words.contains(u"O") ||
                       (key != "entities" &&
                        (structureInCell(value).is_array() || std::ranges::all_of(words, isNumberedTag)) &&
                        words.removeDuplicates() > 0)))
            found = found.isEmpty() || usual ? key : found;
    }
    return found.isEmpty() ? Json() : take(row, "tags", {found});
}

/// Finds the tokens in the text, or makes the text of them.
void RowMapper::addTokens(const Json& tokens, const Json& tags, RowRecord& mapped)
{
    Record& record = mapped.record;
    const QStringList words = wordsOf(tokens);
    if (tokens.is_string() && stringOf(tokens).trimmed().startsWith(u'[') && stringOf(tokens).trimmed().endsWith(u']'))
        return record.reject(tr("The tokens are neither JSON nor a Python literal: %1").arg(excerpt(stringOf(tokens))),
                             tr("Mend that cell."));
    if (!words.isEmpty()) {
        TokenText joined = alignTokens(Text(fromUtf8(record.text.value_or(""))), words);
        // "sentence" or "document" may hold a number or a file's name.
        if (record.text && !tags.is_null() &&
            2 * std::ranges::count_if(joined.tokens, &Range::isEmpty) > words.size()) {
            m_context.note(tr("Records whose “%2” is not the text of their tokens, and was left out: %1.")
                               .replace(u"%2"_s, m_context.summary().fieldsInUse.value(u"text"_s)),
                           record.line);
            record.text.reset();
        }
        if (!record.text)
            joined = joinTokens(words, isUnspaced(words));
        record.tokenised = !record.text || !tags.is_null();
        record.text = joined.text.string().toStdString();
        mapped.tokens = std::move(joined.tokens);
    } else if (const QStringList names = wordsOf(tags, u','); record.text && !names.isEmpty()) {
        // Without a list of tokens, the tags are of the words between spaces, or of the characters.
        const Text text(fromUtf8(*record.text));
        std::vector<Range> own = wordsBetweenSpaces(text);
        if (std::ssize(own) != names.size() && text.length() == names.size()) {
            own.clear();
            for (int offset = 0; offset < text.length(); ++offset)
                own.push_back({offset, offset + 1});
        }
        // "tags" may also be a document's topics.
        if (areSurelyTags(names) ||
            (std::ssize(own) == names.size() &&
             (names.contains(u"O") || QStringList(names).removeDuplicates() > 0 || !m_outsideTag.isEmpty())))
            mapped.tokens = std::move(own);
    }
}

void RowMapper::addTags(const Json& tags, RowRecord& mapped)
{
    Record& record = mapped.record;
    record.annotation.state = State::Finished;
    QStringList names = wordsOf(tags, u',');

    if (!names.isEmpty() && std::ranges::all_of(names, isNumberedTag) &&
        (m_outsideTag != u"0" || !m_tagNames.isEmpty())) {
        m_context.summary().hasNumberedTags = true;
        if (m_tagNames.isEmpty())
            refuseNumberedTags(m_context, record.line);
        for (QString& name : names)
            name = nameOfTag(name, m_tagNames);
        if (names.contains(QString()))
            return record.reject(tr("A tag is a number that stands for no known label."),
                                 tr("Give a name for each number, from 0 (--tag-names)."));
    }
    if (names.size() != std::ssize(mapped.tokens))
        return record.reject(tr("It has %1 tokens, but %2 tags.").arg(mapped.tokens.size()).arg(names.size()),
                             tr("Give each token one tag."));
    if (m_outsideTag != u"O" && names.contains(outsideTagAmong(names)))
        m_outsideTag = outsideTagAmong(names);
    for (QString& name : names) {
        name = name.trimmed();
        if (name == m_outsideTag && name != u"O")
            m_context.note(tr("The tag “%1” was read as outside any span.").arg(name));
        name = name == m_outsideTag || name.isEmpty() || name == u"_" ? u"O"_s : name;
    }
    TaggedSpans found = spansOfTags(mapped.tokens, names);
    if (found.lost > 0)
        m_context.note(tr("Spans left out because their tokens are not in the text: %1."), record.line, found.lost);
    record.spans = std::move(found.spans);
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
