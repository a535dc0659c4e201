#include "ui/workspaces/dataset/StatisticsPage.h"

#include "core/analysis/DocumentFilter.h"
#include "core/project/Analysing.h"
#include "ui/foundation/Dispatch.h"
#include "ui/foundation/Theme.h"
#include "ui/session/Session.h"
#include "ui/shared/LayerChoice.h"
#include "ui/widgets/ChartView.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/FigureTable.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/Styling.h"
#include "ui/widgets/Tables.h"

#include <QHeaderView>

namespace spanbench::ui {

StatisticsPage::StatisticsPage(const ProjectContext& context)
    : m_session(context.session), m_layer(named(comboBox({}, "quiet"), "statisticsLayer", tr("Layer"))),
      m_splits(named(new QTableWidget, "splits", tr("Splits"))),
      m_labels(named(new FigureTable({tr("unique"), tr("    spans")}), "labelCounts", tr("Spans by label"))),
      m_documentLengths(new ChartView("documentLengths")), m_spanLengths(new ChartView("spanLengths"))
{
    setUpTable(m_splits);
    m_splits->setColumnCount(int(statisticsColumns().size()));
    m_splits->setHorizontalHeaderLabels(statisticsColumns());
    m_splits->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);

    setLayout(column(
        {scrolling(column({row({heading(tr("Spans of")), m_layer, nullptr, button(context.actions["dataset.split"])}),
                           m_splits,
                           {row({{column({heading(tr("Labels")), m_labels, nullptr}, 0), 1},
                                 {column({m_documentLengths, m_spanLengths, nullptr}), 1}},
                                30),
                            1}},
                          10, {20, 12, 20, 12}))}));
    setFocusProxy(m_splits);
    const auto search = [&navigator = context.navigator](const QString& query) {
        navigator.comparePrediction(navigator.comparedLayers().second, query);
    };
    m_session.whenCatalogChanges(this, Session::AllTopics, [this] { followCatalog(); });
    m_layer->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    on(m_layer, &QComboBox::activated, this, [this] {
        m_chosen = m_layer->currentData().toInt();
        reload();
    });
    on(m_labels, &FigureTable::rowChosen, this,
       [this, search](int place) { search(DocumentFilter::term(u"label"_s, m_labels->rows()[place].name)); });
    on(m_splits, &QTableWidget::cellActivated, this, [this, search](int place) {
        const QString name = m_splits->item(place, 0)->text();
        search(name == tr("all") || name == tr("no split") ? QString() : DocumentFilter::term(u"split"_s, name));
    });
}

void StatisticsPage::showEvent(QShowEvent* /*event*/)
{
    followCatalog();
}

void StatisticsPage::followCatalog()
{
    if (!isVisible())
        return;
    listLayers(*m_layer, m_session, 0);
    if (const int chosen = m_layer->findData(m_chosen); chosen >= 0)
        m_layer->setCurrentIndex(chosen);
    reload();
}

void StatisticsPage::reload()
{
    if (m_layer->count() == 0)
        return;
    const auto work = [layer = m_layer->currentData().toInt()](const Project& project, Progress& progress) {
        return describeDataset(project, layer, progress);
    };
    m_job.start(m_session.inBackground(work), [this](const DatasetStatistics& found) { showStatistics(found); });
}

void StatisticsPage::showStatistics(const DatasetStatistics& found)
{
    QList<QStringList> cells;
    for (const DatasetStatistics::Split& split : found.splits)
        cells << split.cells();
    fillTable(m_splits, cells, 8);
    QList<Label> labels = m_session.ontology().labels();
    std::stable_sort(labels.begin(), labels.end(), [&](const Label& a, const Label& b) {
        return found.spansByLabel.value(a.id) > found.spansByLabel.value(b.id);
    });
    QList<FigureTable::Row> rows;
    for (const Label& each : std::as_const(labels)) {
        const qint64 count = found.spansByLabel.value(each.id);
        rows.append({.name = each.name,
                     .figures = {grouped(found.uniqueByLabel.value(each.id)), grouped(count)},
                     .bar = double(count) / double(std::max<qint64>(1, found.spansByLabel.value(labels.first().id))),
                     .color = labelColor(each),
                     .tip = each.definition});
    }
    m_labels->setRows(rows);
    m_documentLengths->setChart(found.documentLengths);
    m_spanLengths->setChart(found.spanLengths);
}

} // namespace spanbench::ui
