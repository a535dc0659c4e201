#include "core/formats/read/RowKeys.h"
#include "core/formats/read/RowMapper.h"
#include "core/formats/read/Tokens.h"

#include <algorithm>

namespace spanbench {

namespace {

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

/// Takes the text, or the tokens that stand in its place.
Json RowMapper::takeTokens(Json& row, const Json& text, Record& record)
{
    Json tokens = structureInCell(take(row, "tokens", rowKeys::tokens));
    if (const Json list = tokens.is_null() ? structureInCell(text) : Json();
        list.is_array() && wordsOf(list).size() > (text.is_string() ? 1 : 0) && list[0].is_string())
        tokens = list;
    else if (tokens.is_null() && stringOf(text).count(paddleSeparator) > 1)
        tokens = text;
    else if (text.is_string() || text.is_number())
        record.text = scalarOf(text).toStdString();
    return tokens;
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

} // namespace spanbench
