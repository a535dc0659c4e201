#include "ui/session/ProjectWatcher.h"

#include "core/store/Backups.h"
#include "core/team/ServerLink.h"
#include "ui/session/Session.h"

#include <QApplication>
#include <QWidget>

namespace spanbench::ui {

ProjectWatcher::ProjectWatcher(Session& session, QWidget* view) : QObject(view), m_session(session)
{
    connect(&m_timer, &QTimer::timeout, this, &ProjectWatcher::backUp);
    // Not at once, so that opening has the disk to itself.
    m_timer.start(std::chrono::seconds(20));
    view->installEventFilter(this);
}

void ProjectWatcher::backUp()
{
    m_timer.setInterval(std::chrono::minutes(10));
    m_job.start([path = m_session.path()](Progress& progress) { store::backUp(path, progress); },
                [this](const auto& result) {
                    if (!result)
                        emit m_session.failed(tr("No backup could be made. %1").arg(result.error()));
                });
}

bool ProjectWatcher::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::WindowActivate && event->type() != QEvent::WindowDeactivate)
        return false;
    // A sync writes all the time, and announces what it brings. Then only others' edits and layers count.
    const auto version = attempt([this] {
        return m_session.db().scalar(store::link(m_session.db())
                                         ? "SELECT sum(seq) FROM sqlite_sequence WHERE name != 'outbox'"
                                         : "PRAGMA data_version");
    });
    const auto before = std::exchange(m_versionWhenLeft, std::nullopt);
    // What a dialog of our own does is announced by that dialog.
    if (version && event->type() == QEvent::WindowDeactivate && !QApplication::activeModalWidget() &&
        !QApplication::activePopupWidget())
        m_versionWhenLeft = *version;
    else if (version && before && *before != *version)
        QTimer::singleShot(0, this, [this] { m_session.reloadAll(); });
    return false;
}

} // namespace spanbench::ui
