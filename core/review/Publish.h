#pragma once

#include "core/model/Edit.h"
#include "core/model/Position.h"
#include "core/review/Readiness.h"
#include "core/text/Snippet.h"

namespace spanbench {

class Database;

struct PublishRequest {
    RoundId round = 0;
    /// The gold layer's. It is made if there is none of that name.
    QString name;
    /// Otherwise a document with open disputes becomes a draft, which no score counts.
    bool finishOpen = false;
    bool includeSingle = false;
    /// The conflicts, by their `key`, in which the round prevails. In the others, gold stays as it is.
    QSet<QString> overwritten;
};

/// A passage where publishing would undo what someone has put into gold.
struct GoldConflict {
    /// It differs once either side has changed.
    QString key;
    QString title;
    Snippet snippet;
    /// Such as "gold: “Osk” PER · round 2: no entity".
    QString sides;
};

/// What publishing does to the gold.
struct PublishPlan {
    int newDocuments = 0;
    int changedDocuments = 0;
    /// Passages that were edited in gold, and that the round has nothing new on.
    int keptEdits = 0;
    /// Documents that keep what gold has, since their disputes are open.
    int heldBack = 0;
    std::vector<GoldConflict> conflicts;

    /// In a sentence or two.
    QString text() const;
};

/// The gold that the dataset's rounds have been published into. Before that, its own gold if that has nothing on the
/// round's documents, and else a name that is free.
QString usualGoldName(Database& db, const Round& round);

/// These throw if a verdict breaks a flat ontology, or if the layer of that name is no gold.
PublishPlan planPublishing(Database& db, const PublishRequest& request, Progress& progress);
/// Puts the verdicts into gold. If that was there before, this is one step of undo.
LayerId publishGold(Database& db, const PublishRequest& request, Progress& progress, const QString& author = {});

/// Lets the annotators see the verdicts, with their reasons, on the documents that all have finished and that have no
/// open dispute, nor one that the learner settled. Returns their number.
int shareVerdicts(Database& db, RoundId round, Progress& progress);

} // namespace spanbench
