#pragma once

#include "core/model/Layer.h"
#include "core/store/Database.h"

#include <functional>

namespace spanbench::store {

// Samples of a layer that cost a few milliseconds, however large the project is.

/// Visits the documents with spans on both sides of `document`, with their text in UTF-8. On each side, it goes as far
/// as `reach` documents, or 200 bytes of text for each of those.
void forEachAnnotatedNear(Database& db, DatasetId dataset, LayerId layer, DocumentIndex document, int reach,
                          const std::function<void(std::string_view text, const SpanList& spans)>& visit);
/// A few of the labels that the latest edits gave in the layer, the latest first. An undone edit does not count.
QList<LabelId> recentLabels(Database& db, LayerId layer);

} // namespace spanbench::store
