#pragma once

#include "ui/foundation/Job.h"

#include <QObject>
#include <QTimer>

#include <optional>

class QWidget;

namespace spanbench::ui {

class Session;

/// Looks after an open project's file: it makes backups, and notices what other programs have written.
class ProjectWatcher : public QObject {
    Q_OBJECT

public:
    ProjectWatcher(Session& session, QWidget* view);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void backUp();

    Session& m_session;
    QTimer m_timer;
    Job m_job{this};
    std::optional<qint64> m_versionWhenLeft;
};

} // namespace spanbench::ui
