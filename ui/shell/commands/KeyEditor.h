#pragma once

#include <QDialog>

class QAction;
class QKeySequence;
class QLabel;
class QLineEdit;
class QTableWidget;
class QWidget;
class QObject;

namespace spanbench::ui {

class Actions;
class Preferences;

/// Gives actions other keys. A change holds at once, and is remembered.
class KeyEditor : public QDialog {
    Q_OBJECT

public:
    KeyEditor(QWidget* parent, Actions& actions, Preferences& preferences);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void list();
    void assign(const QKeySequence& key);

    Actions& m_actions;
    Preferences& m_preferences;
    QList<QAction*> m_listed;
    QLineEdit* m_search;
    QTableWidget* m_table;
    QLabel* m_note;
};

} // namespace spanbench::ui
