#include "core/runs/matching/PlainLists.h"

#include "core/formats/read/Tokens.h"

#include <QRegularExpression>

#include <algorithm>

namespace spanbench {

std::vector<Quote> quotesInWords(const QString& reply, const LabelResolver& labels,
                                 const std::function<bool(const QString&)>& isInSource)
{
    static const QRegularExpression line(uR"(^[\s*•\d.-]{0,8}+([^:：*\n]{1,60})\**[:：][* ]*+(.+)$)"_s,
                                         QRegularExpression::MultilineOption);
    static const QRegularExpression pair(uR"(\(['"]?([^()\n]{1,300}?)['"]?, *['"]?([^(),'"\n]{1,60})['"]?\))"_s);
    static const QRegularExpression separator(uR"([,;，、；]\s*)"_s);
    static const QRegularExpression wrapping(uR"(^[\s"“*]+|[\s"”*]+$)"_s);
    static const QRegularExpression nothing(uR"(^[(\[]?(none|n/a|-|无|)[.)\]]?$)"_s,
                                            QRegularExpression::CaseInsensitiveOption);
    std::vector<Quote> quotes;
    const auto add = [&](QString text, const QString& label) {
        if (labels.resolve(label.trimmed()) && !text.remove(wrapping).contains(nothing))
            quotes.push_back({text, label.trimmed()});
    };
    for (const auto& match : line.globalMatch(reply)) {
        const QString listed = match.captured(2).left(10'000);
        if (!labels.resolve(match.captured(1).trimmed()))
            continue;
        // A name may hold a comma.
        for (const QString& text : isInSource(listed) ? QStringList{listed} : listed.split(separator))
            add(text, match.captured(1));
    }
    for (const auto& match : pair.globalMatch(reply))
        add(match.captured(1), match.captured(2));
    return std::ranges::any_of(quotes, isInSource, &Quote::text) ? quotes : std::vector<Quote>();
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
