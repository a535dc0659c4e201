#include "ui/session/RunController.h"

#include "core/project/ModelHosts.h"
#include "core/project/RunRecords.h"
#include "core/runs/RunMethods.h"
#include "ui/foundation/Dispatch.h"
#include "ui/session/Session.h"
#include "ui/widgets/Dialogs.h"

#include <QWidget>

#include <variant>

namespace spanbench::ui {

RunController::RunController(Session& session, Keys& keys, QWidget* window)
    : QObject(window), m_session(session), m_keys(keys), m_window(window)
{
}

RunController::~RunController()
{
    for (auto& [layer, worker] : m_workers)
        worker.job.cancel();
    for (auto& [layer, worker] : m_workers)
        worker.job.abandonAndWait();
}

void RunController::start(LayerId layer, RunOptions::Work work)
{
    const auto run = loadRun(m_session.project(), layer);
    if (!run)
        return;
    const RunSettings& settings = run->plan.settings;
    // A project may have come from anyone.
    if (methodOf(settings).runsCommand() && !m_trusted.contains(layer)) {
        const auto trust = [=, this] {
            m_trusted << layer;
            start(layer, work);
        };
        return ask(m_window,
                   tr("“%1” runs this command on your machine:\n\n%2")
                       .arg(run->layer.name, methodOf(settings).commandLine(settings)),
                   {{tr("Run it"), trust}});
    }
    if (const QString host = hostNeedingConsent(m_session.project(), settings); !host.isEmpty())
        return holdAndAsk(layer, work, host);
    if (!m_workers.try_emplace(layer, this).second)
        return;
    m_keys.find(settings.model, this, [=, this](const FoundKey& found) { launch(layer, work, settings, found.key); });
    emit changed();
}

void RunController::holdAndAsk(LayerId layer, RunOptions::Work work, const QString& host)
{
    m_session.announce(holdRun(m_session.project(), layer));
    askToSend(host, [=, this] { start(layer, work); });
}

void RunController::askToSend(const QString& host, const std::function<void()>& then)
{
    const auto allow = [=, this] {
        m_session.announce(allowHost(m_session.project(), host));
        then();
    };
    ask(m_window, tr("This sends the text of your documents, and your guidelines and examples, to %1.").arg(host),
        {{tr("Send to %1").arg(host), allow}, {tr("Never leave this machine…"), [this] { forbidOtherHosts(); }}});
}

void RunController::resume(LayerId layer, RunOptions::Work work)
{
    if (!loadRun(m_session.project(), layer))
        return;
    emit resumed();
    start(layer, work);
}

void RunController::startInTurn(const QList<LayerId>& layers, bool trusted)
{
    if (trusted)
        m_trusted.unite({layers.begin(), layers.end()});
    m_queue = RunQueue(layers);
    start(m_queue.next());
}

void RunController::forbidOtherHosts()
{
    const auto forbid = [this] {
        for (const auto& [layer, worker] : m_workers) {
            if (const auto run = loadRun(m_session.project(), layer);
                run && !remoteHostOf(run->plan.settings).isEmpty())
                cancel(layer);
        }
        m_session.announce(spanbench::forbidOtherHosts(m_session.project()));
    };
    ask(m_window,
        tr("Forbid this project to send text to any other machine? This cannot be undone. Local models still work."),
        {{tr("Forbid it for good"), forbid}});
}

void RunController::launch(LayerId layer, RunOptions::Work work, const RunSettings& settings, const QString& key)
{
    const auto report = [this, layer](const RunProgress& progress) {
        post(this, [=, this] { follow(layer, progress); });
    };
    // Only the server knows whether it passes the text on, and that takes too long to ask on the GUI thread.
    using RunOrHost = std::variant<Written<Run>, QString>;
    const auto execute = [=](Project& project, Progress& progress) -> RunOrHost {
        const QString host =
            needsServer(settings) ? listedHostNeedingConsent(project, settings.model, key, progress) : QString();
        if (!host.isEmpty())
            return host;
        return executeRun(project, layer, work, key, report, progress);
    };
    const auto finish = [this, layer, work](RunOrHost result) {
        forget(layer);
        if (const QString* host = std::get_if<QString>(&result))
            return holdAndAsk(layer, work, *host);
        const Run run = m_session.announce(std::get<Written<Run>>(std::move(result)));
        emit ended(run);
        start(m_queue.next(run.ending));
    };
    Worker& worker = m_workers.at(layer);
    worker.job.start(m_session.inBackground(execute), finish, [this, layer](const Error& error) {
        forget(layer);
        reportError(this, error);
    });
    if (worker.activity.pausing)
        worker.job.pause();
    if (worker.cancelled)
        worker.job.cancel();
}

void RunController::follow(LayerId layer, const RunProgress& progress)
{
    if (const auto found = m_workers.find(layer); found != m_workers.end()) {
        Activity& activity = found->second.activity;
        activity = {progress.done, progress.total, activity.pausing, progress.note};
    }
    m_session.announce(progress.changes);
    emit changed();
}

void RunController::forget(LayerId layer)
{
    m_workers.erase(layer);
    emit changed();
}

void RunController::pause(LayerId layer)
{
    if (const auto found = m_workers.find(layer); found != m_workers.end()) {
        found->second.job.pause();
        found->second.activity.pausing = true;
        emit changed();
    }
}

void RunController::cancel(LayerId layer)
{
    if (const auto found = m_workers.find(layer); found != m_workers.end()) {
        found->second.cancelled = true;
        found->second.job.cancel();
    }
}

std::optional<RunController::Activity> RunController::activity(LayerId layer) const
{
    const auto found = m_workers.find(layer);
    return found == m_workers.end() ? std::nullopt : std::optional(found->second.activity);
}

LayerId RunController::latestActive() const
{
    return m_workers.empty() ? 0 : m_workers.rbegin()->first;
}

} // namespace spanbench::ui
