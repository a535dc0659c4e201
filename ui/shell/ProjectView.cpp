#include "ui/shell/ProjectView.h"

#include "core/base/Log.h"
#include "core/project/Demo.h"
#include "core/project/Reviewing.h"
#include "ui/foundation/Dispatch.h"
#include "ui/session/ProjectWatcher.h"
#include "ui/shell/DemoHints.h"
#include "ui/shell/PaneSizes.h"
#include "ui/shell/Workspaces.h"
#include "ui/shell/files/DocumentCommands.h"
#include "ui/shell/files/ExportDialog.h"
#include "ui/shell/runs/RunCommands.h"
#include "ui/shell/runs/RunStrip.h"
#include "ui/shell/team/LiveSync.h"
#include "ui/shell/team/TeamCommands.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Dialogs.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/SearchBox.h"
#include "ui/widgets/Styling.h"
#include "ui/widgets/Tabs.h"
#include "ui/workspaces/adjudicate/AdjudicatePage.h"
#include "ui/workspaces/analysis/AnalysisPage.h"
#include "ui/workspaces/annotate/AnnotatePage.h"
#include "ui/workspaces/compare/ComparePage.h"
#include "ui/workspaces/dataset/DatasetPage.h"
#include "ui/workspaces/dataset/SplitDialog.h"
#include "ui/workspaces/runs/RunsPage.h"
#include "ui/workspaces/spans/SpansPage.h"

#include <QComboBox>
#include <QElapsedTimer>

namespace spanbench::ui {

ProjectView::ProjectView(QWidget* parent, Project project, Actions& actions, Preferences& preferences, Keys& keys,
                         Banner& banner)
    : QWidget(parent),
      m_session(new Session(std::move(project), this)), m_context{*m_session, actions, preferences,
                                                                  *new RunController(*m_session, keys, this), *this},
      m_place(withSizesByWorkspace(preferences.place(m_session->path()))), m_tabs(new Tabs(actions, "tab")),
      m_team(new TeamCommands(this, m_context, banner)), m_sync(new LiveSync(this, m_context, banner))
{
    setLayout(column({m_tabs}, 0));
    setFocusProxy(m_tabs);
    m_session->showDataset(int(integerOf(member(m_place, "dataset"))));
    addWorkspaces();
    if (m_session->isPacket())
        addPacketControls();
    else
        addProjectControls(banner);
    if (isDemo(m_session->project())) {
        m_tabs->addStrip(m_hints = new DemoHints(m_context, *m_tabs));
        m_hints->setHidden(member(m_place, "hints") == false);
    }
    m_watcher = new ProjectWatcher(*m_session, this);

    const auto offerExport = [this] {
        const LayerId inView = current().layerInView();
        exportWithDialogs(this, m_context, inView != 0 || m_session->isPacket() ? inView : comparedLayers().first);
    };
    actions.handleAll(this, nullptr,
                      {{"edit.undo", [this] { showStep(undo(m_session->project(), current().undoScope())); }},
                       {"edit.redo", [this] { showStep(redo(m_session->project(), current().undoScope())); }},
                       {"file.export", offerExport}});
    if (!m_tabs->showAction(stringOf(member(m_place, "workspace"))))
        m_tabs->showAction(m_session->isPacket() ? u"view.annotate"_s : u"view.compare"_s);
}

void ProjectView::savePlace()
{
    m_place.update({{"workspace", m_tabs->currentAction()}, {"dataset", m_session->dataset().id}});
    if (m_hints)
        m_place["hints"] = !m_hints->isHidden();
    for (auto page = m_built.begin(); page != m_built.end(); ++page) {
        (*page)->savePlace(m_place);
        savePaneSizes(**page, page.key(), m_place);
    }
    m_context.preferences.setPlace(m_session->path(), m_place);
}

ProjectView::~ProjectView()
{
    // A place that cannot be remembered is no reason to keep the project from closing.
    std::ignore = attempt([this] { savePlace(); });

    // Or a widget under the mouse would get its leave event when it is half destroyed.
    hide();
    // The latest first, since the widgets refer to the session and the runs.
    m_session->disconnect();
    while (!children().isEmpty())
        delete children().last();
}

void ProjectView::addWorkspaces()
{
    for (const WorkspaceEntry& entry : workspaces()) {
        if (m_session->isPacket() && !entry.inPackets)
            continue;
        m_tabs->add(entry.action, [this, entry]() -> QWidget* {
            QElapsedTimer timer;
            timer.start();
            const QString id = QLatin1StringView(entry.action);
            Workspace* page = entry.make(m_context);
            m_built.insert(id, page);
            restorePaneSizes(*page, id, m_place);
            // If the document that was left open is damaged, the rest of the project must still open.
            dispatch(this, [&] { page->restorePlace(m_place); });
            qCDebug(windowLog) << "built" << entry.action << "in" << timer.elapsed() << "ms";
            return page;
        });
    }
    on(m_tabs, &Tabs::shown, this, [this] { current().enter(); });
    on(m_tabs, &Tabs::shown, this, &ProjectView::followIntoSpans);
}

void ProjectView::followIntoSpans()
{
    if (m_tabs->currentAction() != u"view.spans") {
        m_beforeSpans = m_tabs->currentAction();
        return;
    }
    const Workspace* origin = m_built.value(m_beforeSpans);
    const bool annotating = m_beforeSpans == u"view.annotate";
    if (!origin || (!annotating && m_beforeSpans != u"view.compare"))
        return;
    const auto* search = origin->findChild<SearchBox*>();
    workspace<SpansPage>("view.spans")
        .follow(annotating ? origin->layerInView() : comparedLayers().first,
                annotating ? EditedBy::ItsAnnotator : EditedBy::Corrector, search ? search->text() : QString());
}

void ProjectView::addPacketControls()
{
    const Actions& actions = m_context.actions;
    const QString title = u"%1 · %2"_s.arg(m_session->dataset().name, m_session->rounds().last().members.value(0).name);
    QWidget* controls = frame(row(
        {button(actions["team.merge"], "", tr("Merge a newer packet…")), button(actions["team.handBack"], "primary")}));
    m_tabs->addControl(label(excerpt(title, 80), "muted"));
    m_tabs->addControl(controls);
    controls->setVisible(m_sync->status().isEmpty());
    on(m_sync, &LiveSync::statusChanged, this,
       [controls](const QString& status) { controls->setVisible(status.isEmpty()); });
}

void ProjectView::addProjectControls(Banner& banner)
{
    Actions& actions = m_context.actions;
    auto* strip = new RunStrip(m_context.runs, actions);
    QPushButton* run = button(actions["run.start"], "primary", tr("Run a model"));
    QPushButton* publish = button(actions["team.publish"], "primary", tr("Publish gold"));
    m_tabs->addControl(strip);
    addDatasetChooser();
    m_tabs->addControl(run);
    m_tabs->addControl(publish);
    on(m_tabs, &Tabs::shown, this, [=, this] {
        const bool judging = m_tabs->currentAction() == u"view.adjudicate";
        run->setVisible(!judging);
        publish->setVisible(judging);
    });

    const auto runInView = [this, strip] {
        if (m_tabs->currentAction() == u"view.runs")
            return current().layerInView();
        return strip->layer() != 0 ? strip->layer() : comparedLayers().second;
    };
    m_runCommands = new RunCommands(this, m_context, banner, *strip, runInView);
    actions.handle("run.review", this, [this, &banner] {
        const LayerId inView = current().layerInView();
        review(m_session->layer(inView).role == Role::Model && m_tabs->currentAction() != u"view.compare"
                   ? inView
                   : comparedLayers().second);
        banner.withdraw(m_context.actions["run.review"]->text());
    });
    handleDocumentCommands(this, m_context, [this] { return current().documentInView(); });

    // These work from every workspace, also before their own is built.
    actions.handleAll(
        this, nullptr,
        {{"experiment.new", [this] { workspace<AnalysisPage>("view.analysis").setUpExperiment(); }},
         {"run.templates", [this] { enter<RunsPage>("view.runs").editTemplates(); }},
         {"dataset.split", [this] { openDialog(new SplitDialog(this, *m_session), tr("Split the dataset")); }}});
}

void ProjectView::addDatasetChooser()
{
    QComboBox* datasets = named(comboBox(), "datasets", tr("Dataset"));
    datasets->setFocusPolicy(Qt::TabFocus);
    datasets->setMaximumWidth(260);
    m_tabs->addControl(datasets);
    const auto list = [this, datasets] {
        datasets->clear();
        for (const Dataset& dataset : m_session->datasets())
            datasets->addItem(dataset.name, dataset.id);
        datasets->setCurrentIndex(datasets->findData(m_session->dataset().id));
    };
    m_session->whenCatalogChanges(this, Session::Datasets, list);
    list();
    m_context.actions.handle("view.chooseDataset", this, [datasets] { datasets->showPopup(); });
    on(datasets, &QComboBox::activated, this, [this, datasets] {
        m_session->showDataset(datasets->currentData().toInt());
        setFocus();
    });
}

template <class Page>
Page& ProjectView::workspace(const char* action)
{
    return dynamic_cast<Page&>(*m_tabs->page(QLatin1StringView(action)));
}

template <class Page>
Page& ProjectView::enter(const char* action)
{
    m_tabs->showAction(QLatin1StringView(action));
    return workspace<Page>(action);
}

Workspace& ProjectView::current() const
{
    return *m_built.value(m_tabs->currentAction());
}

bool ProjectView::hasActiveRun() const
{
    return m_context.runs.latestActive() != 0;
}

void ProjectView::mergePackets(const QStringList& paths)
{
    m_team->merge(paths);
}

void ProjectView::showStep(const Written<std::optional<HistoryStep>>& step)
{
    if (step.value)
        m_session->showDataset(step.value->dataset);
    m_session->announce(step.changes);
    if (!step.value || current().showInPlace(step.value->edit) || m_session->isPacket())
        return;
    const Edit& edit = step.value->edit;
    // Documents that come or go, and the dataset's name, can be seen wherever the user is.
    if (edit.records && edit.changes.empty() && (!edit.ontology || current().documentInView() >= 0))
        return;
    if (!edit.decisions.empty())
        enter<AdjudicatePage>("view.adjudicate").reveal(edit.decisions.front());
    else if (!edit.changes.empty())
        enter<ComparePage>("view.compare").reveal(edit.changes.front());
    else
        enter<DatasetPage>("view.dataset").reveal(edit);
}

void ProjectView::comparePrediction(LayerId layer, const QString& query)
{
    if (m_session->isPacket())
        return;
    if (layer != 0)
        m_session->showDataset(m_session->project().layer(layer).dataset);
    enter<ComparePage>("view.compare").showPrediction(layer, query);
}

void ProjectView::compareWithReference(LayerId layer)
{
    enter<ComparePage>("view.compare").showReference(layer);
}

void ProjectView::comparePlace(const AnalysisRequest& layers, const Place& place)
{
    enter<ComparePage>("view.compare").showPlace(layers, place);
}

std::pair<LayerId, LayerId> ProjectView::comparedLayers()
{
    const auto& page = workspace<ComparePage>("view.compare");
    return {page.reference(), page.prediction()};
}

void ProjectView::annotateAs(LayerId layer)
{
    workspace<AnnotatePage>("view.annotate").setLayer(layer);
    m_tabs->showAction(u"view.annotate"_s);
}

void ProjectView::review(LayerId run)
{
    const LayerId inCompare = m_tabs->currentAction() == u"view.compare" ? comparedLayers().first : 0;
    const LayerId layer = m_session->announce(layerForReview(m_session->project(), run, inCompare));
    m_session->showDataset(m_session->project().layer(layer).dataset);
    annotateAs(layer);
    workspace<AnnotatePage>("view.annotate").review(run);
}

void ProjectView::annotatePlace(LayerId layer, DocumentRange place, LabelId label)
{
    // A search there may hide the document.
    if (auto* search = workspace<AnnotatePage>("view.annotate").findChild<SearchBox*>())
        search->clear();
    annotateAs(layer);
    const Span span{place.range.start, place.range.end, label};
    current().showInPlace({.changes = {{.layer = layer, .document = place.document, .added = {span}}}});
}

void ProjectView::labelEverywhere(const QString& text, LabelId label)
{
    enter<SpansPage>("view.spans").offerToLabel(text, label);
}

void ProjectView::leaveSpans()
{
    m_tabs->showAction(m_beforeSpans);
}

void ProjectView::adjudicate(RoundId round)
{
    enter<AdjudicatePage>("view.adjudicate").showNewRound(round);
}

void ProjectView::showQueue(const QueueFilter& filter)
{
    enter<AdjudicatePage>("view.adjudicate").showQueue(filter);
}

Round ProjectView::roundInView() const
{
    if (const auto* page = dynamic_cast<AdjudicatePage*>(m_built.value(u"view.adjudicate"_s)))
        return page->round();
    return m_session->rounds().value(m_session->rounds().size() - 1);
}

QString ProjectView::comparedSplit()
{
    return workspace<ComparePage>("view.compare").split();
}

void ProjectView::analyseTwoRuns(const AnalysisRequest& request)
{
    enter<AnalysisPage>("view.analysis").showTwoRuns(request);
}

void ProjectView::showErrorsOf(LayerId layer)
{
    enter<RunsPage>("view.runs").showErrorsOf(layer);
}

void ProjectView::setUpRun(const RunSettings& settings)
{
    m_runCommands->setUp(settings);
}

void ProjectView::showAnalysis()
{
    m_tabs->showAction(u"view.analysis"_s);
}

} // namespace spanbench::ui
