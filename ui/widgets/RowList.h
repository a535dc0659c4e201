#pragma once

#include <QTableView>
#include <Qt>

class QAbstractItemModel;

namespace spanbench::ui {

/// Besides a row's title, which is its display text.
enum RowRole { StatusRole = Qt::UserRole, FigureRole, SnippetRole, AlarmRole, DimmedRole };

/// A list with two lines a row: a title, a status and a figure, and under them some text.
class RowList : public QTableView {
    Q_OBJECT
public:
    explicit RowList(QAbstractItemModel* rows);

    /// -1 selects none. It does not emit rowChosen().
    void showCurrent(int row, bool scroll = true);

signals:
    void rowChosen(int row);
    /// The user is done here, and wants the keyboard back in the text.
    void left();

private:
    bool m_selecting = false;
};

/// What a screen reader says of a row after its title.
QString describeRow(const QModelIndex& index);

} // namespace spanbench::ui
