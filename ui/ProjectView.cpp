#include "ui/ProjectView.h"

#include "ui/Actions.h"
#include "ui/compare/ComparePage.h"
#include "ui/dataset/DatasetPage.h"
#include "ui/files/ExportDialog.h"
#include "ui/runs/RunCommands.h"
#include "ui/runs/RunStrip.h"
#include "ui/runs/RunsPage.h"
#include "ui/widgets/FileDialogs.h"
#include "ui/widgets/LongTask.h"
#include "ui/widgets/Widgets.h"

#include <QStackedWidget>

namespace spanbench::ui {

ProjectView::ProjectView(std::unique_ptr<Session> session, Actions& actions, Preferences& preferences, Keys& keys,
                         Banner& banner)
    : m_session(std::move(session)), m_actions(actions), m_preferences(preferences), m_runs(*m_session, keys),
      m_pages(new QStackedWidget), m_datasets(named(comboBox(), "datasets", tr("Dataset"))),
      m_strip(new RunStrip(m_runs, actions)), m_datasetPage(new DatasetPage(*m_session, actions, preferences, m_runs)),
      m_comparePage(new ComparePage(*m_session, actions)), m_runsPage(new RunsPage(*m_session, actions, m_runs))
{
    m_datasets->setFocusPolicy(Qt::TabFocus);
    m_datasets->setMaximumWidth(260);
    QLayout* tabs = row({addWorkspace("view.dataset", m_datasetPage), addWorkspace("view.compare", m_comparePage),
                         addWorkspace("view.runs", m_runsPage)},
                        2);
    QWidget* bar =
        frame(row({tabs, nullptr, m_strip, m_datasets, button(actions["run.start"], "primary", tr("Run a model"))}, 8,
                  {10, 6, 12, 7}),
              "bar");
    setLayout(column({bar, {m_pages, 1}}, 0));

    actions.handle("edit.undo", this, [this] { m_session->undo(); });
    actions.handle("edit.redo", this, [this] { m_session->redo(); });
    actions.handle("file.export", this, [this] { exportLayer(); });
    actions.handle("view.chooseDataset", this, [this] { m_datasets->showPopup(); });
    connect(m_datasets, &QComboBox::activated, this, [this] {
        m_session->showDataset(m_datasets->currentData().toInt());
        m_pages->currentWidget()->setFocus();
    });
    connect(m_session.get(), &Session::catalogChanged, this, &ProjectView::listDatasets);
    connect(m_session.get(), &Session::edited, this, &ProjectView::reported);
    connect(m_session.get(), &Session::revisited, this, [this](const Edit& edit) {
        if (edit.changes.empty())
            return;
        showWorkspace(m_comparePage);
        m_comparePage->reveal(edit.changes.front());
    });
    connect(m_datasetPage, &DatasetPage::compareRequested, this, [this](LayerId layer) { compare(layer); });
    connect(m_runsPage, &RunsPage::compareRequested, this, &ProjectView::compare);
    connectRuns(banner);
    listDatasets();
    showWorkspace(m_comparePage);
}

ProjectView::~ProjectView()
{
    // The widgets refer to the session and the runs, which are members and would go first.
    m_session->disconnect();
    while (!children().isEmpty())
        delete children().last();
}

QPushButton* ProjectView::addWorkspace(const char* action, QWidget* page)
{
    m_pages->addWidget(page);
    m_actions.handle(action, this, [this, page] { showWorkspace(page); });
    QPushButton* tab = button(m_actions[action], "tab");
    tab->setCheckable(true);
    scaleFont(tab, 1, QFont::DemiBold);
    return m_tabs[page] = tab;
}

void ProjectView::showWorkspace(QWidget* page)
{
    m_pages->setCurrentWidget(page);
    for (auto tab = m_tabs.begin(); tab != m_tabs.end(); ++tab)
        tab.value()->setChecked(tab.key() == page);
    setFocusProxy(page);
    page->setFocus();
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
        if (m_pages->currentWidget() == m_runsPage)
            return m_runsPage->selected();
        return m_strip->layer() != 0 ? m_strip->layer() : m_comparePage->prediction();
    };
    auto* commands = new RunCommands({this, *m_session, m_actions, m_preferences, banner, m_runs, *m_strip, runInView});
    connect(commands, &RunCommands::layerMade, this, [this](LayerId layer) { compare(layer); });
    connect(commands, &RunCommands::reported, this, &ProjectView::reported);
    connect(m_runsPage, &RunsPage::serverRequested, commands, &RunCommands::changeServer);
    commands->offerInterrupted();
}

void ProjectView::compare(LayerId layer, const QString& query)
{
    m_comparePage->showPrediction(layer, query);
    showWorkspace(m_comparePage);
}

void ProjectView::exportLayer()
{
    const QWidget* page = m_pages->currentWidget();
    const LayerId suggested = page == m_runsPage      ? m_runsPage->selected()
                              : page == m_datasetPage ? m_datasetPage->selected()
                                                      : m_comparePage->reference();
    const auto write = [this](const ExportRequest& request) {
        const auto work = [request](Database& db, Progress& progress) {
            return store::exportLayer(db, request, progress);
        };
        LongTask::run(this, tr("Exporting…"), m_session->withOwnConnection(work),
                      [this, request](const Result<int>& count) {
                          if (count)
                              emit reported(tr("Exported %1 to %2").arg(countedDocuments(*count), request.path));
                          else
                              emit m_session->failed(count.error());
                      });
    };
    auto* dialog = new ExportDialog(this, *m_session, suggested);
    connect(dialog, &ExportDialog::chosen, this, [this, write](const ExportRequest& request) {
        const QString name = m_session->dataset().name + u'.' + m_session->layer(request.layer).name;
        chooseTarget(this, m_preferences, tr("Export"), FileKind::Dataset, name, [write, request](const QString& path) {
            write({request.layer, path, request.version});
        });
    });
    openDialog(dialog, tr("Export a layer"));
}

} // namespace spanbench::ui
