#pragma once

#include "core/report/Exhibit.h"

#include <QTableView>

class QKeyEvent;

namespace spanbench::ui {

class ExhibitModel;

/// An exhibit's table, as tall as its rows up to a limit. A click or Enter chooses a cell.
class ExhibitTable : public QTableView {
    Q_OBJECT

public:
    ExhibitTable();

    void setExhibit(const Exhibit& exhibit);

signals:
    void cellChosen(int row, int column);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitColumns();

    ExhibitModel* m_model;
};

} // namespace spanbench::ui
