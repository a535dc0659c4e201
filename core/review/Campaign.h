#pragma once

#include "core/base/Progress.h"
#include "core/model/Round.h"
#include "core/review/Mistakes.h"

namespace spanbench {

class Database;

/// What one person has done, in one round or in all.
struct WorkFigures {
    int assigned = 0;
    int finished = 0;
    /// Documents an hour, from the times of their last edits and without breaks. Empty while there are too few.
    std::optional<double> pace;
    /// Over their pairs with each of the others.
    Tally withOthers;
    /// Against the expert or, in an annotator's own summary, against the shared rulings.
    Tally score;
    int scoredDocuments = 0;

    QString paceText() const;
};

/// A dataset's rounds, as the judge sees them.
struct Campaign {
    struct OfRound {
        Round round;
        std::vector<WorkFigures> members;
        int documents = 0; // without those for calibration
        /// All have finished it, and no dispute is open.
        int done = 0;
        std::optional<double> pairwiseF1;
    };

    std::vector<OfRound> rounds;
    /// By person, over all rounds: against the rulings, without what is open or only settled, and against the experts.
    QMap<QString, std::vector<Mistake>> mistakes;
    /// The documents that nobody has had.
    int notGivenOut = 0;
};

Campaign campaignOf(Database& db, DatasetId dataset, Progress& progress);

/// From what an annotator may know: their own layers, and the rulings that were shared.
struct OwnSummary {
    WorkFigures figures;
    std::vector<Mistake> mistakes;
};

OwnSummary ownSummary(Database& db, LayerId member, Progress& progress);

} // namespace spanbench
