#pragma once

#include "core/runs/Runner.h"

#include <condition_variable>
#include <mutex>

namespace spanbench {

/// The run is paused, capped or stopped. What was under way starts again later, from the stored replies.
class Halted : public Error {
public:
    Halted() : Error(Error::Cancelled, {}) {}
};

/// Makes a run's requests, from any number of threads: takes stored replies where it may, keeps to the concurrency
/// and the caps, and saves each reply as it arrives.
class RequestDispatcher {
public:
    using Usable = std::function<bool(const ChatReply&)>;

    /// `mutex` guards the database. `server` is where the run's model is reached.
    RequestDispatcher(Database& db, std::mutex& mutex, const Run& run, const ModelSettings& server,
                      const RunOptions& options, Progress& control);

    /// Blocks. A stored reply that is not `usable` is asked for again only on a retry. Throws Halted or Cancelled.
    ChatReply ask(const Call& call, const Usable& usable);

    /// Why the run cannot go on; read these once the threads have ended.
    const QString& fault() const { return m_fault; }
    const QString& capReached() const { return m_cap; }

private:
    std::optional<ChatReply> recall(const Call& call, const QByteArray& request, const Usable& usable);
    std::unique_ptr<HttpClient> takeConnection();
    void record(const Call& call, const QByteArray& request, const ChatReply& reply);
    void checkCaps();

    Database& m_db;
    std::mutex& m_mutex;
    const Run& m_run;
    const RunOptions& m_options;
    Progress& m_control;
    ChatClient m_client;

    std::condition_variable m_freed;
    std::vector<std::unique_ptr<HttpClient>> m_idle;
    int m_inFlight = 0;
    qint64 m_inputTokens = 0;
    qint64 m_outputTokens = 0;
    int m_faultsInARow = 0;
    QString m_lastError;
    QString m_fault;
    QString m_cap;
};

} // namespace spanbench
