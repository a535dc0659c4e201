#pragma once

#include "core/base/HeldFile.h"
#include "core/base/Parallel.h"

#include <QDeadlineTimer>
#include <QStringList>

#include <optional>

struct sqlite3;

namespace spanbench {

class SharedFile;

/// Copies what was committed from the log into the project's file, so that the file alone holds every edit. It does so
/// on a thread and a connection of its own, and in a way that never makes a writer wait.
class Checkpointer {
public:
    explicit Checkpointer(SharedFile& file);
    /// Copies what is left.
    ~Checkpointer();
    Checkpointer(const Checkpointer&) = delete;
    Checkpointer& operator=(const Checkpointer&) = delete;

    /// A sentence for each file that could not be brought up to date since the last call.
    static QStringList takeWarnings();

private:
    enum Outcome { Complete, Blocked, Failed };

    void look();
    bool openConnection();
    void closeConnection();
    std::optional<qint64> dataVersion() const;
    Outcome checkpoint();

    SharedFile& m_file;
    sqlite3* m_handle = nullptr;

    std::optional<qint64> m_version;
    int m_restlessLooks = 0;
    /// The file as it was after a complete checkpoint, until the next commit.
    std::optional<HeldFile::Stamp> m_settled;
    HeldFile::Stamp m_lastSeen{};
    bool m_warned = false;
    QDeadlineTimer m_nextTry;

    /// Last, since it uses the others as soon as it is made.
    std::optional<Repeater> m_looking;
};

} // namespace spanbench
