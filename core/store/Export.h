#pragma once

#include "core/base/Json.h"
#include "core/base/Progress.h"
#include "core/formats/ExportRequest.h"
#include "core/formats/UnifiedWriter.h"
#include "core/store/Annotations.h"

namespace spanbench::store {

/// Gives an object, whose members are added to a document's record.
using MoreMembers = std::function<Json(const OutgoingRecord&)>;

/// Writes the documents that a layer knows in a format, replacing the file at once. Returns their number.
/// Where the format has room, each record that names no model of its own names `model`, unless that is empty.
int exportLayer(Database& db, const ExportRequest& request, Progress& progress, const QString& model = {},
                const MoreMembers& more = {});
/// What the format cannot hold of this layer, in sentences. It writes nothing.
QStringList exportLosses(Database& db, const ExportRequest& request, Progress& progress);

} // namespace spanbench::store
