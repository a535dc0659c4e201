#include "ui/workspaces/analysis/ResultTableView.h"

#include "core/report/TableText.h"
#include "ui/foundation/Dispatch.h"
#include "ui/widgets/ChartView.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/FileDialogs.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/Styling.h"
#include "ui/workspaces/analysis/ResultGrid.h"

#include <QMenu>
#include <Qt>

namespace spanbench::ui {

ResultTableView::ResultTableView(const char* id)
    : m_title(new ElidedLabel), m_note(paragraph({}, "muted")), m_switch(button(
                                                                    {}, this,
                                                                    [this] {
                                                                        m_asTable = !m_asTable;
                                                                        showForm();
                                                                    },
                                                                    "link")),
      m_save(button(
          tr("Save…"), this, [this] { offerFormats(m_save); }, "link")),
      m_grid(named(new ResultGrid, id)), m_chart(new ChartView(QByteArray(id + "Chart"_ba).constData()))
{
    scaleFont(m_title, 1.05, QFont::DemiBold);
    m_save->setObjectName(QLatin1StringView(id) + "Save"_L1);
    m_chart->setMinimumHeight(fontMetrics().height() * 12);
    setLayout(column({row({{m_title, 1}, m_switch, m_save}, 2), m_note, m_grid, m_chart, nullptr}, 2));
    on(m_grid, &ResultGrid::cellChosen, this, &ResultTableView::choose);
    on(m_chart, &ChartView::markChosen, this,
       [this](int series, int category) { choose(category, m_table.nameColumns + series); });
}

void ResultTableView::setTable(const ResultTable& table)
{
    m_table = table;
    m_title->setText(table.title);
    m_note->setText(table.rows.isEmpty() && table.note.isEmpty() ? tr("None.") : table.note);
    m_note->setVisible(!m_note->text().isEmpty());
    m_grid->setAccessibleName(table.title);
    m_grid->setTable(table);
    m_chart->setChart(table.chart.value_or(Chart()), false);
    m_save->setVisible(!table.rows.isEmpty());
    showForm();
}

void ResultTableView::showForm()
{
    const bool drawn = m_table.chart && !m_asTable;
    m_chart->setVisible(drawn);
    m_grid->setVisible(!drawn && !m_table.rows.isEmpty());
    m_switch->setVisible(m_table.chart.has_value());
    m_switch->setText(drawn ? tr("Table") : tr("Chart"));
    setFocusProxy(drawn ? static_cast<QWidget*>(m_chart) : m_grid);
}

void ResultTableView::choose(int row, int column)
{
    const QList<Cell>& cells = m_table.rows[row];
    // A name stands for its first figure.
    const int place = !cells[column].isLink() ? std::max(column, m_table.nameColumns) : column;
    if (cells[place].isLink())
        emit cellChosen(cells[place], QStringList{m_table.title, cells[0].text, m_table.columns[place]}.join(u" · "_s));
}

void ResultTableView::offerFormats(const QWidget* under)
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto offer = [&](const QString& text, const QString& suffix,
                           const std::function<void(const QString&)>& write) {
        menu->addAction(text, this, [=, this] { saveAs(this, m_table.title, suffix, write); });
    };
    const auto writeTable = [table = m_table](const QString& path) { saveTable(table, path); };
    offer(tr("Table as &CSV…"), u"csv"_s, writeTable);
    offer(tr("Table as &JSON…"), u"json"_s, writeTable);
    offer(tr("Table as &Markdown…"), u"md"_s, writeTable);
    offer(tr("Table as &LaTeX…"), u"tex"_s, writeTable);
    if (m_table.chart) {
        const auto chart = [drawn = *m_table.chart](const QString& path) { saveChart(drawn, path); };
        offer(tr("Chart as &SVG…"), u"svg"_s, chart);
        offer(tr("Chart as &PNG…"), u"png"_s, chart);
    }
    menu->popup(under->mapToGlobal(under->rect().bottomLeft()));
}

} // namespace spanbench::ui
