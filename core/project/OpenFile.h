#pragma once

#include "core/base/Progress.h"
#include "core/formats/ImportReport.h"
#include "core/model/Dataset.h"
#include "core/model/Round.h"
#include "core/project/Changes.h"

namespace spanbench {

/// A file that the user opened or dropped, with no names given for what it becomes.
struct OpenRequest {
    QString file;
    /// Empty: the project that belongs to the file's content, in `projectsFolder`.
    QString project;
    QString projectsFolder;
    DatasetId dataset = 0; // 0: a dataset of its own
    std::optional<Ontology> ontology;
    bool skipInvalid = false;

    ReadOptions read;
    std::optional<Role> role;
    /// Make a round of the source's annotators, if it has several.
    bool asRound = true;
};

struct OpenedFile {
    QString project;
    ImportReport report;
    /// The project had these very bytes already, so its layer is used as it stands, with the edits made since.
    bool known = false;
    /// Another project was made from a file of this name with other content.
    bool supersedes = false;
    RoundId round = 0;
};

/// Finds or makes the file's project, and imports the file unless the project has it already.
Written<OpenedFile> openFile(const OpenRequest& request, Progress& progress);

/// Whether a file is an ontology rather than a dataset, by a look at its start.
bool looksLikeOntology(const QString& path);

} // namespace spanbench
