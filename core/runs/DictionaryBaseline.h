#pragma once

#include "core/base/Progress.h"
#include "core/model/Layer.h"
#include "core/store/Database.h"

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

/// Learns from gold's "train" split, and fills a new model layer for the documents of the other splits.
LayerId runDictionaryBaseline(Database& db, DatasetId dataset, Progress& progress);

} // namespace spanbench
