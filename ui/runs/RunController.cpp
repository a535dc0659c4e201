#include "ui/runs/RunController.h"

#include "ui/Session.h"

namespace spanbench::ui {

RunController::RunController(Session& session, Keys& keys) : m_session(session), m_keys(keys) {}

RunController::~RunController()
{
    for (auto& entry : m_workers)
        entry.second.control.cancel();
    m_workers.clear();
}

void RunController::start(LayerId layer, RunOptions::Work work)
{
    std::optional<Run> run;
    m_session.guard([&] { run = store::run(m_session.db(), layer); });
    if (!run || !m_workers.try_emplace(layer).second)
        return;
    m_keys.find(run->plan.settings.model, this, [this, layer, work](const FoundKey& key) {
        Worker& worker = m_workers.at(layer);
        worker.thread = std::jthread(&RunController::work, this, layer, RunOptions{work, key.key},
                                     std::ref(worker.control), m_session.path());
    });
    emit changed();
}

void RunController::work(LayerId layer, RunOptions options, RunControl& control, const QString& path)
{
    options.progressed = [this, layer](std::optional<DocumentIndex> document, int done, int total) {
        QMetaObject::invokeMethod(this, [this, layer, document, done, total] {
            Activity& activity = m_workers.at(layer).activity;
            activity.done = done;
            activity.total = total;
            if (document)
                m_session.announce(layer, *document);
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
    if (result)
        emit ended(*result);
    else
        emit m_session.failed(result.error());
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
