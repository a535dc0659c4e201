#include "core/runs/matching/PlainLists.h"

#include "core/formats/read/Tokens.h"

#include <QRegularExpression>

#include <algorithm>

namespace spanbench {

namespace {

class PlainListReader {
public:
    PlainListReader(const LabelResolver& labels, const std::function<bool(const QString&)>& isInSource)
        : m_labels(labels), m_isInSource(isInSource)
    {
    }

    std::vector<Quote> read(const QString& reply)
    {
        static const QRegularExpression pair(uR"(\(['"]?([^()\n]{1,300}?)['"]?, *['"]?([^(),'"\n]{1,60})['"]?\))"_s);
        for (const QString& line : reply.split(u'\n'))
            readLine(line.trimmed());
        for (const auto& match : pair.globalMatch(reply))
            add(m_quotes, match.captured(1), match.captured(2));
        // One such line may be a copy of the text with a label behind its last word.
        if (m_unmarked.size() > 1)
            std::ranges::move(m_unmarked, std::back_inserter(m_quotes));
        return std::ranges::any_of(m_quotes, m_isInSource, &Quote::text) ? m_quotes : std::vector<Quote>();
    }

private:
    bool isLabel(const QString& name) const { return m_labels.resolve(name.trimmed()).has_value(); }

    void add(std::vector<Quote>& quotes, QString text, const QString& label) const
    {
        static const QRegularExpression wrapping(uR"(^[\s"“*]+|[\s"”*]+$)"_s);
        static const QRegularExpression nothing(uR"(^[(\[]?(none|n/a|-|无|)[.)\]]?$)"_s,
                                                QRegularExpression::CaseInsensitiveOption);
        if (isLabel(label) && !text.remove(wrapping).contains(nothing))
            quotes.push_back({text, label.trimmed()});
    }

    void readLine(const QString& line)
    {
        static const QRegularExpression labelFirst(uR"(^[\s*•\d.-]{0,8}+([^:：*]{1,60})\**[:：][* ]*+(.+)$)"_s);
        static const QRegularExpression heading(uR"(^[\s#*•\d.-]{0,8}+([^:：*]{1,60})[:：*]*$)"_s);
        static const QRegularExpression bullet(uR"(^(?:[*•-]|\d+[.)])\s+)"_s);
        static const QRegularExpression labelLast(
            uR"(^(.{1,300}?)(?: [–—-] |[:：]| ?[(（])[ *]*([^:：()（）*]{1,60})\**[)）]?$)"_s);
        static const QRegularExpression tableRow(uR"(^\|([^|]+)\|([^|]+)\|)"_s);
        static const QRegularExpression separator(uR"([,;，、；]\s*)"_s);
        const QString item = QString(line).remove(bullet);
        const bool isMarked = item.size() < line.size();
        if (const auto first = labelFirst.match(line); isLabel(first.captured(1))) {
            // A name may hold a comma.
            const QString listed = first.captured(2).left(10'000);
            for (const QString& text : m_isInSource(listed) ? QStringList{listed} : listed.split(separator))
                add(m_quotes, text, first.captured(1));
        } else if (const auto cells = tableRow.match(line); cells.hasMatch()) {
            const int label = isLabel(cells.captured(2)) ? 2 : 1;
            add(m_quotes, cells.captured(3 - label), cells.captured(label));
        } else if (const auto last = labelLast.match(item); isLabel(last.captured(2))) {
            add(isMarked ? m_quotes : m_unmarked, last.captured(1), last.captured(2));
        } else if (const QString name = heading.match(line).captured(1); isLabel(name) && item != name) {
            m_heading = name;
        } else if (isMarked && !item.endsWith(u':') && !item.endsWith(u":**")) {
            add(m_quotes, item, m_heading);
        } else if (!line.isEmpty()) {
            m_heading.clear();
        }
    }

    const LabelResolver& m_labels;
    const std::function<bool(const QString&)>& m_isInSource;
    std::vector<Quote> m_quotes;
    /// From lines such as "Osk: PER" that have no bullet or number.
    std::vector<Quote> m_unmarked;
    /// The label above the present items.
    QString m_heading;
};

} // namespace

std::vector<Quote> quotesInWords(const QString& reply, const LabelResolver& labels,
                                 const std::function<bool(const QString&)>& isInSource)
{
    return PlainListReader(labels, isInSource).read(reply);
}

void joinTaggedTokens(std::vector<Quote>& quotes, const Text& text, const LabelResolver& labels)
{
    QStringList tokens;
    QStringList tags;
    for (const Quote& quote : quotes) {
        if (!isPrefixedTag(quote.label) || labels.resolve(quote.label))
            return;
        tokens << quote.text;
        tags << quote.label;
    }
    const TaggedSpans found = spansOfTags(alignTokens(text, tokens).tokens, tags);
    // Then the tokens are left to be dropped one by one, with the reason.
    if (found.lost > 0 || found.spans.empty())
        return;
    quotes.clear();
    for (const RecordSpan& span : found.spans) {
        quotes.push_back({text.slice({int(span.start), int(span.end)}), fromUtf8(span.label)});
        quotes.back().hint = int(span.start);
    }
}

} // namespace spanbench
