#include "core/formats/read/RowSpans.h"

#include "core/formats/read/RowKeys.h"
#include "core/formats/read/Rows.h"
#include "core/formats/read/Tokens.h"

#include <QRegularExpression>

#include <algorithm>

namespace spanbench {

namespace {

std::optional<qint64> wholeNumber(const Json& value)
{
    constexpr qint64 none = std::numeric_limits<qint64>::min();
    const qint64 number = integerOf(value, none);
    return number != none && double(number) == scalarOf(value).toDouble() ? std::optional(number) : std::nullopt;
}

bool isPairOfNumbers(const Json& value)
{
    return value.is_array() && value.size() == 2 && wholeNumber(value[0]) && wholeNumber(value[1]);
}

class SpanShapes {
public:
    SpanShapes(RowRecord& row, ReadContext& context, bool namesAreLabels)
        : m_row(row), m_record(row.record), m_context(context), m_namesAreLabels(namesAreLabels)
    {
    }

    /// `label` is the key under which the spans stand, and holds for those that have none of their own.
    void addList(const Json& spans, const QString& label = {})
    {
        for (const Json& item :
             spans.is_array() && !(isPairOfNumbers(spans) && !label.isEmpty()) ? spans : Json::array({spans})) {
            if (item.is_object())
                addObject(item, label);
            else if (item.is_array())
                addTuple(item, label);
            else if (const QString name = scalarOf(item).trimmed(); !name.isEmpty())
                addName(name, label);
            else if (label.isEmpty() && (spans.is_array() || item.is_boolean()))
                m_context.note(tr("Entries that are neither a span nor a label were passed over: %1."), m_record.line);
        }
    }

    /// "PER: Osk | LOC: Ildra", or "Osk (PER); Ildra (LOC)". False if it is not of that form.
    bool addListInWords(const QString& cell)
    {
        static const QRegularExpression labelFirst(
            uR"(\s*+([\p{L}_][\w -]{0,40}+)\s*+:\s*+(.+?)\s*+(?:[|;\n]|,(?=\s*\p{Lu}[\p{Lu}_]+:)|\z))"_s);
        static const QRegularExpression labelLast(
            uR"(\s*+([^()]++)\(([\p{L}_][\w -]{0,40})\)\s*+(?:[|;,]|\z|(?<=\n)))"_s);
        for (const auto& [pattern, labelGroup] : {std::pair(&labelFirst, 1), std::pair(&labelLast, 2)}) {
            std::vector<RecordSpan> quotes;
            qsizetype done = 0;
            for (QRegularExpressionMatch match;
                 (match = pattern->match(cell, done, QRegularExpression::NormalMatch,
                                         QRegularExpression::AnchorAtOffsetMatchOption |
                                             QRegularExpression::DontCheckSubjectStringMatchOption))
                     .hasMatch();
                 done = match.capturedEnd())
                quotes.push_back({.label = match.captured(labelGroup).trimmed().toStdString(),
                                  .text = match.captured(3 - labelGroup).trimmed().toStdString()});
            // A label for the whole document may have a colon or brackets too.
            if (done == cell.size() && !quotes.empty() &&
                (!m_namesAreLabels || (cell.contains(u' ') && fromUtf8(quotes.front().label).isUpper() &&
                                       isInText(fromUtf8(*quotes.front().text))))) {
                std::ranges::move(quotes, std::back_inserter(m_row.quotes));
                return true;
            }
        }
        return false;
    }

private:
    bool isInText(const QString& quote)
    {
        m_searched += qint64(m_record.text ? m_record.text->size() : 0);
        return m_searched < mostSearched && m_record.text &&
               m_record.text->find(quote.toStdString()) != std::string::npos;
    }

    void addName(const QString& name, const QString& label)
    {
        if (!label.isEmpty())
            return addSpan({{"text", name}}, label);
        if (!m_namesAreLabels && isInText(name)) {
            m_context.note(tr("Quotes without a label got the label “Entity”: %1."), m_record.line);
            return addSpan({{"text", name}}, unnamedLabel);
        }
        m_record.spans.push_back({0, codePointCount(m_record.text.value_or("")), name.toStdString()});
        m_context.note(tr("Labels without offsets cover their whole document: %1."), m_record.line);
    }

    /// Two numbers with a label and perhaps a quote, or a quote with a label, in any order.
    void addTuple(const Json& tuple, const QString& label)
    {
        Json span = Json::object();
        QStringList words;
        for (size_t i = 0; i < tuple.size(); ++i) {
            if (span.empty() && i + 1 < tuple.size() && wholeNumber(tuple[i]) && wholeNumber(tuple[i + 1])) {
                span = {{"start", tuple[i]}, {"end", tuple[i + 1]}};
                ++i;
            } else {
                words << scalarOf(tuple[i]);
            }
        }
        const auto isQuote = [&](const QString& word) {
            if (span.empty())
                return isInText(word);
            const double over =
                double(word.size()) - (double(integerOf(span["end"])) - double(integerOf(span["start"])));
            return (over == 0 || over == 1) && isInText(word);
        };
        if (words.size() == 2 && (isQuote(words[0]) || isQuote(words[1]) || span.empty())) {
            const bool quoteIsLast = span.empty() ? !isQuote(words[0]) && isQuote(words[1])
                                                  : isQuote(words[1]) && (!isQuote(words[0]) || !tuple[0].is_string());
            span["text"] = words.takeAt(quoteIsLast ? 1 : 0);
        } else if (words.size() > 1) {
            m_context.note(tr("Spans of which only the start, the end and the label were read: %1."), m_record.line);
        }
        addSpan(std::move(span), words.value(0, label));
    }

    void addObject(const Json& object, const QString& label)
    {
        Json span = asRow(object);
        const auto holdsText = [&](const auto& item) {
            return item.value().is_string() && spanKeys::label.contains(item.key().c_str());
        };
        const auto items = span.items();
        if (std::ranges::any_of(spanKeys::start,
                                [&](const QByteArray& key) { return member(span, key.constData()).is_array(); }))
            addColumns(span, label);
        else if (hasOneOf(span, spanKeys::start) || std::any_of(items.begin(), items.end(), holdsText) ||
                 (span.contains("points") && span.contains("label")) ||
                 (!label.isEmpty() && hasOneOf(span, spanKeys::quote)))
            addSpan(std::move(span), label);
        else
            addKeyed(object, label);
    }

    /// {"start": [0, 9], "end": [3, 14], "label": ["PER", "LOC"]}, as Hugging Face stores a list of objects.
    void addColumns(const Json& columns, const QString& label)
    {
        std::vector<Json> spans;
        for (const auto& [key, values] : columns.items()) {
            spans.resize(std::max(spans.size(), values.is_array() ? values.size() : 0));
            for (size_t i = 0; values.is_array() && i < values.size(); ++i)
                spans[i][key] = values[i];
        }
        for (Json& span : spans)
            addSpan(std::move(span), label);
    }

    /// Keyed by label, or by quote. CLUENER has both, the quotes inside the labels.
    void addKeyed(const Json& object, const QString& label)
    {
        for (const char* key : {"annotations", "entities", "spans"}) {
            if (label.isEmpty() && member(object, key).is_structured())
                return addList(object[key]);
        }
        for (const auto& [name, value] : object.items()) {
            const QString key = fromUtf8(name);
            if (!label.isEmpty())
                addSpan({{"text", key}, {"offsets", value}}, label);
            else if (value.is_string() && !isInText(stringOf(value)) && isInText(key))
                addSpan({{"text", key}}, stringOf(value));
            else if (value.is_number() || value.is_boolean() || key.isEmpty())
                addSpan(Json::object(), {});
            else
                addList(value, key);
        }
    }

    void addSpan(Json item, const QString& outerLabel)
    {
        for (const QByteArray& key : hasOneOf(item, spanKeys::start) ? QByteArrayList() : spanKeys::place) {
            if (!member(item, key.constData()).is_structured())
                continue;
            const Json places = takeAny(item, {key});
            const Json quotes = member(item, "text");
            size_t count = 0;
            for (const Json& place : places.is_object() || isPairOfNumbers(places) ? Json::array({places}) : places) {
                Json each = item;
                each.update(isPairOfNumbers(place) ? Json{{"start", place[0]}, {"end", place[1]}} : asRow(place));
                if (quotes.is_array())
                    each["text"] = count < quotes.size() ? quotes[count] : Json();
                addFlatSpan(std::move(each), outerLabel);
                ++count;
            }
            if (count > 0)
                return;
        }
        addFlatSpan(std::move(item), outerLabel);
    }

    void addFlatSpan(Json item, const QString& outerLabel)
    {
        const Json givenStart = takeAny(item, spanKeys::start);
        const Json givenEnd = takeAny(item, spanKeys::end);
        const Json label = takeAny(item, spanKeys::label);
        const Json confidence = takeAny(item, {"confidence", "score"});
        Json quote = takeAny(item, spanKeys::quote);
        const auto start =
            wholeNumber(givenStart.is_null() && item.contains("length") ? takeAny(item, {"offset"}) : givenStart);
        auto end = wholeNumber(givenEnd);
        if (const auto length = start && !end ? wholeNumber(takeAny(item, {"length"})) : std::nullopt)
            end = std::clamp<qint64>(*start, -1, 1LL << 40) + std::clamp<qint64>(*length, -1, 1LL << 40);
        if (isLeftOut(item, start.has_value(), quote))
            return;
        for (const char* key : {"id", "token_start", "token_end"})
            item.erase(key);
        // spaCy writes it even where it is empty.
        if (member(item, "kb_id") == Json(""))
            item.erase("kb_id");

        GivenSpan given;
        for (const auto& [key, value] : item.items()) {
            if (const QString string = stringOf(value).trimmed(); !string.isEmpty() && given.strings.size() < 20)
                given.strings.emplace_back(fromUtf8(key), string);
            if (quote.is_null() && !end && value.is_string() && mayNameQuote(fromUtf8(key)))
                quote = value;
        }
        if (start && !end && quote.is_string())
            end = std::min(*start, qint64(1) << 40) + Text(stringOf(quote)).length();
        const Json labels = label.is_array() ? label : Json::array({label.is_null() ? Json(outerLabel) : label});
        const bool onlyQuoted = !start && scalarOf(givenStart).isEmpty() && scalarOf(givenEnd).isEmpty() &&
                                !scalarOf(quote).trimmed().isEmpty();
        if (labels.empty())
            return m_context.note(tr("Spans whose list of labels is empty were left out: %1."), m_record.line);
        if (((!start || !end) && !onlyQuoted) || scalarOf(labels[0]).trimmed().isEmpty())
            return m_record.reject(tr("A span lacks its start, its end or its label, or an offset is no whole number."),
                                   tr("Give it as [start, end, label], or as an object with those keys."));
        bool isNumber = false;
        const double chance = scalarOf(confidence).replace(u',', u'.').toDouble(&isNumber);
        for (const Json& name : labels) {
            given.span = {start.value_or(0),
                          end.value_or(0),
                          scalarOf(name).toStdString(),
                          scalarOf(quote).isEmpty() ? std::nullopt : std::optional(scalarOf(quote).toStdString()),
                          isNumber && std::isfinite(chance) ? std::optional(chance) : std::nullopt,
                          membersOf(item)};
            if (onlyQuoted)
                m_row.quotes.push_back(given.span);
            else if (given.span.start < 0)
                m_record.spans.push_back(given.span);
            else
                m_row.given.push_back(given);
        }
    }

    /// Heeds what Prodigy and langextract say of a span.
    bool isLeftOut(const Json& item, bool hasOffsets, Json& quote)
    {
        if (member(item, "answer") == "reject" || member(item, "answer") == "ignore") {
            m_context.note(tr("Spans that Prodigy's user rejected or ignored were left out: %1."), m_record.line);
            return true;
        }
        if (!item.contains("alignment_status") || item["alignment_status"] == "match_exact")
            return false;
        if (hasOffsets) {
            m_context.note(tr("Spans that langextract matched only roughly cover what their offsets say: %1."),
                           m_record.line);
            quote = nullptr;
        } else if (!isInText(scalarOf(quote))) {
            m_context.note(tr("Spans that langextract did not find in the text were left out: %1."), m_record.line);
            return true;
        }
        return false;
    }

    RowRecord& m_row;
    Record& m_record;
    ReadContext& m_context;
    bool m_namesAreLabels;
    qint64 m_searched = 0;
};

} // namespace

bool mayNameQuote(const QString& key)
{
    static const QRegularExpression names(
        u"^(entity|mention|surface|span|word|phrase|term|name)([ _]?(text|form|name|string))?$"_s);
    return key.contains(names);
}

bool isQuoteOf(const QString& quote, const Text& text, Range range)
{
    // Comparing costs no more than the quote is long.
    if (range.isEmpty() || range.length() > 4 * quote.size() + 100)
        return false;
    const QString covered = text.slice(range);
    const auto loose = [](QString words) {
        return words.remove(u"\\n"_s).remove(u"##"_s).simplified().remove(u' ').toCaseFolded();
    };
    return covered == quote || loose(covered) == loose(quote);
}

void addSpans(const Json& spans, bool namesAreLabels, RowRecord& row, ReadContext& context)
{
    SpanShapes shapes(row, context, namesAreLabels);
    const QString cell = stringOf(spans).trimmed();
    if (cell.startsWith(u'[') || cell.startsWith(u'{')) {
        const Json inner = structureInCell(spans);
        if (!inner.is_structured())
            return row.record.reject(tr("The spans are neither JSON nor a Python literal: %1").arg(excerpt(cell)),
                                     tr("Mend that cell."));
        shapes.addList(inner);
    } else if (cell.isEmpty() || !shapes.addListInWords(cell)) {
        shapes.addList(spans);
    }
}

bool looksLikeSpans(const Json& value)
{
    const Json list = structureInCell(value);
    if (!list.is_array() || list.empty())
        return false;
    const Json span = asRow(list[0]);
    return (hasOneOf(span, spanKeys::start) && hasOneOf(span, spanKeys::label)) ||
           (list[0].is_array() && list[0].size() >= 3 && wholeNumber(list[0][0]) && wholeNumber(list[0][1]) &&
            list[0][2].is_string());
}

} // namespace spanbench
