#include "ui/workspaces/analysis/AnalysisPage.h"

#include "core/experiments/Results.h"
#include "core/project/ErrorFiles.h"
#include "core/project/Experimenting.h"
#include "core/project/Prompting.h"
#include "ui/foundation/Actions.h"
#include "ui/foundation/Dispatch.h"
#include "ui/session/Session.h"
#include "ui/session/Tasks.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/FileDialogs.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/Styling.h"
#include "ui/widgets/Tabs.h"
#include "ui/workspaces/analysis/AnalysisView.h"
#include "ui/workspaces/analysis/DoubtsPage.h"
#include "ui/workspaces/analysis/ExperimentsPage.h"

#include <Qt>

namespace spanbench::ui {

namespace {

QComboBox* choiceBox(const char* name, const QString& title)
{
    QComboBox* box = named(comboBox(), name, title);
    box->setMaximumWidth(190);
    box->setFocusPolicy(Qt::TabFocus);
    box->setToolTip(plainTip(title));
    return box;
}

} // namespace

AnalysisPage::AnalysisPage(const ProjectContext& context)
    : m_session(context.session), m_navigator(context.navigator), m_tabs(new Tabs(context.actions, "subtab")),
      m_prediction(choiceBox("analysedRun", tr("Run"))), m_reference(choiceBox("analysedReference", tr("Reference"))),
      m_second(choiceBox("secondRun", tr("Second run"))), m_training(choiceBox("trainingData", tr("Training data"))),
      m_splits(choiceBox("analysedSplit", tr("Split"))), m_experiments(new ExperimentsPage(context)),
      m_doubts(new DoubtsPage(context.session, context.actions))
{
    Session& session = context.session;
    Actions& actions = context.actions;
    addView("analysis.errors",
            new AnalysisView(session, actions,
                             {{"kinds", "runs"}, {"groups"}, {"causes", "losses"}, {"labels"}, {"drift"}},
                             row({named(button(
                                            tr("Save the errors…"), this, [this] { saveErrors(); }, "link"),
                                        "saveErrors"),
                                  named(button(tr("Improve the prompt"), this,
                                               [this] { m_navigator.showErrorsOf(m_request.prediction); }),
                                        "improveThePrompt")})),
            AnalysisKind::Errors);
    addView("analysis.confusions", new AnalysisView(session, actions, {{"matrix"}, {"pairs"}}),
            AnalysisKind::Confusions);
    addView("analysis.strings", new AnalysisView(session, actions, {{"missed", "invented"}, {"confused"}}),
            AnalysisKind::Strings);
    addView("analysis.breakdown",
            new AnalysisView(session, actions, {{"spanLength", "documentLength"}, {"position", "seen"}, {"threshold"}},
                             row({label(tr("Training data"), "muted"), m_training})),
            AnalysisKind::Breakdowns);
    addView("analysis.twoRuns",
            new AnalysisView(session, actions, {{"changes"}, {"shifts"}},
                             row({label(tr("Second run"), "muted"), m_second})),
            AnalysisKind::TwoRuns);
    m_tabs->add("analysis.experiments", m_experiments);
    m_tabs->add("analysis.doubts", m_doubts);
    QWidget* run = frame(row({m_splits, m_prediction, label(tr("against"), "muted")}));
    QPushButton* report = button(actions["analysis.report"], "", tr("Report…"));
    for (QWidget* control : std::initializer_list<QWidget*>{run, m_reference, report})
        m_tabs->addControl(control);
    setLayout(column({m_tabs}, 0));
    setFocusProxy(m_tabs);

    on(m_tabs, &Tabs::shown, this, [=, this](const QWidget* page) {
        run->setVisible(page != m_experiments && page != m_doubts);
        m_reference->setVisible(page != m_experiments);
        report->setVisible(page != m_doubts);
    });
    m_tabs->showPage(m_views.at(AnalysisKind::Errors));
    actions.handleAll(this, this,
                      {{"analysis.report", [this] { saveReport(); }},
                       {"view.chooseLeft", [this] { m_reference->showPopup(); }},
                       {"view.chooseRight", [this] { m_prediction->showPopup(); }},
                       {"view.chooseThird", [this] {
                            m_tabs->showPage(m_views.at(AnalysisKind::TwoRuns));
                            m_second->showPopup();
                        }}});
    for (const QComboBox* box : {m_prediction, m_reference, m_second, m_training})
        on(box, &QComboBox::activated, this, [this] {
            readChoices();
            m_tabs->setFocus();
        });

    m_splits->setMaximumWidth(100);
    m_splits->hide();
    on(m_splits, &QComboBox::activated, this, [this] {
        m_split = m_splits->currentData().toString();
        readChoices();
    });
    on(m_views.at(AnalysisKind::Errors), &AnalysisView::layerChosen, this, [this](LayerId layer) {
        m_prediction->setCurrentIndex(m_prediction->findData(layer));
        listLayers();
    });
    session.whenCatalogChanges(this, Session::Datasets | Session::Splits, [this] { listSplits(); });
    listSplits();
    on(m_experiments, &ExperimentsPage::created, this, [this] {
        m_tabs->showPage(m_experiments);
        m_navigator.showAnalysis();
    });
    on(m_doubts, &DoubtsPage::placeChosen, this, [this](const Place& place) {
        m_navigator.comparePlace({m_request.reference, m_request.prediction}, place);
    });
    session.whenCatalogChanges(this, Session::Datasets | Session::Layers, [this] { listLayers(); });
    listLayers();
}

void AnalysisPage::addView(const char* action, AnalysisView* view, AnalysisKind kind)
{
    m_views[kind] = view;
    m_tabs->add(action, view);
    view->setWork({}, tr("There is no prediction to analyse yet. Run a model, or add a file of predictions."));
    on(view, &AnalysisView::placeChosen, this, [this, kind](const Place& place) {
        m_navigator.comparePlace(
            {m_request.reference, m_request.prediction, kind == AnalysisKind::TwoRuns ? m_request.second : 0}, place);
    });
}

bool AnalysisPage::showInPlace(const Edit& edit)
{
    if (edit.changes.empty())
        return false;
    if (!m_doubts->isVisible())
        return std::ranges::any_of(
            m_views, [&](const auto& entry) { return entry.second->isListing(edit.changes.front().layer); });
    m_doubts->reload();
    return true;
}

void AnalysisPage::setUpExperiment()
{
    const auto work = [dataset = m_session.dataset().id](const Project& project, Progress&) {
        return project.splitSizes(dataset).keys();
    };
    runTask(window(), m_session, tr("Counting…"), work,
            [this](const QStringList& splits) { offerExperiment(devSplitAmong(splits)); });
}

void AnalysisPage::offerExperiment(const QString& dev)
{
    // Whoever has a dev split is still working on their prompts, and gets those to compare there.
    const DatasetId dataset = m_session.dataset().id;
    if (dev.isEmpty())
        return m_experiments->setUp(experimentPresets().first());
    constexpr qsizetype mostVersions = 3;
    const QList<PromptVersion> versions = promptVersions(m_session.project(), dataset);
    Experiment experiment{.name = tr("Prompts on %1").arg(dev), .settings = {{"split", dev}, {"sample", 100}}};
    for (const PromptVersion& version : versions.last(std::min(mostVersions, versions.size())))
        experiment.configurations.append(
            {version.title(), {{"prompt", version.name}, {"prompt_version", version.number}}});
    if (versions.isEmpty())
        experiment.configurations = experimentPresets().first().configurations;
    m_experiments->setUp(experiment);
}

void AnalysisPage::showTwoRuns(const AnalysisRequest& request)
{
    m_reference->setCurrentIndex(m_reference->findData(request.reference));
    m_prediction->setCurrentIndex(m_prediction->findData(request.prediction));
    m_second->setCurrentIndex(m_second->findData(request.second));
    m_split = request.split;
    readChoices();
    m_tabs->showPage(m_views.at(AnalysisKind::TwoRuns));
}

void AnalysisPage::listSplits()
{
    const auto work = [dataset = m_session.dataset().id](const Project& project, Progress&) {
        return project.splitSizes(dataset).keys();
    };
    m_counting.start(m_session.inBackground(work), [this](const QStringList& splits) {
        m_splits->clear();
        m_splits->addItem(tr("All splits"), QString());
        for (const QString& split : splits) {
            if (!split.isEmpty())
                m_splits->addItem(split, split);
        }
        m_splits->setVisible(m_splits->count() > 1);
        if (!splits.contains(m_split))
            m_split.clear();
        readChoices();
    });
}

void AnalysisPage::saveErrors()
{
    if (m_request.prediction == 0)
        throw Error(Error::Refused, tr("There is nothing to report yet."));
    saveAs(this, tr("errors"), u"csv"_s, [this](const QString& path) {
        const auto work = [request = m_request, path](const Project& project, Progress& progress) {
            return writeErrors(project, request, path, progress);
        };
        runTask(this, m_session, tr("Exporting…"), work,
                [this, path](qint64) { m_session.report(tr("Wrote %1").arg(path)); });
    });
}

void AnalysisPage::enter()
{
    if (const QString split = m_navigator.comparedSplit(); std::exchange(m_followedSplit, split) != split) {
        m_split = split;
        readChoices();
    }
    const auto [reference, prediction] = m_navigator.comparedLayers();
    if (std::exchange(m_followed, {reference, prediction}) == m_followed)
        return;
    m_reference->setCurrentIndex(m_reference->findData(reference));
    m_prediction->setCurrentIndex(m_prediction->findData(prediction));
    listLayers();
}

void AnalysisPage::listLayers()
{
    QList<LayerId> taken;
    for (QComboBox* box : {m_reference, m_prediction, m_second}) {
        LayerId chosen = m_session.layer(box->currentData().toInt()).id;
        const bool isKept = chosen != 0 && !taken.contains(chosen);
        chosen = isKept ? chosen : 0;
        box->clear();
        for (const Layer& layer : m_session.layers()) {
            for (const Layer& each : QList<Layer>{layer} + m_session.stagesOf(layer.id))
                box->addItem(each.name, each.id);
            // The first layer is the likeliest reference, and the latest are the likeliest runs.
            if (!isKept && !layer.inRound && !taken.contains(layer.id) && (chosen == 0 || box != m_reference))
                chosen = layer.id;
        }
        box->setCurrentIndex(box->findData(chosen));
        taken << chosen;
    }
    const QVariant training = m_training->currentData();
    m_training->clear();
    m_training->addItem(tr("split “train”"), 0);
    for (const Dataset& other : m_session.datasets()) {
        if (const auto gold = m_session.project().goldLayer(other.id); gold && other.id != m_session.dataset().id)
            m_training->addItem(other.name, gold->id);
    }
    m_training->setCurrentIndex(std::max(0, m_training->findData(training)));
    readChoices();
}

void AnalysisPage::readChoices()
{
    const AnalysisRequest request{m_reference->currentData().toInt(),
                                  m_prediction->currentData().toInt(),
                                  m_second->currentData().toInt(),
                                  m_training->currentData().toInt(),
                                  m_split,
                                  true};
    m_splits->setCurrentIndex(m_splits->findData(m_split));
    if (std::exchange(m_request, request) == request)
        return;
    m_doubts->setGold(request.reference);
    for (const auto& [kind, view] : m_views) {
        view->setReference(request.reference);
        if (request.reference == 0 || request.prediction == 0)
            view->setWork({}, tr("There is no prediction to analyse yet. Run a model, or add a file of predictions."));
        else if (kind == AnalysisKind::TwoRuns && request.second == 0)
            view->setWork({}, tr("It takes two runs. Run another model, or add a file of predictions."));
        else
            view->setWork([request, wanted = kind](const Project& project, Progress& progress) {
                return analyse(project, wanted, request, progress);
            });
    }
}

void AnalysisPage::saveReport()
{
    const ExperimentId experiment = m_experiments->isVisible() ? m_experiments->current() : 0;
    if (m_experiments->isVisible() ? experiment == 0 : m_request.prediction == 0)
        throw Error(Error::Refused, tr("There is nothing to report yet."));
    saveAs(this, tr("report"), u"html"_s, [this, experiment](const QString& path) {
        const auto work = [request = m_request, experiment, path](const Project& project, Progress& progress) {
            if (experiment != 0)
                writeExperimentReport(project, experiment, path, progress);
            else
                writeReport(project, request, path, progress);
        };
        runTask(this, m_session, tr("Writing the report…"), work,
                [this, path] { m_session.report(tr("Wrote %1").arg(path)); });
    });
}

} // namespace spanbench::ui
