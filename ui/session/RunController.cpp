#include "ui/session/RunController.h"

#include "core/runs/RunMethods.h"
#include "core/runs/method/RunMethod.h"
#include "core/store/Privacy.h"
#include "ui/session/Session.h"
#include "ui/widgets/Dialogs.h"

#include <QWidget>

namespace spanbench::ui {

RunController::RunController(Session& session, Keys& keys, QWidget* window)
    : m_session(session), m_keys(keys), m_window(window)
{
}

RunController::~RunController()
{
    for (auto& entry : m_workers)
        entry.second.control.cancel();
    m_workers.clear();
}

void RunController::start(LayerId layer, RunOptions::Work work)
{
    m_session.guard([&] {
        const auto run = loadRun(m_session.db(), layer);
        if (!run)
            return;
        const QString host = remoteHostOf(run->plan.settings);
        const RunMethod& method = methodOf(run->plan.settings);
        if (method.runsCommand() && !m_trusted.contains(layer)) {
            // A project may have come from anyone.
            ask(m_window,
                tr("“%1” runs this command on your machine:\n\n%2")
                    .arg(run->layer.name, method.commandLine(run->plan.settings)),
                {{tr("Run it"), [=, this] {
                      m_trusted << layer;
                      start(layer, work);
                  }}});
        } else if (store::consentFor(m_session.db(), host) == Consent::NotAsked) {
            setRunEnding(m_session.db(), layer, RunEnding::Paused);
            const auto allow = [=, this] {
                if (m_session.guard([&] { store::allowHost(m_session.db(), host); }))
                    start(layer, work);
            };
            ask(m_window,
                tr("This sends the text of your documents, and your guidelines and examples, to %1.").arg(host),
                {{tr("Send to %1").arg(host), allow},
                 {tr("Never leave this machine…"), [this] { forbidOtherHosts(); }}});
        } else
            launch(*run, work);
    });
}

void RunController::startInTurn(const QList<LayerId>& layers, bool trusted)
{
    if (trusted)
        m_trusted.unite({layers.begin(), layers.end()});
    m_waiting = layers.mid(1);
    if (!layers.isEmpty())
        start(layers.first());
}

void RunController::forbidOtherHosts()
{
    const auto forbid = [this] {
        for (const auto& entry : m_workers)
            m_session.guard([this, id = entry.first] {
                if (!remoteHostOf(loadRun(m_session.db(), id)->plan.settings).isEmpty())
                    cancel(id);
            });
        if (m_session.guard([this] { store::forbidOtherHosts(m_session.db()); }))
            emit m_session.edited(tr("This project's text now stays on this machine"));
    };
    ask(m_window,
        tr("Forbid this project to send text to any other machine? This cannot be undone. Local models still work."),
        {{tr("Forbid it for good"), forbid}});
}

void RunController::launch(const Run& stored, RunOptions::Work work)
{
    const LayerId layer = stored.layer.id;
    if (!m_workers.try_emplace(layer).second)
        return;
    m_keys.find(stored.plan.settings.model, this, [this, layer, work](const FoundKey& key) {
        Worker& worker = m_workers.at(layer);
        worker.thread = std::jthread(&RunController::work, this, layer, RunOptions{work, key.key},
                                     std::ref(worker.control), m_session.path());
    });
    emit changed();
}

void RunController::work(LayerId layer, RunOptions options, Progress& control, const QString& path)
{
    options.progressed = [this, layer](std::optional<DocumentIndex> document, int done, int total) {
        QMetaObject::invokeMethod(this, [this, layer, document, done, total] {
            Activity& activity = m_workers.at(layer).activity;
            activity.done = done;
            activity.total = total;
            activity.note.clear();
            if (document)
                m_session.announce(layer, *document);
            emit changed();
        });
    };
    options.say = [this, layer](const QString& note) {
        QMetaObject::invokeMethod(this, [this, layer, note] {
            m_workers.at(layer).activity.note = note;
            emit changed();
        });
    };
    const auto result = attempt([&] { return executeRun(*store::openProject(path), layer, options, control); });
    QMetaObject::invokeMethod(this, [this, layer, result] { finish(layer, result); });
}

void RunController::finish(LayerId layer, const Result<Run>& result)
{
    m_workers.erase(layer);
    emit changed();
    if (!result)
        return emit m_session.failed(result.error());
    for (const Layer& stage : m_session.stagesOf(layer))
        emit m_session.layerRewritten(stage.id);
    emit ended(*result);
    if (result->ending == RunEnding::Finished && !m_waiting.isEmpty())
        start(m_waiting.takeFirst());
    else if (result->ending == RunEnding::Cancelled)
        m_waiting.clear();
}

void RunController::pause(LayerId layer)
{
    if (const auto found = m_workers.find(layer); found != m_workers.end()) {
        found->second.control.pause();
        found->second.activity.pausing = true;
        emit changed();
    }
}

void RunController::cancel(LayerId layer)
{
    if (const auto found = m_workers.find(layer); found != m_workers.end())
        found->second.control.cancel();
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
