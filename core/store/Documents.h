#pragma once

#include "core/base/Progress.h"
#include "core/model/Dataset.h"
#include "core/store/Database.h"
#include "core/store/RemovedDocuments.h"

#include <QMap>

#include <functional>

namespace spanbench::store {

Document document(Database& db, DatasetId dataset, DocumentIndex index);
/// With only the start of the text, for lists.
Document documentHead(Database& db, DatasetId dataset, DocumentIndex index);

void forEachDocument(Database& db, const Dataset& dataset, Progress& progress,
                     const std::function<void(const Document&)>& visit);
/// The documents, in order, whose name or text holds every word in any case. An empty `split` means any.
std::vector<DocumentIndex> findDocuments(Database& db, const Dataset& dataset, const QStringList& words,
                                         const QString& split, Progress& progress,
                                         WithExcluded excluded = WithExcluded::No);

/// In order: those with more code points than that.
std::vector<DocumentIndex> documentsLongerThan(Database& db, DatasetId dataset, int length);

/// Documents without a split count under the empty name.
QMap<QString, int> splitSizes(Database& db, DatasetId dataset);

/// Its group, in UTF-8, without the cost of reading its text.
std::string documentGroup(Database& db, DatasetId dataset, DocumentIndex index);

} // namespace spanbench::store
