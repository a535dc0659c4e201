#pragma once

#include "core/base/Progress.h"
#include "core/store/Annotations.h"

namespace spanbench {

struct ExportRequest {
    LayerId layer = 0;
    QString path;
    store::Version version = store::Version::Current;
    /// If set, documents that the layer lists but has not annotated are written as failed, with this error.
    QString untouchedError;
    QString format = u"unified"_s;
};

namespace store {

/// Writes the documents that a layer knows in a format, replacing the file at once. Returns their number.
int exportLayer(Database& db, const ExportRequest& request, Progress& progress);
/// What the format cannot hold of this layer, in sentences. It writes nothing.
QStringList exportLosses(Database& db, const ExportRequest& request, Progress& progress);

} // namespace store
} // namespace spanbench
