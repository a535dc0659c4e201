#pragma once

#include "core/team/SyncLoop.h"

#include <QObject>

#include <memory>

class QWidget;

namespace spanbench::ui {

class Actions;
class Banner;
class Preferences;
class Session;

/// Runs the project's sync in the background, and tells the views what it brings.
class LiveSync : public QObject {
    Q_OBJECT

public:
    LiveSync(QWidget* window, Session& session, Actions& actions, Preferences& preferences, Banner& banner);

    /// Empty if the project has no server.
    const QString& status() const { return m_status; }

signals:
    void statusChanged(const QString& status);

private:
    void start();
    void follow(const SyncState& state, const SyncNews& news);
    void setStatus(const QString& status);

    Session& m_session;
    Actions& m_actions;
    Preferences& m_preferences;
    Banner& m_banner;
    QString m_status;
    std::unique_ptr<SyncLoop> m_loop;
};

} // namespace spanbench::ui
