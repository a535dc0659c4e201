#pragma once

#include "core/base/Progress.h"
#include "core/model/Round.h"

namespace spanbench {

class Database;

struct RoundRequest {
    DatasetId dataset = 0;
    QString name;
    QString judge;
    /// Each gets a new layer and a share of the documents.
    QStringList annotators;
    /// These take part with the documents that they have.
    QList<LayerId> layers;

    QString split;
    QStringList words;
    int sample = 0; // 0: all
    /// How many of `annotators` get each document; 0: all.
    int perDocument = 0;
    /// The share of documents that all of them get nonetheless.
    int commonPercent = 0;
    LayerId startingPoint = 0;
    bool allowsSuggestions = false;
    /// Leaves out what anyone has had in a round, and what the rounds' gold has finished.
    bool onlyNew = false;

    /// The layer that each annotator is scored against; 0: none.
    LayerId expert = 0;
    /// How many of its documents each annotator gets besides the others. With 0, the round has no others.
    int mixedIn = 0;
};

struct RoundPlan {
    /// With those for calibration. All these lists are in order.
    std::vector<DocumentIndex> documents;
    std::vector<DocumentIndex> calibration;
    std::vector<std::vector<DocumentIndex>> shares; // for each of the new annotators
    /// The fewest calibration documents that any of them gets.
    int leastCalibration = 0;
    /// How many more would have fitted the request.
    int leftOver = 0;
};

/// Throws if the request cannot work. Lines of one group stay together, up to 20 at a time.
RoundPlan planRound(Database& db, const RoundRequest& request, Progress& progress);
RoundId createRound(Database& db, const RoundRequest& request, Progress& progress);

/// How a round's documents were chosen and shared out, without its names and people.
RoundRequest settingsOf(Database& db, const Round& round);

} // namespace spanbench
