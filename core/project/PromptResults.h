#pragma once

#include "core/analysis/ErrorGroups.h"
#include "core/experiments/Improvement.h"
#include "core/project/Project.h"
#include "core/runs/PromptVersions.h"
#include "core/text/Snippet.h"

namespace spanbench {

// How a dataset's prompts have fared, and the errors that are left. Nothing here shows a test document.

struct LayerResult {
    LayerId layer = 0;
    QString name;
    /// Empty while a run is unfinished.
    std::optional<double> f1;
    std::optional<Interval> interval;
    int documents = 0;
};

struct PromptOverview {
    struct Version {
        PromptVersion prompt;
        /// Its latest run with dev documents, by the model in use if it has one; else its layer is 0.
        LayerResult run;
        /// Set if another model made that run.
        QString otherModel;
    };

    LayerId gold = 0;
    /// Empty if the dataset has none.
    QString devSplit;
    bool hasTest = false;
    /// The latest first.
    QList<Version> versions;
    /// The model layers that are no version's run.
    QList<LayerResult> others;
    /// Oldest first, scored on test. One whose run was removed has only its name.
    QList<LayerResult> testLooks;
    /// Of the latest run of a language model on dev, or failing that on anything: what the next try uses.
    std::optional<RunSettings> inUse;
    std::optional<Improvement> improvement;

    /// Without a dev split, scores and errors cover all documents, unless some of them are for testing.
    bool showsResults() const { return gold != 0 && (!devSplit.isEmpty() || !hasTest); }
};

PromptOverview overviewPrompts(const Project& project, DatasetId dataset, Progress& progress);

struct ErrorsLeft {
    struct Shown {
        ErrorCase error;
        QString document;
        Snippet snippet;
        /// What the model gave, and what gold has.
        QString note;
    };

    struct Group {
        QString title;
        double gain = 0;
        qint64 count = 0;
        /// The first of them.
        std::vector<Shown> errors;
    };

    /// Set if there is an earlier run to set it against.
    std::optional<RunComparison> change;
    /// The costliest.
    std::vector<Group> groups;
};

/// Of the request's prediction. Its `second` is the earlier run, or 0.
ErrorsLeft errorsLeft(const Project& project, const AnalysisRequest& request, Progress& progress);

/// Gold takes the model's spans there, and records whose they were. One step of undo.
Changes takeFromModel(Project& project, LayerId gold, LayerId model, const ErrorCase& error);

} // namespace spanbench
