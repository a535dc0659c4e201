#pragma once

#include "core/base/Progress.h"
#include "core/formats/ImportReport.h"
#include "core/formats/ImportRequest.h"
#include "core/store/Database.h"

#include <functional>

namespace spanbench::store {

/// Streams a file into a layer, all or nothing. Throws if the file cannot be read, or on cancelling.
ImportReport importFile(Database& db, const ImportRequest& request, Progress& progress);

} // namespace spanbench::store
