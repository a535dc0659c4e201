#pragma once

#include "core/report/ResultTable.h"

#include <QTableView>

class QKeyEvent;

namespace spanbench::ui {

class ResultModel;

/// A result table's table, as tall as its rows up to a limit. A click or Enter chooses a cell.
class ResultGrid : public QTableView {
    Q_OBJECT

public:
    ResultGrid();

    void setTable(const ResultTable& table);

signals:
    void cellChosen(int row, int column);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitColumns();

    ResultModel* m_model;
};

} // namespace spanbench::ui
