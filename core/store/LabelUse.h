#pragma once

#include "core/model/Layer.h"
#include "core/store/Database.h"

#include <QSet>

namespace spanbench::store {

constexpr LayerId noUndoScope = -1;

/// The labels with which a span of any layer, version, ruling or shared verdict is stored, or with which undo or redo
/// outside `undoScope` could bring one back. It reads all of the dataset's spans.
QSet<LabelId> usedLabels(Database& db, DatasetId dataset, LayerId undoScope = noUndoScope);

} // namespace spanbench::store
