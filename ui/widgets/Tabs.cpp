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
      m_pages(new QStackedWidget)
{
    setLayout(column({frame(m_bar, "bar"), {m_pages, 1}}, 0));
}

void Tabs::add(const char* action, QWidget* page)
{
    m_pages->addWidget(page);
    m_actions.handle(
        action, this, [this, page] { showPage(page); }, qstrcmp(m_role, "tab") == 0 ? nullptr : this);
    QPushButton* tab = button(m_actions[action], m_role);
    tab->setCheckable(true);
    scaleFont(tab, 1, QFont::DemiBold);
    m_buttons->addWidget(m_tabs[page] = tab);
}

void Tabs::addControl(QWidget* control)
{
    m_bar->addWidget(control);
}

QWidget* Tabs::current() const
{
    return m_pages->currentWidget();
}

void Tabs::showPage(QWidget* page)
{
    m_pages->setCurrentWidget(page);
    for (auto tab = m_tabs.begin(); tab != m_tabs.end(); ++tab)
        tab.value()->setChecked(tab.key() == page);
    setFocusProxy(page);
    emit shown(page);
    if (isVisible())
        page->setFocus();
}

QString Tabs::currentAction() const
{
    return m_tabs[current()]->objectName();
}

void Tabs::showAction(const QString& id)
{
    for (QWidget* page : m_tabs.keys()) {
        if (m_tabs[page]->objectName() == id)
            showPage(page);
    }
}

} // namespace spanbench::ui
