#pragma once

#include "core/base/Progress.h"
#include "core/formats/ExportRequest.h"
#include "core/project/Project.h"

namespace spanbench {

/// Writes the documents that a layer lists in a format, replacing the file at once. Gives their number.
int exportLayer(const Project& project, const ExportRequest& request, Progress& progress);
/// Whether the layer is a run with replies, and the format has room for them.
bool canExportReplies(const Project& project, const ExportRequest& request);

/// One for each split of the dataset, named as "out.jsonl" becomes "out.train.jsonl". Throws if there are no splits or
/// too many, or if one of the files may not be written.
QList<ExportRequest> requestsBySplit(const Project& project, const ExportRequest& request);
/// What the format cannot hold of this layer, in sentences. It writes nothing.
QStringList exportLosses(const Project& project, const ExportRequest& request, Progress& progress);
void exportOntology(const Project& project, DatasetId dataset, const QString& path);

} // namespace spanbench
