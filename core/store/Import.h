#pragma once

#include "core/base/Progress.h"
#include "core/formats/ReadContext.h"
#include "core/formats/Record.h"
#include "core/store/Database.h"

#include <functional>

namespace spanbench {

/// Makes spans out of a model's reply, for records that hold a `reply` and no `annotations`.
using ReplyReader = std::function<Annotation(const Text& text, const QString& reply, const Ontology& ontology,
                                             const Progress& progress)>;

struct ImportRequest {
    QString path;
    QString datasetName; // created if there is none of that name
    QString layerName;   // likewise; what a layer holds already is never overwritten
    /// By default gold for a dataset's first layer, and model for later ones.
    std::optional<Role> role;
    std::optional<Ontology> ontology;
    /// Go on without the bad records. One whose text is sound stays, as a document that is not annotated.
    bool skipInvalid = false;
    ReplyReader readReply;
    /// Read every record's reply, even where it has spans already; a record without one is bad.
    bool repliesOnly = false;
    QString fingerprint; // kept with a new layer
    ReadOptions read;
    /// The source's other layers get new names where theirs are taken, instead of adding to those.
    bool newLayers = false;
};

struct ImportReport {
    static constexpr int mostProblems = 10'000;

    QString path;
    /// False if bad records kept the file out; the project is then as it was.
    bool imported = false;
    DatasetId dataset = 0;
    LayerId layer = 0; // the source's main one, else its first
    QList<LayerId> layers;
    QStringList parts; // their names in the source
    ReadSummary source;
    int records = 0;
    int invalid = 0;
    int usable = 0; // records that give at least a document
    int newDocuments = 0;
    int annotated = 0;
    int unchanged = 0; // records that the layer held already
    qint64 spans = 0;
    std::vector<Problem> problems; // the first `mostProblems` of each severity
    qint64 unlistedProblems = 0;

    QString summary() const;
};

namespace store {

/// Streams a file into a layer, all or nothing. Throws if the file cannot be read, or on cancelling.
ImportReport importFile(Database& db, const ImportRequest& request, Progress& progress);

} // namespace store

/// A file's name without its folder and ending, as a name for a layer or a dataset.
QString nameOfFile(const QString& path);

} // namespace spanbench
