#pragma once

#include "core/report/Exhibit.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace spanbench::ui {

class ChartView;
class ExhibitTable;

/// One exhibit: its chart or its table, and the menu that saves it.
class ExhibitView : public QWidget {
    Q_OBJECT

public:
    explicit ExhibitView(const char* id);

    void setExhibit(const Exhibit& exhibit);

signals:
    void cellChosen(const spanbench::Cell& cell, const QString& title);

private:
    void choose(int row, int column);
    void offerFormats(const QWidget* under);
    void showForm();

    Exhibit m_exhibit;
    bool m_asTable = false;
    QLabel* m_title;
    QLabel* m_note;
    QPushButton* m_switch;
    QPushButton* m_save;
    ExhibitTable* m_table;
    ChartView* m_chart;
};

} // namespace spanbench::ui
