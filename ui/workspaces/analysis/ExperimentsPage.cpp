#include "ui/workspaces/analysis/ExperimentsPage.h"

#include "core/experiments/Results.h"
#include "core/store/Experiments.h"
#include "ui/foundation/Actions.h"
#include "ui/foundation/Preferences.h"
#include "ui/session/RunController.h"
#include "ui/session/Session.h"
#include "ui/session/Tasks.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Dialogs.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/Styling.h"
#include "ui/workspaces/analysis/AnalysisView.h"
#include "ui/workspaces/analysis/ExperimentDialog.h"

namespace spanbench::ui {

ExperimentsPage::ExperimentsPage(Session& session, Actions& actions, RunController& runs, Preferences& preferences)
    : m_session(session), m_runs(runs), m_preferences(preferences),
      m_choice(named(comboBox(), "experiment", tr("Experiment"))),
      m_pause(named(button({}, this, [this] { pauseOrResume(); }), "pauseExperiment"))
{
    const auto remove = [this] {
        ask(this, tr("Remove “%1”? Its runs stay in the project.").arg(m_choice->currentText()),
            {{tr("Remove"), [this] {
                  m_session.guard([this] { store::removeExperiment(m_session.db(), current()); });
                  list(0);
              }}});
    };
    m_choice->setMaximumWidth(280);
    m_results = new AnalysisView(
        session, {{"results"}, {"means", "costs"}, {"trials"}},
        row({m_choice, m_pause,
             named(button(tr("Change…"), this, [this] { setUp(m_all[m_choice->currentIndex()].experiment); }),
                   "changeExperiment"),
             button(tr("Remove…"), this, remove), button(actions["experiment.new"])}));
    m_invitation = invitation(tr("Compare models and configurations"),
                              tr("An experiment runs datasets × models × configurations on one sample, and shows which "
                                 "differences are real. Presets give the papers' tables."),
                              button(actions["experiment.new"], "primary"));
    setLayout(column({m_invitation, m_results}, 0));
    actions.handle("experiment.new", this, [this] { setUp(experimentPresets().first()); });
    connect(m_choice, &QComboBox::activated, this, [this] { list(current()); });
    connect(m_results, &AnalysisView::layerChosen, this, &ExperimentsPage::layerChosen);
    connect(&runs, &RunController::changed, this, &ExperimentsPage::showControls);
    connect(&runs, &RunController::ended, m_results, &AnalysisView::outdate);
    list(0);
}

ExperimentId ExperimentsPage::current() const
{
    return m_choice->currentData().toInt();
}

void ExperimentsPage::list(ExperimentId shown)
{
    m_session.guard([this] { m_all = loadExperiments(m_session.db()); });
    m_choice->clear();
    for (const StoredExperiment& each : std::as_const(m_all))
        m_choice->addItem(each.experiment.name, each.id);
    m_choice->setCurrentIndex(shown == 0 ? m_choice->count() - 1 : m_choice->findData(shown));
    m_invitation->setVisible(m_all.isEmpty());
    m_results->setVisible(!m_all.isEmpty());
    setFocusProxy(m_all.isEmpty() ? m_invitation : m_results);
    if (m_all.isEmpty())
        m_results->setWork({});
    else
        m_results->setWork(
            [id = current()](Database& db, Progress& progress) { return experimentResults(db, id, progress); });
    showControls();
}

void ExperimentsPage::showControls()
{
    QList<LayerId> open;
    m_session.guard([&] { open = unfinishedRuns(m_session.db(), m_all.value(m_choice->currentIndex())); });
    m_pause->setVisible(!open.isEmpty());
    m_pause->setText(open.contains(m_runs.latestActive()) ? tr("Pause") : tr("Resume"));
}

void ExperimentsPage::pauseOrResume()
{
    m_session.guard([this] {
        const QList<LayerId> open = unfinishedRuns(m_session.db(), m_all.value(m_choice->currentIndex()));
        if (open.contains(m_runs.latestActive()))
            m_runs.pause(m_runs.latestActive());
        else
            m_runs.startInTurn(open, false);
    });
}

void ExperimentsPage::setUp(const Experiment& experiment)
{
    auto* dialog = new ExperimentDialog(window(), m_session, m_runs.keys(), m_preferences, experiment);
    connect(dialog, &ExperimentDialog::planned, this, &ExperimentsPage::create);
    openDialog(dialog, tr("Experiment"));
}

void ExperimentsPage::create(const Experiment& experiment, const std::vector<Trial>& trials)
{
    const auto work = [=](Database& db, Progress&) { return createExperiment(db, experiment, trials); };
    runTask(window(), m_session, tr("Preparing the runs…"), work, [this](ExperimentId id) {
        m_session.reload();
        list(id);
        emit created();
        pauseOrResume();
    });
}

} // namespace spanbench::ui
