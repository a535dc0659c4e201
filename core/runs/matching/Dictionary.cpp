#include "core/runs/matching/Dictionary.h"

#include "core/text/Boundaries.h"

namespace spanbench {

void Dictionary::learn(const Text& text, const SpanList& spans)
{
    for (const Span& span : spans) {
        int node = 0;
        for (int i = span.start; i < span.end; ++i) {
            node = m_trie[node].next.try_emplace(QChar::toCaseFolded(text.at(i)), int(m_trie.size())).first->second;
            if (node == std::ssize(m_trie))
                m_trie.emplace_back();
        }
        ++m_trie[node].votes[span.label];
    }
}

SpanList Dictionary::tag(const Text& text) const
{
    SpanList spans;
    for (int start = 0; start < text.length(); ++start) {
        if (splitsWord(text, start))
            continue;
        std::optional<Span> longest;
        for (int end = start, node = 0; end < text.length();) {
            const auto step = m_trie[node].next.find(QChar::toCaseFolded(text.at(end++)));
            if (step == m_trie[node].next.end())
                break;
            node = step->second;
            if (const auto& votes = m_trie[node].votes; !votes.empty() && !splitsWord(text, end))
                longest = {start, end,
                           std::ranges::max_element(votes, {}, &std::pair<const LabelId, int>::second)->first};
        }
        if (longest) {
            spans.push_back(*longest);
            start = longest->end - 1;
        }
    }
    return spans;
}

} // namespace spanbench
