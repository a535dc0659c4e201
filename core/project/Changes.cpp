#include "core/project/Changes.h"

#include <algorithm>

namespace spanbench {

void Changes::addDocuments(LayerId layer, const std::vector<DocumentIndex>& changed)
{
    // Beyond this, a view does better to start over than to follow one by one.
    constexpr size_t mostListed = 500;
    if (changed.empty() || rewrittenLayers.contains(layer))
        return;
    std::vector<DocumentIndex>& listed = documents[layer];
    listed.insert(listed.end(), changed.begin(), changed.end());
    if (listed.size() > mostListed) {
        documents.remove(layer);
        rewrittenLayers << layer;
    }
}

bool Changes::touches(LayerId layer, DocumentIndex document) const
{
    const auto listed = documents.find(layer);
    return rewrittenLayers.contains(layer) || (listed != documents.end() && std::ranges::count(*listed, document) > 0);
}

const Change* Changes::onlyChangeIn(LayerId layer, DocumentIndex document) const
{
    const auto isThere = [&](const Change& change) { return change.layer == layer && change.document == document; };
    if (rewrittenLayers.contains(layer) || std::ranges::count_if(spans, isThere) != 1)
        return nullptr;
    return &*std::ranges::find_if(spans, isThere);
}

} // namespace spanbench
