#include "ui/shell/runs/RunCommands.h"

#include "core/runs/DictionaryBaseline.h"
#include "core/runs/RunMethods.h"
#include "core/store/Annotations.h"
#include "core/store/Privacy.h"
#include "ui/foundation/Actions.h"
#include "ui/foundation/Preferences.h"
#include "ui/session/RunController.h"
#include "ui/session/Session.h"
#include "ui/session/Tasks.h"
#include "ui/shell/runs/ResumeDialog.h"
#include "ui/shell/runs/RunDialog.h"
#include "ui/shell/runs/RunStrip.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Dialogs.h"
#include "ui/widgets/LongTask.h"

#include <QPointer>

namespace spanbench::ui {

RunCommands::RunCommands(Surroundings surroundings) : QObject(surroundings.window), m_around(std::move(surroundings))
{
    Actions& actions = m_around.actions;
    actions.handle("run.start", this, [this] { setUp(); });
    actions.handle("run.dictionary", this, [this] { runDictionary(); });
    actions.handle("run.private", this, [this] { m_around.runs.forbidOtherHosts(); });
    actions.handle("run.pause", this, [this] {
        if (const auto run = target(); run && m_around.runs.activity(run->layer.id))
            m_around.runs.pause(run->layer.id);
        else if (run)
            resume(run->layer.id, RunOptions::Unanswered);
    });
    actions.handle("run.cancel", this, [this] {
        if (const auto run = target(); run && m_around.runs.activity(run->layer.id))
            m_around.runs.cancel(run->layer.id);
        else
            m_around.strip.forget();
    });
    actions.handle("run.retry", this, [this] {
        if (const auto run = target())
            resume(run->layer.id, RunOptions::AlsoFailed);
    });
    connect(&m_around.runs, &RunController::ended, this, &RunCommands::announceEnd);
}

std::optional<Run> RunCommands::target() const
{
    std::optional<Run> run;
    m_around.session.guard([&] { run = loadRun(m_around.session.db(), m_around.runInView()); });
    return run;
}

void RunCommands::resume(LayerId layer, RunOptions::Work work)
{
    m_around.banner.hide();
    m_around.runs.start(layer, work);
}

void RunCommands::setUp()
{
    auto* dialog =
        new RunDialog(m_around.window, m_around.session, m_around.runs.keys(), m_around.preferences.lastRun());
    connect(dialog, &RunDialog::planned, this, &RunCommands::begin);
    openDialog(dialog, tr("Run a model on “%1”").arg(m_around.session.dataset().name));
}

void RunCommands::begin(const std::vector<RunPlan>& plans)
{
    const RunPlan& plan = plans.front();
    if (!m_around.session.guard(
            [&] { store::refuseForbiddenHost(m_around.session.db(), remoteHostOf(plan.settings)); }))
        return;
    m_around.preferences.setLastRun(plan.settings);
    std::optional<Run> same;
    m_around.session.guard(
        [&] { same = loadRun(m_around.session.db(), findSameRun(m_around.session.db(), plan).value_or(0)); });
    if (!same || plan.settings.fresh || !methodOf(plan.settings).asksModel())
        return create(plans);
    const LayerId layer = same->layer.id;
    const auto reuse = [this, layer] {
        emit layerMade(layer);
        resume(layer, RunOptions::Unanswered);
    };
    ask(m_around.window,
        tr("“%1” sends these very requests to this model. Its replies need not be paid for twice.")
            .arg(same->layer.name),
        {{same->ending == RunEnding::Finished ? tr("Show that run") : tr("Resume that run"), reuse},
         {tr("Ask again, as a new run"), [this, again = plan]() mutable {
              again.settings.fresh = true;
              create({again});
          }}});
}

void RunCommands::create(const std::vector<RunPlan>& plans)
{
    const auto work = [plans](Database& db, Progress&) {
        QList<LayerId> layers;
        for (const RunPlan& plan : plans) {
            layers << createRun(db, plan);
            setRunEnding(db, layers.last(), layers.size() == 1 ? RunEnding::Open : RunEnding::Paused);
        }
        return layers;
    };
    runTask(m_around.window, m_around.session, tr("Preparing the run…"), work, [this](const QList<LayerId>& layers) {
        m_around.session.reload();
        emit layerMade(layers.first());
        m_around.runs.startInTurn(layers);
    });
}

void RunCommands::runDictionary()
{
    const auto work = [dataset = m_around.session.dataset().id](Database& db, Progress& progress) {
        return runDictionaryBaseline(db, dataset, progress);
    };
    LongTask::run(m_around.window, tr("Running the dictionary baseline…"), m_around.session.withOwnConnection(work),
                  [this](const Result<LayerId>& layer) {
                      if (!layer)
                          return m_around.banner.fail(layer.error());
                      m_around.session.reload();
                      emit layerMade(*layer);
                  });
}

void RunCommands::changeServer(LayerId layer)
{
    m_around.session.guard([&] {
        if (const auto run = loadRun(m_around.session.db(), layer)) {
            auto* dialog = new ResumeDialog(m_around.window, m_around.session, m_around.runs.keys(), *run);
            connect(dialog, &QDialog::accepted, this, [this, layer] { resume(layer, RunOptions::Unanswered); });
            openDialog(dialog, tr("Resume “%1”").arg(run->layer.name));
        }
    });
}

void RunCommands::announceEnd(const Run& run)
{
    const LayerId layer = run.layer.id;
    const QPointer self(this);
    if (!run.message.isEmpty()) {
        const QString what = run.ending == RunEnding::Stopped ? tr("“%1” stopped. %2") : tr("“%1” is paused. %2");
        if (!methodOf(run.plan.settings).asksModel())
            return m_around.banner.fail(what.arg(run.layer.name, run.message));
        return m_around.banner.fail(what.arg(run.layer.name, run.message), tr("Mend and resume…"), [self, layer] {
            if (self)
                self->changeServer(layer);
        });
    }
    StateCounts states;
    m_around.session.guard([&] { states = store::countStates(m_around.session.db(), layer); });
    const int answered = states.total() - states[State::Untouched];
    const QString counts = tr("%1 of %2 answered, %3 failed, %4 partial")
                               .arg(grouped(answered), countedDocuments(states.total()), grouped(states[State::Failed]),
                                    grouped(states[State::Partial]));
    const QString verb = run.ending == RunEnding::Finished ? tr("“%1” finished: %2.")
                         : run.ending == RunEnding::Paused ? tr("“%1” is paused: %2.")
                                                           : tr("“%1” was cancelled: %2.");
    emit reported(verb.arg(run.layer.name, counts));
    if (run.ending == RunEnding::Finished && states[State::Failed] + states[State::Partial] > 0)
        m_around.banner.inform(verb.arg(run.layer.name, counts), tr("Retry those"), [self, layer] {
            if (self)
                self->resume(layer, RunOptions::AlsoFailed);
        });
}

void RunCommands::offerInterrupted()
{
    Session& session = m_around.session;
    session.guard([&] {
        for (const Dataset& dataset : session.datasets()) {
            for (const Run& run : loadRuns(session.db(), dataset.id)) {
                if (run.ending != RunEnding::Open || isRunActive(session.path(), run.layer.id))
                    continue;
                const QString message = tr("“%1” on %2 was interrupted. The replies that had come are kept, and will "
                                           "not be asked for again.")
                                            .arg(run.layer.name, remoteHostOf(run.plan.settings).isEmpty()
                                                                     ? tr("this machine")
                                                                     : remoteHostOf(run.plan.settings));
                m_around.banner.inform(message, tr("Resume"), [self = QPointer(this), layer = run.layer] {
                    if (!self)
                        return;
                    self->m_around.session.showDataset(layer.dataset);
                    emit self->layerMade(layer.id);
                    self->resume(layer.id, RunOptions::Unanswered);
                });
            }
        }
    });
}

} // namespace spanbench::ui
