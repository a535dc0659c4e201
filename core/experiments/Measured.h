#pragma once

#include "core/experiments/Trials.h"
#include "core/scoring/Measures.h"

namespace spanbench {

/// One layer's score on an experiment's sample, or that of a cell's repeats together.
struct Measured {
    Trial trial;
    QString datasetName;
    Score score;
    /// Summed over the repeats.
    std::map<DocumentIndex, Tally> documents;
    double cost = 0;
    qint64 tokens = 0;
    bool complete = true;
    /// Such as "asked → answered", if another model answered than was asked for.
    QString otherModel;
    int mergeGap = 0;
    Measures measures;
    // One for each repeat. An undefined F1 is left out.
    QList<LayerId> layers;
    std::vector<double> f1s;
};

/// Each of its runs, and the layers from elsewhere.
std::vector<Measured> measureTrials(Database& db, const StoredExperiment& stored, Progress& progress);

/// One for each cell, with the mean cost of a run.
std::vector<Measured> joinRepeats(const std::vector<Measured>& runs);

} // namespace spanbench
