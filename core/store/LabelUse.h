#pragma once

#include "core/model/Layer.h"
#include "core/store/Database.h"

namespace spanbench::store {

/// Whether a span of any layer, version, ruling or shared verdict is stored with the label, or undo or redo outside
/// `scope` could bring such a span back. It reads all of the dataset's spans.
bool isLabelUsed(Database& db, DatasetId dataset, LabelId label, LayerId scope);

} // namespace spanbench::store
