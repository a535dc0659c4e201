#pragma once

#include "core/model/Layer.h"
#include "core/runs/method/RunSettings.h"

namespace spanbench {

class Database;

/// A prompt that is being improved by a model's proposals. It is saved after each step, so that it can be resumed.
struct Improvement {
    /// One proposal and its check.
    struct Try {
        QStringList rules;
        // Exact F1 on the documents that the proposer did not see.
        std::optional<double> before;
        std::optional<double> after;
        /// The version that it became; empty if it was not kept.
        QString keptAs;
        /// Why it was not checked.
        QString failure;

        QString describe() const;
    };

    /// With the best prompt so far. Their caps hold for all the work together.
    RunSettings settings;
    ModelSettings teacher;
    int tries = 5;
    std::vector<Try> done;
    /// What it began with, by which the same command finds it again.
    QString origin;
    /// The best prompt's run.
    LayerId run = 0;
    /// The rules that are being checked, and their run.
    std::optional<QStringList> proposal;
    LayerId check = 0;
    qint64 tokens = 0;
    double cost = 0;

    static constexpr int mostTries = 200;

    /// `planned` are the settings of a plan, which have the prompt in full. The teacher gets room for its rules.
    static Improvement startingFrom(const RunSettings& planned, ModelSettings teacher, int tries);
    bool isOver() const { return std::ssize(done) >= tries; }
    QString summary() const;
};

/// A dataset keeps only its latest.
std::optional<Improvement> loadImprovement(Database& db, DatasetId dataset);
void saveImprovement(Database& db, DatasetId dataset, const Improvement& improvement);

} // namespace spanbench
