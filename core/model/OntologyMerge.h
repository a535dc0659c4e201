#pragma once

#include "core/model/FileDifference.h"
#include "core/model/Ontology.h"

namespace spanbench {

struct MergedOntology {
    Ontology ontology;
    /// What the step did, and as conflicts what it left out.
    QList<FileDifference> differences;
};

/// Does to `current` what was done from `from` to `to`, change by change. What `current` has changed in another way
/// stays. All three must number their labels alike. Undo, redo and a changed ontology file are such steps.
MergedOntology applyStep(const Ontology& current, const Ontology& from, const Ontology& to);

/// All of `first`, with the items that only `second` has put before those that follow them there.
QStringList combinedItems(const QStringList& first, const QStringList& second);
/// The same for the lines of two texts.
QString combinedText(const QString& first, const QString& second);

} // namespace spanbench
