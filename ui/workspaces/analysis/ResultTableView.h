#pragma once

#include "core/report/ResultTable.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace spanbench::ui {

class ChartView;
class ResultGrid;

/// One table: its chart or its table, and the menu that saves it.
class ResultTableView : public QWidget {
    Q_OBJECT

public:
    explicit ResultTableView(const char* id);

    void setTable(const ResultTable& table);

signals:
    void cellChosen(const spanbench::Cell& cell, const QString& title);

private:
    void choose(int row, int column);
    void offerFormats(const QWidget* under);
    void showForm();

    ResultTable m_table;
    bool m_asTable = false;
    QLabel* m_title;
    QLabel* m_note;
    QPushButton* m_switch;
    QPushButton* m_save;
    ResultGrid* m_grid;
    ChartView* m_chart;
};

} // namespace spanbench::ui
