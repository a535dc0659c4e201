#include "core/runs/DictionaryBaseline.h"

#include "core/store/Annotations.h"
#include "core/store/Catalog.h"
#include "core/store/Documents.h"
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

LayerId runDictionaryBaseline(Database& db, DatasetId dataset, Progress& progress)
{
    Transaction transaction(db);
    const Dataset source = store::dataset(db, dataset);
    const auto gold = store::goldLayer(db, dataset);
    const auto training = store::findDocuments(db, source, {}, u"train"_s, progress);
    if (!gold || training.empty() || std::ssize(training) == source.documentCount)
        throw Error(Error::BadInput,
                    tr("The dictionary baseline needs gold documents whose split is “train”, and others to tag."));

    Dictionary dictionary;
    for (const DocumentIndex index : training) {
        progress.report(index, 2LL * source.documentCount);
        if (const Annotation annotation = store::annotation(db, gold->id, index); !annotation.spans.empty())
            dictionary.learn(store::document(db, dataset, index).text, annotation.spans);
    }
    const LayerId layer = store::createLayer(
        db, {.dataset = dataset, .name = store::freeLayerName(db, dataset, u"dictionary"_s), .role = Role::Model});
    for (DocumentIndex index = 0; index < source.documentCount; ++index) {
        progress.report(source.documentCount + index, 2LL * source.documentCount);
        if (!std::ranges::binary_search(training, index))
            store::putAnnotation(db, layer, index,
                                 {State::Finished, dictionary.tag(store::document(db, dataset, index).text)});
    }
    transaction.commit();
    return layer;
}

} // namespace spanbench
