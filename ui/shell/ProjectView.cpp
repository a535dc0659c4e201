#include "ui/shell/ProjectView.h"

#include "core/formats/write/Writer.h"
#include "core/store/Catalog.h"
#include "ui/foundation/Actions.h"
#include "ui/foundation/Preferences.h"
#include "ui/session/ProjectWatcher.h"
#include "ui/session/Tasks.h"
#include "ui/shell/files/ExportDialog.h"
#include "ui/shell/runs/RunCommands.h"
#include "ui/shell/runs/RunStrip.h"
#include "ui/shell/team/LiveSync.h"
#include "ui/shell/team/TeamActions.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Dialogs.h"
#include "ui/widgets/FileDialogs.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/LongTask.h"
#include "ui/widgets/Styling.h"
#include "ui/widgets/Tabs.h"
#include "ui/workspaces/adjudicate/AdjudicatePage.h"
#include "ui/workspaces/analysis/AnalysisPage.h"
#include "ui/workspaces/annotate/AnnotatePage.h"
#include "ui/workspaces/compare/ComparePage.h"
#include "ui/workspaces/dataset/DatasetPage.h"
#include "ui/workspaces/runs/RunsPage.h"

#include <QSplitter>
#include <Qt>

namespace spanbench::ui {

ProjectView::ProjectView(std::unique_ptr<Session> session, Actions& actions, Preferences& preferences, Keys& keys,
                         Banner& banner)
    : m_session(std::move(session)), m_actions(actions), m_preferences(preferences), m_runs(*m_session, keys, this),
      m_tabs(new Tabs(actions, "tab")), m_annotatePage(new AnnotatePage(*m_session, actions))
{
    setLayout(column({m_tabs}, 0));
    setFocusProxy(m_tabs);
    if (m_session->isPacket()) {
        const Round& round = m_session->rounds().first();
        m_tabs->add("view.annotate", m_annotatePage);
        m_tabs->addControl(label(excerpt(u"%1 · %2"_s.arg(m_session->dataset().name, round.name), 80), "muted"));
        m_packetControls = frame(row({button(actions["team.merge"], "", tr("Merge a newer packet…")),
                                      button(actions["team.handBack"], "primary")}));
        m_tabs->addControl(m_packetControls);
        m_tabs->showPage(m_annotatePage);
    } else
        buildWorkspaces(banner);
    connectTeam(banner);
    new ProjectWatcher(*m_session, this);
    const auto annotator = [this] {
        const Layer layer = m_session->layer(m_annotatePage->layer());
        return m_annotatePage->isVisible() && layer.inRound ? layer.id : 0;
    };
    actions.handleAll(this, nullptr,
                      {{"edit.undo", [=, this] { m_session->undo(annotator()); }},
                       {"edit.redo", [=, this] { m_session->redo(annotator()); }},
                       {"file.export", [this] { exportLayer(); }}});
    connect(m_session.get(), &Session::edited, this, &ProjectView::reported);
    connect(m_session.get(), &Session::revisited, this, &ProjectView::revisit);
}

ProjectView::~ProjectView()
{
    m_preferences.setPlace(m_session->path(), place());
    // Or a widget under the mouse would get its leave event when it is half destroyed.
    hide();
    // The widgets refer to the session and the runs, which are members and would go first.
    m_session->disconnect();
    while (!children().isEmpty())
        delete children().last();
}

void ProjectView::buildWorkspaces(Banner& banner)
{
    m_datasets = named(comboBox(), "datasets", tr("Dataset"));
    m_datasets->setFocusPolicy(Qt::TabFocus);
    m_datasets->setMaximumWidth(260);
    m_strip = new RunStrip(m_runs, m_actions);
    m_tabs->add("view.dataset", m_datasetPage = new DatasetPage(*m_session, m_actions, m_preferences, m_runs));
    m_tabs->add("view.annotate", m_annotatePage);
    m_tabs->add("view.compare", m_comparePage = new ComparePage(*m_session, m_actions));
    m_tabs->add("view.adjudicate", m_adjudicatePage = new AdjudicatePage(*m_session, m_actions));
    m_tabs->add("view.runs", m_runsPage = new RunsPage(*m_session, m_actions, m_runs));
    m_tabs->add("view.analysis", m_analysisPage = new AnalysisPage(*m_session, m_actions, m_runs, m_preferences));
    QPushButton* run = button(m_actions["run.start"], "primary", tr("Run a model"));
    QPushButton* publish = button(m_actions["team.publish"], "primary", tr("Publish gold"));
    for (QWidget* control : std::initializer_list<QWidget*>{m_strip, m_datasets, run, publish})
        m_tabs->addControl(control);

    m_actions.handle("view.chooseDataset", this, [this] { m_datasets->showPopup(); });
    connect(m_tabs, &Tabs::shown, this, [=, this](const QWidget* page) {
        run->setVisible(page != m_adjudicatePage);
        publish->setVisible(page == m_adjudicatePage);
    });
    connect(m_datasets, &QComboBox::activated, this, [this] {
        m_session->showDataset(m_datasets->currentData().toInt());
        setFocus();
    });
    connect(m_session.get(), &Session::catalogChanged, this, &ProjectView::listDatasets);
    connect(m_datasetPage, &DatasetPage::compareRequested, this, [this](LayerId layer) { compare(layer); });
    connect(m_datasetPage, &DatasetPage::searchRequested, this,
            [this](const QString& query) { compare(m_comparePage->prediction(), query); });
    connect(m_runsPage, &RunsPage::compareRequested, this, &ProjectView::compare);
    connectRuns(banner);
    connectAnalysis();
    listDatasets();
    m_tabs->showPage(m_comparePage);
}

void ProjectView::connectTeam(Banner& banner)
{
    m_team = new TeamActions(this, *m_session, m_actions, m_preferences, banner, [this] {
        return m_adjudicatePage ? m_adjudicatePage->round() : m_session->rounds().value(0);
    });
    m_sync = new LiveSync(this, *m_session, m_actions, m_preferences, banner);
    if (m_packetControls) {
        m_packetControls->setVisible(m_sync->status().isEmpty());
        connect(m_sync, &LiveSync::statusChanged, this,
                [this](const QString& status) { m_packetControls->setVisible(status.isEmpty()); });
        return;
    }
    connect(m_team, &TeamActions::roundCreated, this, &ProjectView::adjudicate);
    connect(m_team, &TeamActions::queueRequested, this, [this](const QueueFilter& filter) {
        m_tabs->showPage(m_adjudicatePage);
        m_adjudicatePage->showQueue(filter);
    });
    connect(m_team, &TeamActions::published, this, [this](LayerId gold) {
        m_comparePage->showReference(gold);
        m_tabs->showPage(m_comparePage);
    });
    connect(m_adjudicatePage, &AdjudicatePage::annotateRequested, this, [this](LayerId layer) {
        m_annotatePage->setLayer(layer);
        m_tabs->showPage(m_annotatePage);
    });
}

void ProjectView::adjudicate(RoundId round)
{
    m_tabs->showPage(m_adjudicatePage);
    m_adjudicatePage->showNewRound(round);
}

void ProjectView::mergePackets(const QStringList& paths)
{
    m_team->merge(paths);
}

void ProjectView::revisit(const Edit& edit)
{
    if (m_analysisPage && m_analysisPage->showsDoubts() && !edit.changes.empty())
        return;
    if (!edit.decisions.empty()) {
        m_tabs->showPage(m_adjudicatePage);
        m_adjudicatePage->reveal(edit.decisions.front());
    } else if (edit.changes.empty()) {
        m_tabs->showPage(m_datasetPage);
    } else if (m_tabs->current() == m_annotatePage && edit.changes.front().layer == m_annotatePage->layer()) {
        m_annotatePage->reveal(edit.changes.front());
    } else {
        m_tabs->showPage(m_comparePage);
        m_comparePage->reveal(edit.changes.front());
    }
}

Json ProjectView::place() const
{
    Json json = {
        {"workspace", m_tabs->currentAction()}, {"dataset", m_session->dataset().id}, {"splitters", Json::array()}};
    if (m_comparePage)
        json.update({{"reference", m_comparePage->reference()},
                     {"prediction", m_comparePage->prediction()},
                     {"document", m_comparePage->document()}});
    for (const QSplitter* splitter : findChildren<QSplitter*>()) {
        // One that was never shown has no sizes worth keeping.
        const QList<int> sizes = splitter->sizes();
        json["splitters"].push_back(splitter->testAttribute(Qt::WA_PendingResizeEvent) || sizes.contains(0)
                                        ? Json()
                                        : Json(std::vector(sizes.begin(), sizes.end())));
    }
    return json;
}

void ProjectView::returnTo(const Json& place)
{
    const QList<QSplitter*> splitters = findChildren<QSplitter*>();
    const Json& saved = member(place, "splitters");
    for (int i = 0; i < splitters.size() && saved.is_array() && std::ssize(saved) == splitters.size(); ++i) {
        QList<int> sizes;
        for (const Json& size : saved[i])
            sizes << int(integerOf(size));
        if (sizes.size() == splitters[i]->count())
            splitters[i]->setSizes(sizes);
    }
    if (!m_comparePage || !place.is_object())
        return;
    const auto number = [&](const char* key) { return int(integerOf(member(place, key), -1)); };
    if (number("dataset") != m_session->dataset().id)
        m_session->showDataset(number("dataset"));
    if (m_session->layer(number("reference")).id != 0 && number("document") >= 0 &&
        number("document") < m_session->dataset().documentCount)
        m_comparePage->showDocument(number("reference"), number("prediction"), number("document"));
    m_tabs->showAction(stringOf(member(place, "workspace")));
}

void ProjectView::listDatasets()
{
    m_datasets->clear();
    for (const Dataset& dataset : m_session->datasets())
        m_datasets->addItem(dataset.name, dataset.id);
    m_datasets->setCurrentIndex(m_datasets->findData(m_session->dataset().id));
}

void ProjectView::connectRuns(Banner& banner)
{
    const auto runInView = [this] {
        if (m_tabs->current() == m_runsPage)
            return m_runsPage->selected();
        return m_strip->layer() != 0 ? m_strip->layer() : m_comparePage->prediction();
    };
    auto* commands = new RunCommands({this, *m_session, m_actions, m_preferences, banner, m_runs, *m_strip, runInView});
    connect(commands, &RunCommands::layerMade, this, [this](LayerId layer) { compare(layer); });
    connect(commands, &RunCommands::reported, this, &ProjectView::reported);
    connect(m_runsPage, &RunsPage::serverRequested, commands, &RunCommands::changeServer);
    commands->offerInterrupted();
}

void ProjectView::connectAnalysis()
{
    connect(m_tabs, &Tabs::shown, this, [this](const QWidget* page) {
        if (page == m_analysisPage)
            m_analysisPage->follow(m_comparePage->reference(), m_comparePage->prediction());
    });
    connect(m_analysisPage, &AnalysisPage::attentionWanted, this, [this] { m_tabs->showPage(m_analysisPage); });
    connect(m_analysisPage, &AnalysisPage::placeChosen, this,
            [this](const AnalysisRequest& layers, const Place& place) {
                m_tabs->showPage(m_comparePage);
                m_comparePage->showPlace(layers, place);
            });
    connect(m_analysisPage, &AnalysisPage::layerChosen, this, [this](LayerId layer) {
        m_session->guard([&] { m_session->showDataset(store::layer(m_session->db(), layer).dataset); });
        compare(layer);
    });
}

void ProjectView::compare(LayerId layer, const QString& query)
{
    if (!m_comparePage)
        return;
    m_comparePage->showPrediction(layer, query);
    m_tabs->showPage(m_comparePage);
}

void ProjectView::exportLayer()
{
    const QWidget* page = m_tabs->current();
    const LayerId suggested = page == m_annotatePage  ? m_annotatePage->layer()
                              : page == m_runsPage    ? m_runsPage->selected()
                              : page == m_datasetPage ? m_datasetPage->selected()
                                                      : m_comparePage->reference();
    const auto write = [this](const ExportRequest& request) {
        const auto work = [request](Database& db, Progress& progress) {
            return store::exportLayer(db, request, progress);
        };
        runTask(this, *m_session, tr("Exporting…"), work, [this, request](int count) {
            emit reported(tr("Exported %1 to %2").arg(countedDocuments(count), request.path));
        });
    };
    auto* dialog = new ExportDialog(this, *m_session, suggested);
    connect(dialog, &ExportDialog::chosen, this, [this, write](const ExportRequest& request) {
        const QString name = m_session->dataset().name + u'.' + m_session->layer(request.layer).name;
        chooseTarget(
            this, m_preferences, tr("Export"), FileKind::Dataset, name,
            [write, request](const QString& path) {
                write({request.layer, path, request.version, {}, request.format});
            },
            outputFormatNamed(request.format).suffix);
    });
    openDialog(dialog, tr("Export a layer"));
}

} // namespace spanbench::ui
