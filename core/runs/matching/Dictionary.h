#pragma once

#include "core/model/Layer.h"
#include "core/text/Text.h"
#include <map>

namespace spanbench {

/// Remembers each annotated string with its most frequent label, and marks its longest matches in other texts.
/// Case is ignored, and a match never ends inside a word.
class Dictionary {
public:
    void learn(const Text& text, const SpanList& spans);
    SpanList tag(const Text& text) const;

private:
    struct Node {
        std::map<char32_t, int> next;
        std::map<LabelId, int> votes;
    };

    std::vector<Node> m_trie{1};
};

} // namespace spanbench
