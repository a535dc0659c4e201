#pragma once

#include "ui/foundation/Job.h"

#include <QDeadlineTimer>
#include <QObject>
#include <QTimer>

class QWidget;

namespace spanbench::ui {

class Session;

/// Looks after an open project's file: it makes backups, and notices what other programs have done to it.
class ProjectWatcher : public QObject {
    Q_OBJECT

public:
    ProjectWatcher(Session& session, QWidget* view);

    /// Emits moved() now, if that is due.
    void noticeMove();

signals:
    /// The session goes on at its new path.
    void moved(const QString& from);
    /// The session cannot go on with its file. Emitted once.
    void lost();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void backUp();
    void look();

    Session& m_session;
    QString m_path;
    QTimer m_backupTimer;
    QTimer m_lookTimer;
    QDeadlineTimer m_nextCatchUp;
    Job m_job{this};
};

} // namespace spanbench::ui
