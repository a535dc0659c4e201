#pragma once

#include "core/project/Changes.h"
#include "core/team/server/SyncLoop.h"
#include "core/team/server/SyncNews.h"
#include "ui/foundation/Job.h"
#include "ui/shared/ProjectContext.h"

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
    LiveSync(QWidget* window, const ProjectContext& context, Banner& banner);
    ~LiveSync() override;

    /// Empty if the project has no server.
    const QString& status() const { return m_status; }

signals:
    void statusChanged(const QString& status);

private:
    void start();
    void follow(const SyncState& state, const SyncNews& news, const Changes& changes);
    void setStatus(const QString& status);

    Session& m_session;
    Actions& m_actions;
    Preferences& m_preferences;
    Banner& m_banner;
    QString m_status;
    Job m_loop{this};
};

} // namespace spanbench::ui
