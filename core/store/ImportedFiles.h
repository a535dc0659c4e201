#pragma once

#include "core/base/Json.h"
#include "core/model/Round.h"
#include "core/store/Database.h"
#include "core/text/Cutting.h"

#include <QMap>

namespace spanbench::store {

/// What a file gave a layer when it was last taken in. Its spans are the layer's originals.
struct ImportedFile {
    LayerId layer = 0;
    QString path;
    /// Its name for the layer, if it holds several.
    QString part;
    /// What its names for the labels mean, though the labels be renamed.
    QMap<QString, LabelId> labels;
    /// Unknown for what was imported in format 1.
    std::optional<std::vector<Range>> documents;

    Cut cut = Cut::None;

    Json toJson() const;
    static ImportedFile fromJson(LayerId layer, const Json& json);
};

QList<ImportedFile> importedFiles(Database& db, DatasetId dataset);
void saveImportedFile(Database& db, const ImportedFile& file);

/// In stored form, with the dataset's label numbers; empty if no ontology file is known to have been taken in.
std::string importedOntology(Database& db, DatasetId dataset);
void saveImportedOntology(Database& db, DatasetId dataset, const std::string& stored);

/// Whether packets or a server may have the round, whose documents then cannot change.
bool hasLeftProject(Database& db, RoundId round);

} // namespace spanbench::store
