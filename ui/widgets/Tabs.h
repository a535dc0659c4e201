#pragma once

#include "core/base/Strings.h"

#include <QHash>
#include <QWidget>

class QBoxLayout;
class QPushButton;
class QStackedWidget;

namespace spanbench::ui {

class Actions;

/// Pages under a bar of tabs, each of which is an action.
class Tabs : public QWidget {
    Q_OBJECT
public:
    /// `role` is "tab", or "subtab" for tabs within a workspace, whose keys work only there.
    Tabs(Actions& actions, const char* role);

    void add(const char* action, QWidget* page);
    /// At the right of the bar.
    void addControl(QWidget* control);
    QWidget* current() const;
    void showPage(QWidget* page);
    /// Pages by their actions' ids. An unknown one changes nothing.
    QString currentAction() const;
    void showAction(const QString& id);

signals:
    void shown(QWidget* page);

private:
    Actions& m_actions;
    const char* m_role;
    QBoxLayout* m_buttons;
    QBoxLayout* m_bar;
    QStackedWidget* m_pages;
    QHash<QWidget*, QPushButton*> m_tabs;
};

} // namespace spanbench::ui
