#include "core/runs/learner/LearnerMethod.h"

#include "core/base/Progress.h"
#include "core/learning/Lessons.h"
#include "core/runs/learner/PassageReader.h"
#include "core/runs/taggers/TrainingSet.h"
#include "core/store/Annotations.h"
#include "core/store/Catalog.h"
#include "core/store/Runs.h"

namespace spanbench {
namespace {

QList<Layer> layersToRead(Database& db, const RunPlan& plan)
{
    const LayerId gold = store::goldLayer(db, plan.dataset).value_or(Layer()).id;
    QList<Layer> layers;
    for (const QString& name : layersReadBy(plan.settings)) {
        const auto layer = store::findLayer(db, plan.dataset, name);
        if (!layer)
            throw Error(Error::BadInput, tr("The dataset has no layer “%1” for the learner to read.").arg(name));
        if (layer->role != Role::Model || layer->id == gold)
            throw Error(Error::BadInput, tr("The learner reads only models' layers, and “%1” is none.").arg(name));
        layers << *layer;
    }
    return layers;
}

qint64 countRead(Database& db, LayerId layer, const std::vector<DocumentIndex>& documents)
{
    store::LayerCursor cursor(db, layer);
    return std::ranges::count_if(documents, [&](DocumentIndex document) {
        const State state = cursor.take(document).value_or(Annotation()).state;
        return state != State::Untouched && state != State::Failed;
    });
}

class LearnerMethod : public RunMethod {
    QString name() const override { return u"learner"_s; }
    QString title() const override { return tr("Learner: trained on gold, without Python"); }
    QString requiredSetting() const override { return {}; }

    void completePlan(Database& db, RunPlan& plan, const Templates& /*templates*/, LayerId /*examples*/,
                      Progress& progress) const override
    {
        const auto training = trainingSetFor(db, plan.dataset, plan.documents, progress).training;
        plan.warnings << tr("It learns from %1 of gold.").arg(countedDocuments(std::ssize(training)));
        for (const Layer& layer : layersToRead(db, plan)) {
            if (countRead(db, layer.id, training) == 0)
                plan.warnings
                    << tr("“%1” has annotated none of them, so its habits cannot be learned.").arg(layer.name);
            if (const qint64 unread = std::ssize(plan.documents) - countRead(db, layer.id, plan.documents); unread > 0)
                plan.warnings << tr("“%1” lacks %2 of the run.").arg(layer.name, countedDocuments(unread));
        }
    }

    QString preview(const RunPlan& plan, const Text& /*text*/, const Ontology& /*ontology*/) const override
    {
        return tr("No prompt is sent.") + u"\n\n"_s + describe(plan.settings, {}).join(u'\n');
    }

    RunOutcome execute(const RunContext& context) const override
    {
        Database& db = context.db;
        const RunPlan& plan = context.run.plan;
        const LayerId own = context.run.layer.id;
        QList<LayerId> layers;
        for (const Layer& layer : layersToRead(db, plan))
            layers << layer.id;
        const PassageReader reader(db, plan.dataset, layers);
        const Ontology ontology = store::dataset(db, plan.dataset).ontology;
        // All of the run's documents stay out, not just the open ones, since they are scored together.
        const TrainingSet set = trainingSetFor(db, plan.dataset, store::listedDocuments(db, own), context.progress);
        const auto report = [&](std::optional<DocumentIndex> document, size_t done) {
            if (context.options.progressed)
                context.options.progressed(document, int(done), int(context.open.size()));
        };
        report({}, 0);
        context.options.say(tr("Learning from gold…"));
        const auto learner = trainLearner(db, reader, set.gold, set.training, ontology.structure, context.progress);
        context.options.say({});

        constexpr size_t savedTogether = 200;
        for (size_t first = 0; first < context.open.size(); first += savedTogether) {
            if (context.progress.isPaused())
                return {RunEnding::Paused};
            std::vector<SpanList> tagged;
            for (size_t i = first; i < std::min(first + savedTogether, context.open.size()); ++i) {
                context.progress.throwIfCancelled();
                const learning::Passage passage = reader.read(db, context.open[i]);
                tagged.push_back(
                    learning::spansOf(learner.suggester->suggest(passage, passage.text.whole(), ontology)));
            }
            Transaction transaction(db);
            for (size_t i = 0; i < tagged.size(); ++i)
                store::putRunResult(db, own, context.open[first + i], {State::Finished, tagged[i], Fidelity::Verbatim});
            transaction.commit();
            for (size_t i = first; i < first + tagged.size(); ++i)
                report(context.open[i], i + 1);
        }
        return {};
    }

    QString modelTitle(const RunSettings& settings) const override
    {
        const QStringList read = layersReadBy(settings);
        return read.isEmpty() ? u"learner"_s : "learner + "_L1 + read.join(u" + "_s);
    }

    QStringList describe(const RunSettings& settings, const RunTotals& /*totals*/) const override
    {
        QStringList lines{tr("The learner is trained on this machine, on gold that is not part of the run.")};
        for (const QString& layer : layersReadBy(settings))
            lines << tr("It reads “%1”.").arg(layer);
        return lines;
    }

    Json ownSettings(const RunSettings& settings) const override
    {
        RunSettings own;
        setLayersRead(own, layersReadBy(settings));
        own.methodSettings["model"] = "";
        return own.methodSettings;
    }
};

} // namespace

const RunMethod& learnerMethod()
{
    static const LearnerMethod method;
    return method;
}

QStringList layersReadBy(const RunSettings& settings)
{
    QStringList names;
    for (const Json& name : member(settings.methodSettings, "with"))
        names << (name.is_string() ? stringOf(name) : fromUtf8(dumpJson(name)));
    return names;
}

void setLayersRead(RunSettings& settings, const QStringList& names)
{
    Json& list = settings.methodSettings["with"] = Json::array();
    for (const QString& name : names)
        list.push_back(name);
}

} // namespace spanbench
