#include "core/formats/write/OutgoingTokens.h"

#include "core/text/Boundaries.h"

#include <algorithm>

namespace spanbench {

std::vector<Range> tokensOf(const OutgoingRecord& record)
{
    const Text& text = record.document.text;
    std::vector<bool> isEdge(text.length() + 1);
    for (const Span& span : record.annotation.spans)
        isEdge[span.start] = isEdge[span.end] = true;
    const auto isHan = [&](int offset) { return QChar::script(text.at(offset)) == QChar::Script_Han; };
    const Boundaries words(text, Granularity::Word);
    std::vector<Range> tokens;
    for (int start = 0, end = 1; start < text.length(); start = end++) {
        if (QChar::isSpace(text.at(start)))
            continue;
        const int limit = words.after(start);
        while (end < limit && !isEdge[end] && !QChar::isSpace(text.at(end)) && !isHan(end) && !isHan(end - 1))
            ++end;
        tokens.push_back({start, end});
    }
    return tokens;
}

std::pair<int, int> tokensOfSpan(const Span& span, const std::vector<Range>& tokens)
{
    return {int(std::ranges::lower_bound(tokens, span.start, {}, &Range::start) - tokens.begin()),
            int(std::ranges::lower_bound(tokens, span.end, {}, &Range::end) - tokens.begin())};
}

QStringList tagsOf(const OutgoingRecord& record, const std::vector<Range>& tokens, const Ontology& ontology)
{
    QStringList tags(std::ssize(tokens), u"O"_s);
    for (const Span& span : record.annotation.spans) {
        const auto [first, last] = tokensOfSpan(span, tokens);
        for (int token = first; token <= last; ++token)
            tags[token] = (token == first ? "B-"_L1 : "I-"_L1) + ontology.label(span.label).name;
    }
    return tags;
}

} // namespace spanbench
