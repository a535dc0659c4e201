#include "core/runs/RunStore.h"

#include "core/runs/PromptVersions.h"
#include "core/runs/RunMethods.h"
#include "core/runs/method/ExamplePool.h"
#include "core/store/Annotations.h"
#include "core/store/Catalog.h"
#include "core/store/Documents.h"
#include "core/store/Prompts.h"
#include "core/store/Replies.h"
#include "core/store/Runs.h"

namespace spanbench {

namespace {

/// The settings that decide which requests are sent, and to which model.
Json requestSettings(const RunSettings& settings)
{
    Json json = runSettingsToJson(settings);
    ModelSettings::eraseKeysNotSent(json);
    for (const char* key : {"concurrency", "merge_gap", "fresh", "cost_cap", "token_cap", "repeats"})
        json.erase(key);
    // The prompts themselves show what came of these.
    for (const char* key :
         {"prompt", "prompt_version", "preset", "rules", "templates", "wording", "pinned", "pick", "example_seed"})
        json.erase(key);
    return json;
}

std::string storedPool(const RunPlan& plan)
{
    return plan.examplePool ? plan.examplePool->stored() : std::string();
}

bool looksAtTest(Database& db, const RunPlan& plan)
{
    const auto gold = store::goldLayer(db, plan.dataset);
    if (!gold || (!plan.settings.split.isEmpty() && plan.settings.split != testSplit))
        return false;
    Progress progress;
    return std::ranges::any_of(store::findDocuments(db, store::dataset(db, plan.dataset), {}, testSplit, progress),
                               [&](DocumentIndex index) {
                                   return std::ranges::binary_search(plan.documents, index) &&
                                          store::listedState(db, gold->id, index) == State::Finished;
                               });
}

} // namespace

LayerId createRun(Database& db, const RunPlan& plan, const QString& name, Versioning versioning)
{
    Transaction transaction(db);
    const RunMethod& method = methodOf(plan.settings);
    const QString numbered = u"run %1 · %2"_s.arg(loadRuns(db, plan.dataset).size() + 1).arg(method.name());
    const LayerId layer =
        store::createLayer(db, {.dataset = plan.dataset,
                                .name = name.isEmpty() ? store::freeLayerName(db, plan.dataset, numbered) : name,
                                .role = Role::Model,
                                .mergeGap = plan.settings.mergeGap});
    const int prompt =
        method.asksModel() && versioning == Versioning::SaveVersion ? versionOf(db, plan.dataset, plan.settings).id : 0;
    store::insertRun(db, layer,
                     {dumpJson(method.settingsToJson(plan.settings)),
                      plan.systemPrompt,
                      plan.userTemplate,
                      plan.verifyPrompt,
                      plan.correctPrompt,
                      plan.chunkCount,
                      int(RunEnding::Open),
                      {},
                      prompt,
                      storedPool(plan)});
    if (looksAtTest(db, plan))
        store::addTestLook(db, store::layer(db, layer));
    const QList<RunStage> stages = method.stages();
    for (qsizetype i = 0; i + 1 < stages.size(); ++i) {
        const QString title = u"%1 › %2"_s.arg(store::layer(db, layer).name, stages[i].name);
        store::createLayer(db, {.dataset = plan.dataset,
                                .name = store::freeLayerName(db, plan.dataset, title),
                                .role = Role::Model,
                                .mergeGap = plan.settings.mergeGap,
                                .parent = layer});
    }
    for (const DocumentIndex document : plan.documents)
        store::putAnnotation(db, layer, document, {});
    transaction.commit();
    return layer;
}

std::optional<Run> loadRun(Database& db, LayerId layer)
{
    const auto row = store::runRow(db, layer);
    if (!row)
        return std::nullopt;
    const Layer own = store::layer(db, layer);
    Run run{own,
            {.dataset = own.dataset,
             .settings = RunSettings::fromJson(parseJson(row->settings)),
             .systemPrompt = row->systemPrompt,
             .userTemplate = row->userTemplate,
             .verifyPrompt = row->verifyPrompt,
             .correctPrompt = row->correctPrompt,
             .chunkCount = row->chunkCount},
            RunEnding(row->ending),
            row->message};
    PromptParts& prompt = run.plan.settings.prompt;
    std::tie(prompt.name, prompt.version) = store::promptNameAndNumber(db, row->prompt);
    if (!row->examplePool.empty())
        run.plan.examplePool = std::make_shared<const ExamplePool>(row->examplePool);
    return run;
}

QList<Run> loadRuns(Database& db, DatasetId dataset)
{
    QList<Run> all;
    for (const Layer& layer : store::layers(db, dataset)) {
        if (const auto found = loadRun(db, layer.id))
            all.append(*found);
    }
    return all;
}

bool sendSameRequests(const RunPlan& a, const RunPlan& b)
{
    return requestSettings(a.settings) == requestSettings(b.settings) && a.systemPrompt == b.systemPrompt &&
           a.userTemplate == b.userTemplate && a.verifyPrompt == b.verifyPrompt && a.correctPrompt == b.correctPrompt &&
           storedPool(a) == storedPool(b);
}

bool areRepeats(RunPlan a, RunPlan b)
{
    for (RunPlan* plan : {&a, &b}) {
        plan->settings.repeat = 0;
        plan->settings.methodSettings.erase("training_seed");
    }
    return sendSameRequests(a, b);
}

std::optional<LayerId> findSameRun(Database& db, const RunPlan& plan)
{
    std::optional<LayerId> latest;
    for (const Run& other : loadRuns(db, plan.dataset)) {
        if (sendSameRequests(other.plan, plan) && store::listedDocuments(db, other.layer.id) == plan.documents)
            latest = other.layer.id;
    }
    return latest;
}

void setRunEnding(Database& db, LayerId layer, RunEnding ending, const QString& message)
{
    store::saveRunEnding(db, layer, int(ending), message);
}

void updateRunSettings(Database& db, LayerId layer, const RunSettings& settings)
{
    store::saveRunSettings(db, layer, dumpJson(runSettingsToJson(settings)));
}

RunTotals runTotals(Database& db, LayerId layer)
{
    RunTotals totals{store::countStates(db, layer)};
    for (const store::ReplyGroup& group : store::replyGroups(db, layer)) {
        (group.reused ? totals.reused : totals.requests) += group.reused ? group.replies : group.attempts;
        (group.reused ? totals.reusedUsage : totals.usage) += group.usage;
        if (group.bestOutcome <= Outcome::CutShort) {
            totals.models << group.model;
            totals.parameters << group.parameters;
        }
    }
    totals.models.removeAll(QString());
    totals.models.removeDuplicates();
    totals.parameters.removeDuplicates();
    return totals;
}

std::vector<StoredReply> loadReplies(Database& db, LayerId layer, DocumentIndex document)
{
    return store::replies(db, layer, document);
}

} // namespace spanbench
