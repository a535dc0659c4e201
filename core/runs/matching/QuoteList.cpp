#include "core/runs/matching/QuoteList.h"

#include "core/runs/matching/Framing.h"
#include "core/runs/matching/LooseJson.h"
#include "core/runs/matching/PlainLists.h"
#include "core/runs/matching/Tags.h"
#include "core/text/Folding.h"
#include "core/text/UnitSearch.h"

#include <QRegularExpression>

#include <algorithm>

namespace spanbench {
namespace {

/// A span as a reply gives it, of which any part may be missing.
struct ListItem {
    Quote quote;
    qint64 start = -1;
    qint64 end = -1;
};

const Json& firstMember(const Json& object, std::initializer_list<const char*> keys)
{
    const auto* const found =
        std::ranges::find_if(keys, [&](const char* key) { return !member(object, key).is_null(); });
    return member(object, found == keys.end() ? "" : *found);
}

ListItem itemOfObject(const Json& object)
{
    const Json& label = firstMember(object, {"type", "label", "entity_type", "category", "tag", "labels"});
    ListItem item{
        {stringOf(firstMember(object, {"text_span", "text", "span", "entity", "quote", "mention", "word", "name"})),
         stringOf(label.is_array() && label.size() == 1 ? label[0] : label)},
        integerOf(firstMember(object, {"start_char", "start_idx", "start_offset", "start"}), -1),
        integerOf(firstMember(object, {"end_char", "end_idx", "end_offset", "end"}), -1)};
    if (const Json& confidence = member(object, "confidence"); confidence.is_number())
        item.quote.confidence = confidence.get<double>();
    if (const qint64 rank = integerOf(member(object, "confidence_rank"), -1); rank >= 0)
        item.quote.confidence = double(rank) / 5;
    item.quote.reason = stringOf(member(object, "confidence_reason"));
    return item;
}

bool isListKey(const QString& key)
{
    static const QRegularExpression list(
        u"entit|annotation|^(ents|spans|sentences|mentions|labels?|results?|items|extractions|ner|data|output)$"_s,
        QRegularExpression::CaseInsensitiveOption);
    return key.contains(list);
}

class QuoteListReader {
public:
    QuoteListReader(const QuotedText& quoted, const Ontology& ontology)
        : m_quoted(quoted), m_source(fold(quoted.withContext).units), m_labels(ontology),
          m_labelsDocuments(ontology.structure == Structure::WholeDocument)
    {
    }

    QuoteList read(std::string_view reply)
    {
        forEachJson(reply, [&](const LooseJson& found) {
            take(found, reply);
            return true;
        });
        if (findings() == 0)
            m_list.quotes =
                quotesInWords(fromUtf8(reply), m_labels, [this](const QString& text) { return isInSource(text); });
        joinTaggedTokens(m_list.quotes, m_quoted.text, m_labels);
        const auto isAboutText = [this](const Quote& quote) { return isLabel(quote.label) || isInSource(quote.text); };
        if (std::ranges::any_of(m_list.quotes, isAboutText)) {
            m_list.verdict = QuoteList::Quotes;
            return m_list;
        }
        for (const Quote& quote : std::exchange(m_list.quotes, {}))
            m_list.dropped.append({excerpt(quote.text, 200), quote.label, tr("It is not in the source.")});
        if (m_emptyLists > 0 && m_list.dropped.isEmpty() && m_list.failure.isEmpty() && !m_list.cutShort && !m_talks &&
            isGivenAsAnswer(fromUtf8(reply.substr(0, m_emptyStart)), fromUtf8(reply.substr(m_emptyEnd))))
            m_list.verdict = QuoteList::NothingFound;
        return m_list;
    }

private:
    /// What the arrays and objects around a value say about it.
    struct Scope {
        const Text* text = nullptr; // what its offsets count in, if that is known
        int start = 0;              // of that text
        QString label;
        /// The label is only a key that we do not know, which may hold anything.
        bool guessed = false;
        bool inList = false;
    };

    bool isLabel(const QString& name) const { return m_labels.resolve(name).has_value(); }
    bool isInSource(const QString& text) { return m_source.find(fold(Text(text)).units) >= 0; }
    qsizetype findings() const { return std::ssize(m_list.quotes) + m_list.dropped.size() + m_emptyLists; }

    void take(const LooseJson& found, std::string_view reply)
    {
        static const QRegularExpression likeJson(uR"(\A(\[\s*+[\[{("']|\{\s*+["']))"_s);
        const std::string_view bytes = reply.substr(found.start, found.end - found.start);
        const bool meant = fromUtf8(reply.substr(found.start, 100)).contains(likeJson);
        m_list.cutShort = m_list.cutShort || (meant && found.cutShort);
        // The document may hold JSON of its own.
        if (meant && !found.cutShort && isInSource(fromUtf8(bytes)))
            return;
        if (found.value.is_discarded()) {
            m_malformedUntil = std::max(m_malformedUntil, meant ? found.end : 0);
            if (meant && !found.cutShort && bytes.find_first_of("{[", 1) == std::string_view::npos)
                m_list.dropped.append({excerpt(fromUtf8(bytes), 200), {}, tr("It is not valid JSON.")});
            return;
        }
        const int emptyBefore = m_emptyLists;
        // Inside something malformed, the sentence that offsets belong to is lost.
        walk(found.value, {.text = found.start < m_malformedUntil ? nullptr : &m_quoted.text});
        if (m_emptyLists == emptyBefore)
            return;
        if (emptyBefore == 0)
            m_emptyStart = found.start;
        else if (wordCount(fromUtf8(reply.substr(m_emptyEnd, found.start - m_emptyEnd))) > 0)
            m_talks = true;
        m_emptyEnd = found.end;
    }

    void walk(const Json& value, const Scope& scope)
    {
        if (value.is_object())
            walkObject(value, scope);
        else if (value.is_array())
            walkArray(value, scope);
        else if (value.is_string())
            takeString(stringOf(value), scope);
    }

    void walkArray(const Json& array, Scope scope)
    {
        if (array.empty()) {
            m_emptyLists += !scope.guessed;
            return;
        }
        const bool scalars = std::ranges::none_of(array, [](const Json& part) { return part.is_structured(); });
        const bool named = std::ranges::any_of(array, [](const Json& part) { return part.is_string(); });
        if (scalars && (scope.inList || (array[0].is_number() && named)))
            return add(itemOfTuple(array), array, scope);
        scope.inList = true;
        for (const Json& element : array) {
            if (scalars || element.is_structured() || element.is_string())
                walk(element, scope);
            else
                add({}, element, scope);
        }
    }

    /// [start, end, label, text, confidence, reason], or [text, label] with any offsets.
    ListItem itemOfTuple(const Json& tuple) const
    {
        const bool offsetsFirst = tuple.size() > 2 && integerOf(tuple[0], -1) >= 0 && integerOf(tuple[1], -1) >= 0;
        QStringList strings;
        std::vector<Json> numbers;
        for (const Json& part : tuple) {
            if (part.is_number() || (offsetsFirst && numbers.size() < 2))
                numbers.push_back(part);
            else
                strings << stringOf(part);
        }
        numbers.resize(3);
        ListItem item{{strings.value(offsetsFirst ? 1 : 0), strings.value(offsetsFirst ? 0 : 1)},
                      integerOf(numbers[0], -1),
                      integerOf(numbers[1], -1)};
        if (!isLabel(item.quote.label) && isLabel(item.quote.text))
            std::swap(item.quote.text, item.quote.label);
        if (numbers[2].is_number())
            item.quote.confidence = numbers[2].get<double>() / m_quoted.fullConfidence;
        item.quote.reason = strings.value(2);
        return item;
    }

    void walkObject(const Json& object, const Scope& scope)
    {
        const ListItem item = itemOfObject(object);
        const Quote& own = item.quote;
        bool holdsList = false;
        for (const auto& entry : object.items())
            holdsList = holdsList || (entry.value().is_array() && isListKey(fromUtf8(entry.key())));
        const bool hasPlace = !own.text.isEmpty() || item.end >= 0 || m_labelsDocuments;
        if (hasPlace && (isLabel(own.label) || (!holdsList && !(own.label + scope.label).isEmpty() && scope.inList)))
            return add(item, object, scope);
        if (const QString failure = failureIn(object); !failure.isEmpty())
            m_list.failure = failure;

        // A sentence's offsets count in the model's own copy of it.
        const qint64 id = integerOf(member(object, "id"));
        const bool numbered = holdsList && id >= 1 && id <= std::ssize(m_quoted.sentences);
        const Text copy(own.text.isEmpty() && numbered ? m_quoted.text.slice(m_quoted.sentences[id - 1]) : own.text);
        Scope inner{scope.text, scope.start, own.label};
        if (holdsList && copy.length() > 0) {
            inner.text = &copy;
            inner.start = numbered ? m_quoted.sentences[id - 1].start : placeOf(copy);
        }
        const qsizetype before = findings();
        for (const auto& entry : object.items())
            takeMember(fromUtf8(entry.key()), entry.value(), inner, holdsList);
        if (findings() == before && !scope.guessed && (scope.inList || !(own.text + own.label).isEmpty()))
            add(item, object, scope);
    }

    int placeOf(const Text& sentence) const
    {
        const qsizetype found = m_quoted.text.string().indexOf(sentence.string());
        return m_quoted.text.fromUtf16({int(std::max<qsizetype>(0, found))});
    }

    void takeMember(const QString& key, const Json& value, Scope scope, bool besideList)
    {
        if (isLabel(key)) {
            scope.label = key;
            m_emptyLists += value.is_null();
            walk(value, scope);
        } else if (value.is_structured() && isListKey(key)) {
            walk(value, scope);
        } else if (isCommentKey(key)) {
            return;
        } else if (!besideList && value.is_structured()) {
            scope.label = key;
            scope.guessed = true;
            walk(value, scope);
        } else if (!besideList && isLabel(stringOf(value)) && isInSource(key)) {
            m_list.quotes.push_back({key, stringOf(value)});
        } else {
            noteTalk(value);
        }
    }

    void takeString(const QString& text, const Scope& scope)
    {
        if (scope.guessed && !isInSource(text))
            noteTalk(text);
        else if (m_labelsDocuments && isLabel(text))
            add({{{}, text}}, text, scope);
        else if (!text.trimmed().isEmpty())
            add({{text}}, text, scope);
    }

    /// Words that are not the document's, beside an empty list, may be a refusal.
    void noteTalk(const Json& value)
    {
        if (m_talks)
            return;
        if (value.is_structured()) {
            for (const Json& part : value)
                noteTalk(part);
            return;
        }
        const QString text = stringOf(value).trimmed();
        const bool isName = std::ranges::all_of(text, [](QChar c) { return c > u' ' && c.unicode() < 0x80; });
        // A copy of the text may have a slip in one half.
        m_talks = !isName && !isLabel(text) && !isInSource(text.first(text.size() / 2)) &&
                  !isInSource(text.sliced(text.size() / 2));
    }

    void add(ListItem item, const Json& given, const Scope& scope)
    {
        Quote& quote = item.quote;
        if (quote.label.isEmpty())
            quote.label = scope.label;
        if (quote.text.isEmpty() && m_labelsDocuments)
            quote.text = m_quoted.text.string();
        if (quote.text.isEmpty() && scope.text && item.start >= 0 &&
            item.start < std::min<qint64>(item.end, scope.text->length()))
            quote.text = scope.text->slice({int(item.start), int(std::min<qint64>(item.end, scope.text->length()))});
        if (quote.text.isEmpty() || quote.label.isEmpty()) {
            if (!scope.guessed)
                m_list.dropped.append(
                    {excerpt(quote.text.isEmpty() ? fromUtf8(dumpJson(given)) : quote.text, 200), quote.label,
                     quote.label.isEmpty() ? tr("It has no label.") : tr("It has neither a text nor usable offsets.")});
            return;
        }
        const bool inSentence = scope.text && scope.text != &m_quoted.text;
        if (item.start >= 0 || inSentence)
            quote.hint =
                scope.start + int(std::clamp<qint64>(item.start, 0, inSentence ? scope.text->length() : 1 << 30));
        m_list.quotes.push_back(std::move(quote));
    }

    const QuotedText& m_quoted;
    UnitSearch m_source;
    LabelResolver m_labels;
    bool m_labelsDocuments;
    QuoteList m_list;
    size_t m_malformedUntil = 0;
    bool m_talks = false;
    // The empty lists, and the bytes from the first value that holds one to the last.
    int m_emptyLists = 0;
    size_t m_emptyStart = 0;
    size_t m_emptyEnd = 0;
};

} // namespace

QuoteList readQuoteList(const QString& reply, const QuotedText& quoted, const Ontology& ontology)
{
    return QuoteListReader(quoted, ontology).read(reply.toStdString());
}

} // namespace spanbench
