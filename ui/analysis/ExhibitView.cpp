#include "ui/analysis/ExhibitView.h"

#include "core/report/TableText.h"
#include "ui/analysis/ExhibitTable.h"
#include "ui/widgets/ChartView.h"
#include "ui/widgets/FileDialogs.h"
#include "ui/widgets/Widgets.h"

#include <QMenu>

namespace spanbench::ui {

ExhibitView::ExhibitView(const char* id)
    : m_title(new ElidedLabel), m_note(paragraph({}, "muted")), m_switch(button(
                                                                    {}, this,
                                                                    [this] {
                                                                        m_asTable = !m_asTable;
                                                                        showForm();
                                                                    },
                                                                    "link")),
      m_save(button(
          tr("Save…"), this, [this] { offerFormats(m_save); }, "link")),
      m_table(named(new ExhibitTable, id)), m_chart(new ChartView(QByteArray(id + "Chart"_qba).constData()))
{
    scaleFont(m_title, 1.05, QFont::DemiBold);
    m_save->setObjectName(QLatin1StringView(id) + "Save"_L1);
    m_chart->setMinimumHeight(fontMetrics().height() * 12);
    setLayout(column({row({{m_title, 1}, m_switch, m_save}, 2), m_note, m_table, m_chart, nullptr}, 2));
    connect(m_table, &ExhibitTable::cellChosen, this, &ExhibitView::choose);
    connect(m_chart, &ChartView::markChosen, this,
            [this](int series, int category) { choose(category, m_exhibit.nameColumns + series); });
}

void ExhibitView::setExhibit(const Exhibit& exhibit)
{
    m_exhibit = exhibit;
    m_title->setText(exhibit.title);
    m_note->setText(exhibit.rows.isEmpty() && exhibit.note.isEmpty() ? tr("None.") : exhibit.note);
    m_note->setVisible(!m_note->text().isEmpty());
    m_table->setAccessibleName(exhibit.title);
    m_table->setExhibit(exhibit);
    m_chart->setChart(exhibit.chart.value_or(Chart()), false);
    m_save->setVisible(!exhibit.rows.isEmpty());
    showForm();
}

void ExhibitView::showForm()
{
    const bool drawn = m_exhibit.chart && !m_asTable;
    m_chart->setVisible(drawn);
    m_table->setVisible(!drawn && !m_exhibit.rows.isEmpty());
    m_switch->setVisible(m_exhibit.chart.has_value());
    m_switch->setText(drawn ? tr("Table") : tr("Chart"));
    setFocusProxy(drawn ? static_cast<QWidget*>(m_chart) : m_table);
}

void ExhibitView::choose(int row, int column)
{
    const QList<Cell>& cells = m_exhibit.rows[row];
    // A name stands for its first figure.
    const int place = !cells[column].isLink() ? std::max(column, m_exhibit.nameColumns) : column;
    if (cells[place].isLink())
        emit cellChosen(cells[place],
                        QStringList{m_exhibit.title, cells[0].text, m_exhibit.columns[place]}.join(u" · "_s));
}

void ExhibitView::offerFormats(const QWidget* under)
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto offer = [&](const QString& text, const QString& suffix,
                           const std::function<void(const QString&)>& write) {
        menu->addAction(text, this, [=, this] { saveAs(this, m_exhibit.title, suffix, write); });
    };
    const auto table = [exhibit = m_exhibit](const QString& path) { saveTable(exhibit, path); };
    offer(tr("Table as &CSV…"), u"csv"_s, table);
    offer(tr("Table as &Markdown…"), u"md"_s, table);
    offer(tr("Table as &LaTeX…"), u"tex"_s, table);
    if (m_exhibit.chart) {
        const auto chart = [drawn = *m_exhibit.chart](const QString& path) { saveChart(drawn, path); };
        offer(tr("Chart as &SVG…"), u"svg"_s, chart);
        offer(tr("Chart as &PNG…"), u"png"_s, chart);
    }
    menu->popup(under->mapToGlobal(under->rect().bottomLeft()));
}

} // namespace spanbench::ui
