#pragma once

#include "ui/Job.h"

#include <QObject>
#include <QTimer>

#include <optional>

class QWidget;

namespace spanbench::ui {

class Session;

/// Looks after an open project's file: it makes backups, and notices what other programs have written.
class Upkeep : public QObject {
    Q_OBJECT

public:
    Upkeep(Session& session, QWidget* view);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void backUp();

    Session& m_session;
    QTimer m_timer;
    Job m_job;
    std::optional<qint64> m_versionWhenLeft;
};

} // namespace spanbench::ui
