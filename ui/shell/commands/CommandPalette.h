#pragma once

#include <QDialog>

class QAction;
class QKeyEvent;
class QTableWidget;
class QWidget;

namespace spanbench::ui {

class Actions;

/// Finds an action by any part of its name, and runs it.
class CommandPalette : public QDialog {
    Q_OBJECT

public:
    CommandPalette(QWidget* parent, const Actions& actions);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void filter(const QString& query);
    void run();

    QList<std::pair<QString, QAction*>> m_all;
    QList<QAction*> m_listed;
    QTableWidget* m_list;
};

} // namespace spanbench::ui
