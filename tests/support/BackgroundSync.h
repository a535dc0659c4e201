#pragma once

#include "core/store/ProjectFile.h"
#include "core/team/server/SyncLoop.h"

#include <thread>

namespace spanbench::test {

/// Keeps a project in step with its server for as long as it lives.
class BackgroundSync {
public:
    BackgroundSync(const QString& project, const QString& connection, const SyncListener& listener)
        : m_thread([=, this] { keepInSync(*store::openProject(project), connection, listener, m_progress); })
    {
    }
    ~BackgroundSync() { m_progress.cancel(); }

private:
    Progress m_progress;
    std::jthread m_thread;
};

} // namespace spanbench::test
