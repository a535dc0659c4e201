#pragma once

#include "core/project/Project.h"
#include "core/runs/method/Estimate.h"
#include "core/runs/method/Run.h"
#include "core/runs/method/RunOptions.h"
#include "core/runs/method/Templates.h"

namespace spanbench {

// Planning, starting, queueing and resuming runs.

struct PlannedRun {
    RunPlan plan;
    Estimate estimate;
};

/// With any examples from the dataset's gold. If `among` is given, the run has only documents in those ranges.
PlannedRun planRun(const Project& project, DatasetId dataset, const RunSettings& settings, const Templates& templates,
                   Progress& progress, const std::vector<Range>& among = {});
/// With examples from another source, which `importExamples` imports under the name that it is given. All that stays
/// of them is their labels, in an ontology that is not closed.
Written<PlannedRun> planRunWithExamples(Project& project, DatasetId dataset, const RunSettings& settings,
                                        const Templates& templates,
                                        const std::function<LayerId(const QString& name)>& importExamples,
                                        Progress& progress, const std::vector<Range>& among = {});

/// The run that sends this plan's very requests, so that its replies need not be paid for twice. Not one that has
/// another name than a given one, nor a finished one if the plan wants fresh replies.
std::optional<Run> runToResume(const Project& project, const RunPlan& plan, const QString& name = {});

struct RunRequest {
    RunPlan plan;
    /// For a new run; empty, it is made from the settings.
    QString name;
    /// In place of a new run, this one goes on, with the plan's server, limits and merge gap.
    LayerId resumed = 0;
    /// Without a name, it is called after its prompt's version.
    bool namedByVersion = false;
};

/// Gives their layers, in order. Those after the first count as paused until their turn comes.
Written<QList<LayerId>> prepareRuns(Project& project, const std::vector<RunRequest>& requests);
/// For what may change before a run is resumed: its server and its limits.
Changes changeRunSettings(Project& project, LayerId run, const RunSettings& settings);

/// Runs that go one after another, for as long as each finishes.
class RunQueue {
public:
    explicit RunQueue(QList<LayerId> runs = {}) : m_waiting(std::move(runs)) {}

    /// The run to start after one has ended so, or 0. After a pause or a fault the rest go on waiting; cancelling
    /// drops them.
    LayerId next(RunEnding last = RunEnding::Finished);
    int waitingCount() const { return int(m_waiting.size()); }

private:
    QList<LayerId> m_waiting;
};

/// The other machine that the settings send text to, if the user has yet to agree to it; else empty.
QString hostNeedingConsent(const Project& project, const RunSettings& settings);
/// Throws if the settings send text to another machine, and the project forbids that.
void refuseForbiddenHost(const Project& project, const RunSettings& settings);
Changes allowHost(Project& project, const QString& host);
/// For good.
Changes forbidOtherHosts(Project& project);
/// Marks a run that waits for the user as paused, so that it is not taken for an interrupted one.
Changes holdRun(Project& project, LayerId run);

struct RunProgress {
    int done = 0;
    int total = 0;
    /// What goes on in place of documents, such as training.
    QString note;
    Changes changes;
};

/// Starts or resumes a run, and blocks until it ends. `report` is called on any thread, one call at a time.
Written<Run> executeRun(Project& project, LayerId run, RunOptions::Work work, const QString& key,
                        const std::function<void(const RunProgress&)>& report, Progress& progress);
/// Makes the spans again from the stored replies, with no request.
Changes realignRun(Project& project, LayerId run, Progress& progress);
/// A new model layer, made of these by the rule that suggests rulings to a judge, with a confidence for each span.
Written<LayerId> combineLayers(Project& project, const QList<LayerId>& layers, Progress& progress);

/// Learns from gold's "train" split, and fills a new model layer for the documents of the other splits.
Written<LayerId> runDictionaryBaseline(Project& project, DatasetId dataset, Progress& progress);

} // namespace spanbench
