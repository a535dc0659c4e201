#pragma once

#include "core/base/Error.h"
#include "core/base/Progress.h"
#include "core/formats/ImportReport.h"
#include "core/model/Dataset.h"
#include "core/model/Round.h"
#include "core/project/Changes.h"

namespace spanbench {

/// A file that the user opened or dropped, with no names given for what it becomes.
struct OpenRequest {
    QString file;
    /// Empty: the project that the file belongs to, or else a new one in `projectsFolder`.
    QString project;
    QString projectsFolder;
    DatasetId dataset = 0; // 0: a dataset of its own
    std::optional<Ontology> ontology;
    bool skipInvalid = false;

    ReadOptions read;
    std::optional<Role> role;
    /// Make a round of the source's annotators, if it has several.
    bool asRound = true;
    QStringList recentProjects;

    /// If the file or the ontology is not as the project last took it in. `Ask` changes nothing, and reports the
    /// difference.
    enum IfChanged { Ask, BringIn, KeepProject, StartNewProject };
    IfChanged ifChanged = Ask;
    /// For a dataset of its own; empty: as datasetNameFor() has it.
    QString datasetName;
    /// It is text to annotate. With a `dataset`, its documents are added to that, and it makes no layer of its own.
    bool asDocuments = false;
};

struct OpenedFile {
    QString project;
    ImportReport report;
    /// The project had the file already. Its layer stands with the edits made since, whatever came of a changed file.
    bool known = false;
    /// Why a known project could not be read, or a changed file not be set against it.
    std::optional<Error> failure;
    /// The file's latest project is no longer at this path.
    QString missingProject;
    RoundId round = 0;
    bool asDocuments = false;
};

/// Finds or makes the file's project, and imports the file, or what has changed in it.
Written<OpenedFile> openFile(const OpenRequest& request, Progress& progress);

/// Whether a file is an ontology rather than a dataset, by a look at its start.
bool looksLikeOntology(const QString& path);

} // namespace spanbench
