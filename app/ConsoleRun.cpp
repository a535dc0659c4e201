#include "app/ConsoleRun.h"

#include "core/llm/Keys.h"
#include "core/runs/RunMethods.h"
#include "core/runs/method/Estimate.h"
#include "core/store/Catalog.h"
#include "core/store/Privacy.h"

#include <QElapsedTimer>
#include <QEventLoop>
#include <QScopeGuard>

#include <csignal>

namespace spanbench::cli {

namespace {

FoundKey findKey(const ModelSettings& model)
{
    Keys keys;
    FoundKey found;
    QEventLoop loop;
    keys.find(model, &loop, [&](const FoundKey& key) {
        found = key;
        loop.quit();
    });
    loop.exec();
    return found;
}

std::atomic<Progress*> interruptible = nullptr;

void interrupt(int /*signal*/)
{
    if (Progress* control = interruptible)
        control->cancel();
}

} // namespace

LayerId openRun(Database& db, const RunPlan& plan, const QString& name, const Console& console)
{
    const auto earlier = findSameRun(db, plan);
    const bool anew = earlier && plan.settings.fresh && loadRun(db, *earlier)->ending == RunEnding::Finished;
    if (!earlier || anew || (!name.isEmpty() && store::layer(db, *earlier).name != name))
        return createRun(db, plan, name);
    Layer layer = store::layer(db, *earlier);
    layer.mergeGap = plan.settings.mergeGap;
    store::updateLayer(db, layer);
    updateRunSettings(db, layer.id, plan.settings);
    console.remark(tr("Resuming “%1”.").arg(layer.name));
    return layer.id;
}

Run executeInConsole(Database& db, LayerId layer, RunOptions::Work work, const Console& console)
{
    const RunSettings settings = loadRun(db, layer)->plan.settings;
    const bool needsKey = needsServer(settings);
    const FoundKey key = needsKey ? findKey(settings.model) : FoundKey();
    if (store::consentFor(db, remoteHostOf(settings)) == Consent::NotAsked)
        console.remark(tr("The text goes to %1.").arg(remoteHostOf(settings)));
    RunOptions options{work, key.key};
    QElapsedTimer sinceReport;
    sinceReport.start();
    options.say = [&](const QString& message) {
        if (sinceReport.hasExpired(2000) && !message.isEmpty()) {
            sinceReport.restart();
            console.remark(message);
        }
    };
    options.progressed = [&](std::optional<DocumentIndex>, int done, int total) {
        options.say(tr("%1 of %2").arg(grouped(done), countedDocuments(total)));
    };

    Progress control;
    interruptible = &control;
    const auto previous = std::signal(SIGINT, interrupt);
    const auto restore = qScopeGuard([&] {
        std::signal(SIGINT, previous);
        interruptible = nullptr;
    });
    Run ended = executeRun(db, layer, options, control);
    if (const RunTotals totals = runTotals(db, layer); methodOf(settings).asksModel())
        console.remark(tr("%1; sent %2")
                           .arg(describeUsage(totals, settings.model), totals.parameters.isEmpty()
                                                                           ? tr("nothing that was answered")
                                                                           : totals.parameters.join(u' ')));
    if (ended.ending == RunEnding::Stopped && needsKey && key.source == FoundKey::Nowhere)
        ended.message += tr(" No key was sent; %1 can hold one.").arg(key.variable);
    return ended;
}

} // namespace spanbench::cli
