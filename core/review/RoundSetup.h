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
};

struct RoundPlan {
    std::vector<DocumentIndex> documents;
    std::vector<std::vector<DocumentIndex>> shares; // for each of the new annotators
};

/// Throws if the request cannot work. Lines of one group stay together, up to 20 at a time.
RoundPlan planRound(Database& db, const RoundRequest& request, Progress& progress);
RoundId createRound(Database& db, const RoundRequest& request, Progress& progress);

} // namespace spanbench
