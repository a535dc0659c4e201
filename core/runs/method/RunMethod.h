#pragma once

#include "core/base/Progress.h"
#include "core/llm/StoredReply.h"
#include "core/runs/method/Estimate.h"
#include "core/runs/method/Run.h"
#include "core/runs/method/RunOptions.h"
#include "core/runs/method/Templates.h"

namespace spanbench {

class Database;

/// A step of a method whose spans can be shown and scored.
struct RunStage {
    QString name; // in stored replies and in the names of layers
    QString title;
};

/// What a method works with, from a start or a resume to the next ending.
struct RunContext {
    Database& db;
    const Run& run;
    /// The documents that are still to be annotated; never empty.
    const std::vector<DocumentIndex>& open;
    const RunOptions& options;
    Progress& progress;
};

struct RunOutcome {
    RunEnding ending = RunEnding::Finished;
    QString message;
};

/// One way to fill a model layer. A method keeps no state, so any thread may call it.
class RunMethod {
public:
    virtual ~RunMethod() = default;

    /// In stored settings, in `--config` and in the default names of runs.
    virtual QString name() const = 0;
    virtual QString title() const = 0;

    /// It sends requests to a language model, and so has a server, replies and a cost.
    virtual bool asksModel() const { return false; }
    /// It starts a program, which the user must trust.
    virtual bool runsCommand() const { return false; }
    virtual bool canRealign() const { return false; }
    virtual bool canForceCopy(const ModelSettings& /*model*/) const { return false; }
    /// Its result depends on a training seed, so it is run once for each of several.
    virtual bool usesTrainingSeeds() const { return false; }
    /// The stored key of the setting without which it cannot run; empty if there is none.
    virtual QString requiredSetting() const { return u"model"_s; }

    /// As they are stored: what every run has, and then the method's own.
    Json settingsToJson(const RunSettings& settings) const;
    /// Those that make up a version of a prompt: nothing of the model, the documents or the limits.
    Json promptToJson(const RunSettings& settings) const;
    /// Its prompt holds the labels' definitions and the guidelines, and not only the labels' names and titles.
    virtual bool showsDefinitions() const { return true; }
    virtual bool showsExamples(const RunSettings& /*settings*/) const { return false; }
    /// The model that a form proposes.
    virtual QString defaultModel() const { return {}; }
    /// Those of its own settings that do not start empty, unless the user gives them.
    virtual Json defaultSettings() const { return Json::object(); }
    /// The values that one of its own settings may have; empty for any.
    virtual QStringList choicesFor(const std::string& /*key*/) const { return {}; }
    /// The template to show first to someone who wants to edit the prompt.
    virtual QString mainTemplate() const { return name() + ".txt"_L1; }
    /// In order. The last one's spans are the run's own, and each other stage has a layer.
    virtual QList<RunStage> stages() const { return {}; }

    /// Completes a plan that has its settings and its sample. Throws if the settings cannot work.
    /// `examples` is the layer to take examples from; 0 is the dataset's gold.
    virtual void completePlan(Database& db, RunPlan& plan, const Templates& templates, LayerId examples,
                              Progress& progress) const = 0;
    /// For settings that were changed after planning, in ways that need no new plan.
    virtual void adoptSettings(RunPlan& plan, const RunSettings& settings) const;
    /// A plan for each seed if the method uses training seeds; else just the plan.
    virtual std::vector<RunPlan> plansForSeeds(const RunPlan& plan, const std::vector<int>& /*seeds*/) const
    {
        return {plan};
    }
    virtual Estimate estimate(Database& /*db*/, const RunPlan& /*plan*/, Progress& /*progress*/) const { return {}; }
    /// What would be sent or run for this text.
    virtual QString preview(const RunPlan& plan, const Text& text, const Ontology& ontology) const = 0;

    /// Annotates the open documents, saving each as it is done, and blocks until that ends. Throwing stops the run.
    virtual RunOutcome execute(const RunContext& context) const = 0;
    /// Makes the spans again from the stored replies. Throws unless canRealign().
    virtual void realign(Database& db, const Run& run, Progress& progress) const;

    /// For tables: the model's name without its folder.
    virtual QString modelTitle(const RunSettings& settings) const { return settings.model.model.section(u'/', -1); }
    /// What it starts if runsCommand(), to be shown to the user.
    virtual QString commandLine(const RunSettings& /*settings*/) const { return {}; }
    /// Lines that say what made the spans.
    virtual QStringList describe(const RunSettings& settings, const RunTotals& totals) const = 0;
    /// The prompt that a stored reply answered. `text` is the document's.
    virtual Prompt promptOfCall(const RunPlan& /*plan*/, const ModelCall& call, const Text& /*text*/,
                                const Ontology& /*ontology*/) const
    {
        return call.prompt;
    }

protected:
    /// The keys that only this method stores, each with its value or its default.
    virtual Json ownSettings(const RunSettings& settings) const = 0;
};

/// Both messages under headings, as people read them.
QString promptText(const Prompt& prompt);

} // namespace spanbench
