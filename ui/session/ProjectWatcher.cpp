#include "ui/session/ProjectWatcher.h"

#include "core/project/ProjectCopies.h"
#include "ui/foundation/Dispatch.h"
#include "ui/session/Session.h"

#include <QApplication>
#include <QWidget>

namespace spanbench::ui {

ProjectWatcher::ProjectWatcher(Session& session, QWidget* view) : QObject(view), m_session(session)
{
    on(&m_timer, &QTimer::timeout, this, &ProjectWatcher::backUp);
    // Not at once, so that opening has the disk to itself.
    m_timer.start(std::chrono::seconds(20));
    view->installEventFilter(this);
}

void ProjectWatcher::backUp()
{
    m_timer.setInterval(std::chrono::minutes(10));
    m_job.start(
        [path = m_session.path()](Progress& progress) { spanbench::backUp(path, progress); }, [] {},
        [](const Error& error) { throw error.reworded(tr("No backup could be made. %1").arg(error.message())); });
}

bool ProjectWatcher::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::WindowActivate && event->type() != QEvent::WindowDeactivate)
        return false;
    // A file that cannot be read just now is no news; the next edit will say what is wrong.
    const auto version = attempt([this] { return m_session.project().writeCounter(); });
    const auto before = std::exchange(m_versionWhenLeft, std::nullopt);
    // What a dialog of our own does is announced by that dialog.
    if (version && event->type() == QEvent::WindowDeactivate && !QApplication::activeModalWidget() &&
        !QApplication::activePopupWidget())
        m_versionWhenLeft = *version;
    else if (version && before && *before != *version)
        post(this, [this] { m_session.announce(m_session.project().everything()); });
    return false;
}

} // namespace spanbench::ui
