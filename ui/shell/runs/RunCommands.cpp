#include "ui/shell/runs/RunCommands.h"
#include "core/project/RunRecords.h"
#include "core/runs/RunMethods.h"
#include "ui/foundation/Dispatch.h"
#include "ui/session/Tasks.h"
#include "ui/shared/runs/ResumeDialog.h"
#include "ui/shell/runs/RunDialog.h"
#include "ui/shell/runs/RunStrip.h"
#include "ui/widgets/Dialogs.h"

#include "core/llm/ModelNames.h"
#include "core/project/Prompting.h"
#include "core/project/Reviewing.h"
#include "ui/widgets/Banner.h"

namespace spanbench::ui {

RunCommands::RunCommands(QWidget* window, const ProjectContext& context, Banner& banner, RunStrip& strip,
                         const std::function<LayerId()>& runInView)
    : QObject(window), m_window(window), m_context(context), m_session(context.session), m_runs(context.runs),
      m_banner(banner)
{
    const auto pauseOrResume = [this, runInView] {
        if (const LayerId run = runInView(); m_runs.activity(run))
            m_runs.pause(run);
        else
            m_runs.resume(run);
    };
    const auto cancel = [this, runInView, &strip] {
        if (const LayerId run = runInView(); m_runs.activity(run))
            m_runs.cancel(run);
        else
            strip.forget();
    };
    context.actions.handleAll(
        this, nullptr,
        {{"run.start", [this] { setUp(); }},
         {"run.dictionary", [this] { runDictionary(); }},
         {"run.private", [this] { m_runs.forbidOtherHosts(); }},
         {"run.pause", pauseOrResume},
         {"run.cancel", cancel},
         {"run.retry", [this, runInView] { m_runs.resume(runInView(), RunOptions::AlsoFailed); }}});
    on(&m_runs, &RunController::ended, this, &RunCommands::announceEnd);
    // The banner said why the run had stopped.
    on(&m_runs, &RunController::resumed, this, [this] { m_banner.hide(); });
    dispatch(this, [this] { offerInterrupted(); });
}

void RunCommands::setUp(const std::optional<RunSettings>& prompt)
{
    m_showsRun = !prompt;
    RunSettings settings = m_context.preferences.lastRun();
    if (const QList<PromptVersion> versions = promptVersions(m_session.project(), m_session.dataset().id);
        !versions.isEmpty() && methodOf(settings).asksModel())
        settings = versions.last().appliedTo(settings);
    auto* dialog = new RunDialog(m_window, m_session, m_runs.keys(), prompt.value_or(settings));
    on(dialog, &RunDialog::planned, this, &RunCommands::begin);
    openDialog(dialog, tr("Run a model on “%1”").arg(m_session.dataset().name));
}

void RunCommands::begin(const std::vector<RunPlan>& plans)
{
    const RunPlan& plan = plans.front();
    refuseForbiddenHost(m_session.project(), plan.settings);
    m_context.preferences.setLastRun(plan.settings);

    // The user is asked only where there is money to save, and they have not asked for fresh replies.
    const bool worthAsking =
        methodOf(plan.settings).asksModel() && !plan.settings.fresh && plans.size() == 1 && m_showsRun;
    const std::optional<Run> same = worthAsking ? runToResume(m_session.project(), plan) : std::nullopt;
    if (!same) {
        std::vector<RunRequest> requests;
        requests.reserve(plans.size());
        for (const RunPlan& each : plans)
            requests.push_back({.plan = each, .namedByVersion = true});
        return prepareAndStart(requests);
    }
    const RunRequest reuse{.plan = plan, .resumed = same->layer.id};
    RunRequest again{.plan = plan, .namedByVersion = true};
    again.plan.settings.fresh = true;
    ask(m_window,
        tr("“%1” sends these very requests to this model. Its replies need not be paid for twice.")
            .arg(same->layer.name),
        {{same->ending == RunEnding::Finished ? tr("Show that run") : tr("Resume that run"),
          [this, reuse] { prepareAndStart({reuse}); }},
         {tr("Ask again, as a new run"), [this, again] { prepareAndStart({again}); }}});
}

void RunCommands::prepareAndStart(const std::vector<RunRequest>& requests)
{
    const auto work = [requests](Project& project, Progress&) { return prepareRuns(project, requests); };
    runTask(m_window, m_session, tr("Preparing the run…"), work, [this](const QList<LayerId>& layers) {
        if (m_showsRun)
            m_context.navigator.comparePrediction(layers.first());
        m_runs.startInTurn(layers);
    });
}

void RunCommands::runDictionary()
{
    const auto work = [dataset = m_session.dataset().id](Project& project, Progress& progress) {
        return runDictionaryBaseline(project, dataset, progress);
    };
    runTask(m_window, m_session, tr("Running the dictionary baseline…"), work,
            [this](LayerId layer) { m_context.navigator.comparePrediction(layer); });
}

void RunCommands::announceEnd(const Run& run)
{
    const LayerId layer = run.layer.id;
    // The banner outlives the project.
    const QPointer self(this);
    if (!run.message.isEmpty()) {
        const QString what = run.ending == RunEnding::Stopped ? tr("“%1” stopped. %2") : tr("“%1” is paused. %2");
        if (!methodOf(run.plan.settings).asksModel())
            return m_banner.fail(what.arg(run.layer.name, run.message));
        return m_banner.fail(what.arg(run.layer.name, run.message), tr("Mend and resume…"), [self, layer] {
            if (self)
                mendAndResume(self->m_window, self->m_context, layer);
        });
    }

    const StateCounts states = m_session.project().countStates(layer);
    const int answered = states.total() - states[State::Untouched];
    const QString counts = tr("%1 of %2 answered, %3 failed, %4 partial")
                               .arg(grouped(answered), countedDocuments(states.total()), grouped(states[State::Failed]),
                                    grouped(states[State::Partial]));
    const QString verb = run.ending == RunEnding::Finished ? tr("“%1” finished: %2.")
                         : run.ending == RunEnding::Paused ? tr("“%1” is paused: %2.")
                                                           : tr("“%1” was cancelled: %2.");
    m_session.report(verb.arg(run.layer.name, counts));
    const QString warning =
        otherModelWarning(run.plan.settings.model.model, runTotals(m_session.project(), layer).models);
    const QString summary = (verb.arg(run.layer.name, counts) + u' ' + warning).trimmed();
    if (run.ending == RunEnding::Finished && states[State::Failed] + states[State::Partial] > 0)
        m_banner.inform(summary, tr("Retry those"), [self, layer] {
            if (self)
                self->m_runs.resume(layer, RunOptions::AlsoFailed);
        });
    else if (run.ending == RunEnding::Finished && awaitsReview(m_session.project(), layer))
        m_banner.inform(summary + u' ' + tr("There is no gold to score it against, so the next step is to review it."),
                        m_context.actions["run.review"]->text(), [self, layer] {
                            if (self)
                                self->m_context.navigator.review(layer);
                        });
    else if (!warning.isEmpty())
        m_banner.inform(summary);
}

void RunCommands::offerInterrupted()
{
    for (const Run& run : interruptedRuns(m_session.project())) {
        const QString host = remoteHostOf(run.plan.settings);
        const QString message = tr("“%1” on %2 was interrupted. The replies that had come are kept, and will "
                                   "not be asked for again.")
                                    .arg(run.layer.name, host.isEmpty() ? tr("this machine") : host);
        m_banner.inform(message, tr("Resume"), [self = QPointer(this), layer = run.layer.id] {
            if (!self)
                return;
            self->m_context.navigator.comparePrediction(layer);
            self->m_runs.resume(layer);
        });
    }
}

} // namespace spanbench::ui
