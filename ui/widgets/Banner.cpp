#include "ui/widgets/Banner.h"
#include "core/base/Strings.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/Styling.h"

namespace spanbench::ui {

Banner::Banner()
    : m_message(named(paragraph(), "bannerText")), m_remedy(named(button({}, this,
                                                                         [this] {
                                                                             hide();
                                                                             std::exchange(m_work, {})();
                                                                         }),
                                                                  "bannerRemedy"))
{
    QPushButton* dismiss = button(
        tr("Dismiss"), this, [this] { hide(); }, "link");
    setLayout(row({{m_message, 1}, m_remedy, dismiss}, 8, {14, 6, 10, 6}));
    hide();
}

void Banner::inform(const QString& message, const QString& remedy, std::function<void()> work)
{
    setRole(this, "info");
    m_message->setText(message);
    m_work = std::move(work);
    m_remedy->setText(remedy);
    m_remedy->setVisible(bool(m_work));
    show();
}

void Banner::add(const QString& message, const QString& remedy, std::function<void()> work)
{
    if (isHidden())
        return inform(message, remedy, std::move(work));
    m_message->setText(m_message->text() + u'\n' + message);
    m_work = std::move(work);
    m_remedy->setText(remedy);
    m_remedy->show();
}

void Banner::withdraw(const QString& remedy)
{
    if (m_remedy->text() == remedy)
        hide();
}

void Banner::fail(const QString& message, const QString& remedy, std::function<void()> work)
{
    inform(message, remedy, std::move(work));
    setRole(this, "failure");
}

} // namespace spanbench::ui
