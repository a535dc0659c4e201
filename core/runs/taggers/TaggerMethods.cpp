#include "core/runs/taggers/TaggerMethods.h"

#include "core/formats/read/Formats.h"
#include "core/runs/taggers/TaggerProcess.h"
#include "core/runs/taggers/TaggerSettings.h"
#include "core/runs/taggers/TrainingSet.h"
#include "core/store/Database.h"
#include <QDir>
#include <QProcess>

namespace spanbench {

namespace {

class TaggerMethod : public RunMethod {
public:
    bool runsCommand() const override { return true; }

    void completePlan(Database& db, RunPlan& plan, const Templates& /*templates*/, LayerId /*examples*/,
                      Progress& progress) const override
    {
        checkSettings(plan.settings);
        if (trains(plan.settings))
            plan.warnings << tr("It learns from %1 of gold.")
                                 .arg(countedDocuments(
                                     std::ssize(trainingSetFor(db, plan.dataset, plan.documents, progress).training)));
    }

    QString preview(const RunPlan& plan, const Text& /*text*/, const Ontology& /*ontology*/) const override
    {
        return tr("No prompt is sent. This command is run:\n\n%1").arg(commandLine(plan.settings));
    }

    RunOutcome execute(const RunContext& context) const override
    {
        const RunSettings& settings = context.run.plan.settings;
        const auto inFolder = [&](const QString& scriptFolder) { return command(settings, scriptFolder); };
        return {runTagger(context, {inFolder, trains(settings), installAdvice()})};
    }

    QString commandLine(const RunSettings& settings) const override { return command(settings, {}).join(u' '); }

    QStringList describe(const RunSettings& settings, const RunTotals& /*totals*/) const override
    {
        return {tr("Command: %1").arg(commandLine(settings))};
    }

protected:
    virtual void checkSettings(const RunSettings& settings) const = 0;
    virtual bool trains(const RunSettings& settings) const = 0;
    virtual QStringList command(const RunSettings& settings, const QString& scriptFolder) const = 0;
    virtual QString installAdvice() const { return {}; }

    Json ownSettings(const RunSettings& settings) const override
    {
        TaggerSettings tagger = TaggerSettings::of(settings);
        tagger.trains = trains(settings);
        return tagger.toJson();
    }
};

/// Runs the script NAME_tagger.py of resources/taggers.
class ScriptMethod : public TaggerMethod {
protected:
    virtual QStringList scriptArguments(const TaggerSettings& /*tagger*/) const { return {}; }

    void checkSettings(const RunSettings& settings) const override
    {
        if (settings.model.model.isEmpty())
            throw Error(Error::BadInput, tr("Name the model."));
    }

    QStringList command(const RunSettings& settings, const QString& scriptFolder) const override
    {
        const TaggerSettings tagger = TaggerSettings::of(settings);
        return QStringList{tagger.python, QDir(scriptFolder).filePath(name() + "_tagger.py"_L1),
                           "--model="_L1 + settings.model.model} +
               scriptArguments(tagger) + QProcess::splitCommand(tagger.command);
    }

    QString installAdvice() const override
    {
        return tr(" Install Python. On Debian: sudo apt-get install python3 python3-venv");
    }
};

class SpacyMethod : public ScriptMethod {
    QString name() const override { return u"spacy"_s; }
    QString title() const override { return tr("spaCy: an installed pipeline"); }
    QString defaultModel() const override { return u"zh_core_web_sm"_s; }
    Json defaultSettings() const override { return {{"command", QString("--map "_L1 + spacyToMythNer)}}; }
    bool trains(const RunSettings& /*settings*/) const override { return false; }
};

class BertMethod : public ScriptMethod {
    QString name() const override { return u"bert"_s; }
    QString title() const override { return tr("BERT: fine-tuned on gold"); }
    QString defaultModel() const override { return u"google-bert/bert-base-chinese"_s; }
    bool usesTrainingSeeds() const override { return true; }
    bool trains(const RunSettings& /*settings*/) const override { return true; }

    QStringList scriptArguments(const TaggerSettings& tagger) const override
    {
        return {u"--seed=%1"_s.arg(tagger.trainingSeed)};
    }

    std::vector<RunPlan> plansForSeeds(const RunPlan& plan, const std::vector<int>& seeds) const override
    {
        std::vector<RunPlan> plans;
        TaggerSettings tagger = TaggerSettings::of(plan.settings);
        for (const int seed : seeds) {
            tagger.trainingSeed = seed;
            tagger.storeIn(plans.emplace_back(plan).settings);
        }
        return plans;
    }

    QString modelTitle(const RunSettings& settings) const override
    {
        return tr("%1, seed %2").arg(ScriptMethod::modelTitle(settings)).arg(TaggerSettings::of(settings).trainingSeed);
    }
};

class OwnTaggerMethod : public TaggerMethod {
    QString name() const override { return u"tagger"_s; }
    QString title() const override { return tr("Your own tagger"); }
    QString requiredSetting() const override { return u"command"_s; }
    bool trains(const RunSettings& settings) const override { return TaggerSettings::of(settings).trains; }

    void checkSettings(const RunSettings& settings) const override
    {
        if (TaggerSettings::of(settings).command.trimmed().isEmpty())
            throw Error(Error::BadInput, tr("Give the command to run."));
    }

    QStringList command(const RunSettings& settings, const QString& /*scriptFolder*/) const override
    {
        return QProcess::splitCommand(TaggerSettings::of(settings).command);
    }

    QString modelTitle(const RunSettings& settings) const override
    {
        return excerpt(TaggerSettings::of(settings).command, 200).section(u'/', -1);
    }
};

} // namespace

const RunMethod& spacyMethod()
{
    static const SpacyMethod method;
    return method;
}

const RunMethod& bertMethod()
{
    static const BertMethod method;
    return method;
}

const RunMethod& ownTaggerMethod()
{
    static const OwnTaggerMethod method;
    return method;
}

} // namespace spanbench
