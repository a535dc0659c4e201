#include "ui/widgets/Tables.h"

#include <QHeaderView>
#include <QTableView>
#include <QTableWidget>
#include <Qt>

namespace spanbench::ui {

void setUpTable(QTableView* table)
{
    table->setShowGrid(false);
    table->setWordWrap(false);
    table->setTabKeyNavigation(false);
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    table->verticalHeader()->hide();
    table->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    table->verticalHeader()->setDefaultSectionSize(table->fontMetrics().height() + 10);
    table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    table->horizontalHeader()->setHighlightSections(false);
    table->horizontalHeader()->setSectionsClickable(false);
    table->horizontalHeader()->setStretchLastSection(true);
}

void fillTable(QTableWidget* table, const QList<QStringList>& rows, int mostShown)
{
    table->setRowCount(int(rows.size()));
    for (int line = 0; line < rows.size(); ++line) {
        for (int place = 0; place < rows[line].size(); ++place)
            table->setItem(line, place, new QTableWidgetItem(rows[line][place]));
    }
    if (mostShown > 0)
        table->setFixedHeight(table->horizontalHeader()->sizeHint().height() +
                              std::min(mostShown, table->rowCount()) * table->verticalHeader()->defaultSectionSize() +
                              4);
}

} // namespace spanbench::ui
