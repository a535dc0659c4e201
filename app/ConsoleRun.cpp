#include "app/ConsoleRun.h"

#include "core/llm/Forwarding.h"
#include "core/llm/Keys.h"
#include "core/llm/ModelNames.h"
#include "core/llm/Presets.h"
#include "core/project/ModelHosts.h"
#include "core/project/RunRecords.h"
#include "core/project/Running.h"
#include "core/runs/RunMethods.h"
#include "core/runs/method/Estimate.h"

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

Interruptible::Interruptible() : m_previous(std::signal(SIGINT, interrupt))
{
    interruptible = &m_progress;
}

Interruptible::~Interruptible()
{
    std::signal(SIGINT, m_previous);
    interruptible = nullptr;
}

FoundKey prepareToAsk(const Project& project, const RunSettings& settings, const Console& console)
{
    const bool needsKey = needsServer(settings);
    FoundKey key = needsKey ? findKey(settings.model) : FoundKey();
    QString host = hostNeedingConsent(project, settings);
    // Nothing hangs on this remark, so servers of other kinds are spared the question.
    if (host.isEmpty() && needsKey && looksLikeOllama(settings.model))
        host = listedHostNeedingConsent(project, settings.model, key.key, Progress());
    if (!host.isEmpty())
        console.remark(tr("The text goes to %1.").arg(host));
    if (const QString notice = retirementOf(settings.model).notice; needsKey && !notice.isEmpty())
        console.remark(notice);

    return key;
}

Error unfinishedRunError(const Run& run, const QString& message)
{
    return {run.ending == RunEnding::Stopped ? Error::External : Error::Cancelled, message};
}

void remarkOtherModel(const Project& project, LayerId layer, const Console& console)
{
    const Run run = loadRun(project, layer).value();
    const QString warning = otherModelWarning(run.plan.settings.model.model, runTotals(project, layer).models);
    if (!warning.isEmpty())
        console.remark(u"%1: %2"_s.arg(run.layer.name, warning));
}

Run executeInConsole(Project& project, LayerId layer, RunOptions::Work work, const Console& console)
{
    const RunSettings settings = loadRun(project, layer).value().plan.settings;
    const FoundKey key = prepareToAsk(project, settings, console);
    QElapsedTimer sinceReport;
    sinceReport.start();
    const auto report = [&](const RunProgress& now) {
        if (!sinceReport.hasExpired(2000) || (now.note.isEmpty() && now.total == 0))
            return;
        sinceReport.restart();
        console.remark(now.note.isEmpty() ? tr("%1 of %2").arg(grouped(now.done), countedDocuments(now.total))
                                          : now.note);
    };

    Interruptible control;
    Run ended = executeRun(project, layer, work, key.key, report, control.progress()).value;
    if (const RunTotals totals = runTotals(project, layer); methodOf(settings).asksModel())
        console.remark(tr("%1; sent %2")
                           .arg(describeUsage(totals, settings.model), totals.parameters.isEmpty()
                                                                           ? tr("nothing that was answered")
                                                                           : totals.parameters.join(u' ')));
    remarkOtherModel(project, layer, console);
    if (ended.ending == RunEnding::Stopped && needsServer(settings) && key.source == FoundKey::Nowhere)
        ended.message += tr(" No key was sent; %1 can hold one.").arg(key.variable);
    return ended;
}

} // namespace spanbench::cli
