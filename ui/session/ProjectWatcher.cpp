#include "ui/session/ProjectWatcher.h"

#include "core/project/ProjectCopies.h"
#include "ui/foundation/Dispatch.h"
#include "ui/session/Session.h"

#include <QEvent>
#include <QWidget>

namespace spanbench::ui {

ProjectWatcher::ProjectWatcher(Session& session, QWidget* view)
    : QObject(view), m_session(session), m_path(session.path())
{
    session.project().watchFile();
    on(&m_backupTimer, &QTimer::timeout, this, &ProjectWatcher::backUp);
    // Not at once, so that opening has the disk to itself.
    m_backupTimer.start(std::chrono::seconds(20));
    on(&m_lookTimer, &QTimer::timeout, this, &ProjectWatcher::look);
    m_lookTimer.start(std::chrono::milliseconds(250));
    view->installEventFilter(this);
}

void ProjectWatcher::backUp()
{
    m_backupTimer.setInterval(std::chrono::minutes(10));
    if (m_session.project().fileState() != FileState::InUse)
        return;
    m_job.start(
        [path = m_session.path()](Progress& progress) { spanbench::backUp(path, progress); }, [] {},
        [](const Error& error) { throw error.reworded(tr("No backup could be made. %1").arg(error.message())); });
}

void ProjectWatcher::noticeMove()
{
    if (const QString path = m_session.path(); m_session.project().fileState() == FileState::InUse && path != m_path)
        emit moved(std::exchange(m_path, path));
}

void ProjectWatcher::look()
{
    if (!m_lookTimer.isActive())
        return;
    if (m_session.project().fileState() != FileState::InUse) {
        m_lookTimer.stop();
        return emit lost();
    }
    noticeMove();
    // Each time starts the scores anew, so another's run must leave them time to end.
    if (m_nextCatchUp.hasExpired() && m_session.catchUpWithOthers())
        m_nextCatchUp.setRemainingTime(std::chrono::seconds(2));
    if (const QStringList warnings = takeFileWarnings(); !warnings.isEmpty())
        throw Error(Error::Storage, warnings.join(u' '));
}

bool ProjectWatcher::eventFilter(QObject* /*watched*/, QEvent* event)
{
    // Before the user's first key.
    if (event->type() == QEvent::WindowActivate) {
        m_nextCatchUp = {};
        post(this, [this] { look(); });
    }
    return false;
}

} // namespace spanbench::ui
