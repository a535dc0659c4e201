#include "ui/widgets/Tabs.h"

#include "ui/foundation/Actions.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/Styling.h"

#include <QStackedWidget>

namespace spanbench::ui {

Tabs::Tabs(Actions& actions, const char* role)
    : m_actions(actions), m_role(role), m_buttons(row({}, 2)),
      m_bar(row({m_buttons, nullptr}, 8, qstrcmp(role, "tab") == 0 ? QMargins(10, 6, 12, 7) : QMargins(14, 0, 12, 0))),
      m_pages(new QStackedWidget), m_strips(column({}, 0))
{
    setLayout(column({frame(m_bar, "bar"), m_strips, {m_pages, 1}}, 0));
}

void Tabs::add(const char* action, QWidget* page)
{
    add(action, [page] { return page; });
    this->page(QLatin1StringView(action));
}

void Tabs::add(const char* action, const std::function<QWidget*()>& make)
{
    const QString id = QLatin1StringView(action);
    m_actions.handle(
        action, this, [this, id] { showAction(id); }, qstrcmp(m_role, "tab") == 0 ? nullptr : this);
    QPushButton* tab = button(m_actions[action], m_role);
    tab->setCheckable(true);
    scaleFont(tab, 1, QFont::DemiBold);
    m_buttons->addWidget(tab);
    m_tabs[id] = {tab, make};
}

QWidget* Tabs::page(const QString& action)
{
    Tab& tab = m_tabs.at(action);
    if (!tab.page) {
        tab.page = tab.make();
        m_pages->addWidget(tab.page);
    }
    return tab.page;
}

void Tabs::addControl(QWidget* control)
{
    m_bar->addWidget(control);
}

void Tabs::addStrip(QWidget* strip)
{
    m_strips->addWidget(strip);
}

QWidget* Tabs::current() const
{
    return m_pages->currentWidget();
}

void Tabs::showPage(QWidget* page)
{
    m_pages->setCurrentWidget(page);
    for (const auto& [id, tab] : m_tabs)
        tab.button->setChecked(tab.page == page);
    setFocusProxy(page);
    emit shown(page);
    if (isVisible())
        page->setFocus();
}

QString Tabs::currentAction() const
{
    for (const auto& [id, tab] : m_tabs) {
        if (tab.page && tab.page == current())
            return id;
    }
    return {};
}

bool Tabs::showAction(const QString& id)
{
    if (!m_tabs.contains(id))
        return false;
    showPage(page(id));
    return true;
}

} // namespace spanbench::ui
