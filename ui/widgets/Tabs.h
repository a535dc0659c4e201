#pragma once

#include <QWidget>

#include <functional>
#include <map>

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
    /// The page is made when it is first needed.
    void add(const char* action, const std::function<QWidget*()>& make);
    QWidget* page(const QString& action);
    /// At the right of the bar.
    void addControl(QWidget* control);
    /// Between the bar and the pages.
    void addStrip(QWidget* strip);
    QWidget* current() const;
    void showPage(QWidget* page);
    /// Pages by their actions' ids. False for an unknown one, which changes nothing.
    QString currentAction() const;
    bool showAction(const QString& id);

signals:
    void shown(QWidget* page);

private:
    struct Tab {
        QPushButton* button = nullptr;
        std::function<QWidget*()> make;
        QWidget* page = nullptr;
    };

    Actions& m_actions;
    const char* m_role;
    QBoxLayout* m_buttons;
    QBoxLayout* m_bar;
    QStackedWidget* m_pages;
    QBoxLayout* m_strips;
    std::map<QString, Tab> m_tabs;
};

} // namespace spanbench::ui
