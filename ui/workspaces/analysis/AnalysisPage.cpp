#include "ui/workspaces/analysis/AnalysisPage.h"

#include "core/experiments/Results.h"
#include "core/store/Catalog.h"
#include "ui/foundation/Actions.h"
#include "ui/foundation/Preferences.h"
#include "ui/session/RunController.h"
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

AnalysisPage::AnalysisPage(Session& session, Actions& actions, RunController& runs, Preferences& preferences)
    : m_session(session), m_tabs(new Tabs(actions, "subtab")), m_prediction(choiceBox("analysedRun", tr("Run"))),
      m_reference(choiceBox("analysedReference", tr("Reference"))), m_second(choiceBox("secondRun", tr("Second run"))),
      m_training(choiceBox("trainingData", tr("Training data"))),
      m_experiments(new ExperimentsPage(session, actions, runs, preferences)),
      m_doubts(new DoubtsPage(session, actions))
{
    addView("analysis.errors", new AnalysisView(session, {{"causes", "losses"}, {"labels"}, {"drift"}}), analyseErrors);
    addView("analysis.confusions", new AnalysisView(session, {{"matrix"}, {"pairs"}}), analyseConfusions);
    addView("analysis.strings", new AnalysisView(session, {{"missed", "invented"}, {"confused"}}), analyseStrings);
    addView("analysis.breakdown",
            new AnalysisView(session, {{"spanLength", "documentLength"}, {"position", "seen"}, {"threshold"}},
                             row({label(tr("Training data"), "muted"), m_training})),
            analyseBreakdowns);
    addView("analysis.twoRuns",
            new AnalysisView(session, {{"changes"}, {"shifts"}}, row({label(tr("Second run"), "muted"), m_second})),
            analyseTwoRuns);
    m_tabs->add("analysis.experiments", m_experiments);
    m_tabs->add("analysis.doubts", m_doubts);
    QWidget* run = frame(row({m_prediction, label(tr("against"), "muted")}));
    QPushButton* report = button(actions["analysis.report"], "", tr("Report…"));
    for (QWidget* control : std::initializer_list<QWidget*>{run, m_reference, report})
        m_tabs->addControl(control);
    setLayout(column({m_tabs}, 0));
    setFocusProxy(m_tabs);

    connect(m_tabs, &Tabs::shown, this, [=, this](const QWidget* page) {
        run->setVisible(page != m_experiments && page != m_doubts);
        m_reference->setVisible(page != m_experiments);
        report->setVisible(page != m_doubts);
    });
    m_tabs->showPage(m_views.key(analyseErrors));
    actions.handleAll(this, this,
                      {{"analysis.report", [this] { saveReport(); }},
                       {"view.chooseLeft", [this] { m_reference->showPopup(); }},
                       {"view.chooseRight", [this] { m_prediction->showPopup(); }},
                       {"view.chooseThird", [this] {
                            m_tabs->showPage(m_views.key(analyseTwoRuns));
                            m_second->showPopup();
                        }}});
    for (const QComboBox* box : {m_prediction, m_reference, m_second, m_training})
        connect(box, &QComboBox::activated, this, [this] {
            readChoices();
            m_tabs->setFocus();
        });
    connect(m_experiments, &ExperimentsPage::layerChosen, this, &AnalysisPage::layerChosen);
    connect(m_experiments, &ExperimentsPage::created, this, [this] {
        m_tabs->showPage(m_experiments);
        emit attentionWanted();
    });
    connect(m_doubts, &DoubtsPage::placeChosen, this, [this](const Place& place) {
        emit placeChosen({m_request.reference, m_request.prediction}, place);
    });
    connect(&session, &Session::catalogChanged, this, &AnalysisPage::listLayers);
    listLayers();
}

void AnalysisPage::addView(const char* action, AnalysisView* view,
                           AnalysisResult (*analyse)(Database&, const AnalysisRequest&, Progress&))
{
    m_views.insert(view, analyse);
    m_tabs->add(action, view);
    view->setWork({}, tr("There is no prediction to analyse yet. Run a model, or add a file of predictions."));
    connect(view, &AnalysisView::placeChosen, this, [this, analyse](const Place& place) {
        emit placeChosen({m_request.reference, m_request.prediction, analyse == analyseTwoRuns ? m_request.second : 0},
                         place);
    });
}

bool AnalysisPage::showsDoubts() const
{
    return m_doubts->isVisible();
}

void AnalysisPage::follow(LayerId reference, LayerId prediction)
{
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
        box->clear();
        for (const Layer& layer : m_session.layers()) {
            for (const Layer& each : QList<Layer>{layer} + m_session.stagesOf(layer.id))
                box->addItem(each.name, each.id);
            if ((chosen == 0 || taken.contains(chosen)) && !layer.inRound)
                chosen = taken.contains(layer.id) ? 0 : layer.id;
        }
        box->setCurrentIndex(box->findData(chosen));
        taken << chosen;
    }
    const QVariant training = m_training->currentData();
    m_training->clear();
    m_training->addItem(tr("split “train”"), 0);
    m_session.guard([this] {
        for (const Dataset& other : m_session.datasets()) {
            if (const auto gold = store::goldLayer(m_session.db(), other.id);
                gold && other.id != m_session.dataset().id)
                m_training->addItem(other.name, gold->id);
        }
    });
    m_training->setCurrentIndex(std::max(0, m_training->findData(training)));
    readChoices();
}

void AnalysisPage::readChoices()
{
    const AnalysisRequest request{m_reference->currentData().toInt(), m_prediction->currentData().toInt(),
                                  m_second->currentData().toInt(), m_training->currentData().toInt()};
    if (std::exchange(m_request, request) == request)
        return;
    m_doubts->setGold(request.reference);
    for (auto view = m_views.begin(); view != m_views.end(); ++view) {
        if (request.reference == 0 || request.prediction == 0)
            view.key()->setWork(
                {}, tr("There is no prediction to analyse yet. Run a model, or add a file of predictions."));
        else if (*view == analyseTwoRuns && request.second == 0)
            view.key()->setWork({}, tr("It takes two runs. Run another model, or add a file of predictions."));
        else
            view.key()->setWork([request, analyse = *view](Database& db, Progress& progress) {
                return analyse(db, request, progress);
            });
    }
}

void AnalysisPage::saveReport()
{
    const ExperimentId experiment = m_experiments->isVisible() ? m_experiments->current() : 0;
    if (m_experiments->isVisible() ? experiment == 0 : m_request.prediction == 0)
        return emit m_session.failed(tr("There is nothing to report yet."));
    saveAs(this, tr("report"), u"html"_s, [this, experiment](const QString& path) {
        const auto work = [request = m_request, experiment, path](Database& db, Progress& progress) {
            if (experiment != 0)
                writeExperimentReport(db, experiment, path, progress);
            else
                writeReport(db, request, path, progress);
        };
        runTask(this, m_session, tr("Writing the report…"), work,
                [this, path](auto) { emit m_session.edited(tr("Wrote %1").arg(path)); });
    });
}

} // namespace spanbench::ui
