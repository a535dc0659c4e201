#pragma once

#include <QStringList>
class QTableView;
class QTableWidget;

namespace spanbench::ui {

/// Fixed rows that are selected whole, so that a million cost no more than ten.
void setUpTable(QTableView* table);

/// With `mostShown`, the table becomes as tall as its rows, up to that many.
void fillTable(QTableWidget* table, const QList<QStringList>& rows, int mostShown = 0);

} // namespace spanbench::ui
