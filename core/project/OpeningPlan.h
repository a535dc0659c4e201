#pragma once

#include "core/project/OpenFile.h"

namespace spanbench {

// What is settled about a file before the user is asked.

/// The file's name, or its folder's where that says nothing of the data, as "gold" does.
QString datasetNameFor(const OpenRequest& request);

/// Takes the first of `files` into the request. If that has no spans, the others like it come along as one source,
/// which has the same name in whatever order they were chosen. Raw text for a dataset is taken together likewise.
void takeNextSource(OpenRequest& request, QStringList& files, Progress& progress);

/// How the source was cut when it was last opened, or for more documents, how the dataset's last ones were.
Cut earlierCut(const OpenRequest& request);

} // namespace spanbench
