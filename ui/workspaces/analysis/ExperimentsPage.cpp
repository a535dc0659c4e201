#include "ui/workspaces/analysis/ExperimentsPage.h"

#include "core/experiments/Results.h"
#include "core/project/Experimenting.h"
#include "ui/foundation/Actions.h"
#include "ui/foundation/Dispatch.h"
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

ExperimentsPage::ExperimentsPage(const ProjectContext& context)
    : m_session(context.session), m_runs(context.runs), m_preferences(context.preferences),
      m_choice(named(comboBox(), "experiment", tr("Experiment"))),
      m_pause(named(button({}, this, [this] { pauseOrResume(); }), "pauseExperiment"))
{
    const Actions& actions = context.actions;
    const auto remove = [this] {
        ask(this, tr("Remove “%1”? Its runs stay in the project.").arg(m_choice->currentText()),
            {{tr("Remove"), [this] { m_session.announce(removeExperiment(m_session.project(), current())); }}});
    };
    m_choice->setMaximumWidth(280);
    m_results = new AnalysisView(
        m_session, context.actions, {{"results"}, {"means", "costs"}, {"scores"}, {"trials"}},
        row({m_choice, m_pause,
             named(button(tr("Change…"), this, [this] { setUp(m_all[m_choice->currentIndex()].experiment); }),
                   "changeExperiment"),
             button(tr("Remove…"), this, remove), button(actions["experiment.new"])}));
    const auto purpose = [] {
        return tr("An experiment runs datasets × models × configurations on one sample, and shows which "
                  "differences are real. Presets give the papers' tables.");
    };
    m_invitation =
        invitation(tr("Compare models and configurations"), purpose, button(actions["experiment.new"], "primary"));
    setLayout(column({m_invitation, m_results}, 0));
    m_session.whenChanged(this, [this](const Changes& changes) {
        if (changes.experiments)
            list(current());
    });
    on(m_choice, &QComboBox::activated, this, [this] { list(current()); });
    on(m_results, &AnalysisView::layerChosen, this,
       [&navigator = context.navigator](LayerId layer) { navigator.comparePrediction(layer); });
    on(&m_runs, &RunController::changed, this, &ExperimentsPage::showControls);
    list(0);
}

ExperimentId ExperimentsPage::current() const
{
    return m_choice->currentData().toInt();
}

void ExperimentsPage::list(ExperimentId shown)
{
    m_all = loadExperiments(m_session.project());
    m_choice->clear();
    for (const StoredExperiment& each : std::as_const(m_all))
        m_choice->addItem(each.experiment.name, each.id);
    const int place = m_choice->findData(shown);
    m_choice->setCurrentIndex(place < 0 ? m_choice->count() - 1 : place);
    m_invitation->setVisible(m_all.isEmpty());
    m_results->setVisible(!m_all.isEmpty());
    setFocusProxy(m_all.isEmpty() ? m_invitation : m_results);
    if (m_all.isEmpty())
        m_results->setWork({});
    else
        m_results->setWork([id = current()](const Project& project, Progress& progress) {
            return experimentResults(project, id, progress);
        });
    showControls();
}

void ExperimentsPage::showControls()
{
    const QList<LayerId> open = unfinishedRuns(m_session.project(), m_all.value(m_choice->currentIndex()));
    m_pause->setVisible(!open.isEmpty());
    m_pause->setText(open.contains(m_runs.latestActive()) ? tr("Pause") : tr("Resume"));
}

void ExperimentsPage::pauseOrResume()
{
    const QList<LayerId> open = unfinishedRuns(m_session.project(), m_all.value(m_choice->currentIndex()));
    if (open.contains(m_runs.latestActive()))
        m_runs.pause(m_runs.latestActive());
    else
        m_runs.startInTurn(open, false);
}

void ExperimentsPage::setUp(const Experiment& experiment)
{
    auto* dialog = new ExperimentDialog(window(), m_session, m_runs.keys(), m_preferences, experiment);
    on(dialog, &ExperimentDialog::planned, this, &ExperimentsPage::create);
    openDialog(dialog, tr("Experiment"));
}

void ExperimentsPage::create(const Experiment& experiment, const std::vector<Trial>& trials)
{
    const auto work = [=](Project& project, Progress&) { return createExperiment(project, experiment, trials); };
    runTask(window(), m_session, tr("Preparing the runs…"), work, [this](ExperimentId id) {
        list(id);
        emit created();
        pauseOrResume();
    });
}

} // namespace spanbench::ui
