#pragma once

#include "core/base/Progress.h"
#include "core/formats/ReadContext.h"

namespace spanbench {

struct ImportReport;

/// Makes spans out of a model's reply, for records that hold a `reply` and no `annotations`.
/// It may add to an ontology that is not closed.
using ReplyReader =
    std::function<Annotation(const Text& text, const QString& reply, Ontology& ontology, const Progress& progress)>;

struct ImportRequest {
    QString path;
    QString datasetName; // created if there is none of that name
    QString layerName;   // likewise; what a layer holds already is never overwritten
    /// By default gold for a dataset's first layer, and model for later ones.
    std::optional<Role> role;
    /// A dataset that exists takes in what this has changed since its last ontology file, as a step of undo.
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

    /// The file is a later version of the one that the layer took from there. Their difference is brought in as one
    /// step
    /// of undo, which keeps the user's edits.
    QString earlierPath;
    /// Has the last word, once all is read.
    std::function<bool(const ImportReport&)> accepts;
    QString author;
    /// Only adds the documents that the dataset lacks, as one step of undo.
    bool addsDocuments = false;

    // Where `path` names a layer of a project, as PROJECT:LAYER.
    /// The layer's dataset, if several have a layer of that name.
    QString sourceDataset;
    /// Other layers of that dataset may follow, and must meet the same documents.
    bool pairsWithOthers = false;
    /// Its merge gap and least confidence come along as settings, in place of being applied to its spans.
    bool keepsSettings = false;
    /// The file that is read in its place.
    QString exportedCopy;
};

/// A file's name without its folder and ending, as a name for a layer or a dataset.
QString nameOfFile(const QString& path);

} // namespace spanbench
