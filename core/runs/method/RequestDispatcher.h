#pragma once

#include "core/runs/method/RunMethod.h"

#include <condition_variable>
#include <mutex>

namespace spanbench {

/// Makes a run's requests, from any number of threads: takes stored replies where it may, keeps to the concurrency
/// and the caps, and saves each reply as it arrives.
class RequestDispatcher {
public:
    using Usable = std::function<bool(const ChatReply&)>;

    /// `mutex` guards the database. `server` is where the run's model is reached.
    RequestDispatcher(const RunContext& context, std::mutex& mutex, const ModelSettings& server);

    /// Blocks. A stored reply that is not `usable` is asked for again only on a retry. Throws Error::Cancelled once the
    /// run is cancelled, paused, capped or stopped: what was under way starts again later, from the stored replies.
    ChatReply ask(const ModelCall& call, const Usable& usable);

    /// While no request is under way: the sample that the next ones belong to.
    void setSample(int sample) { m_sample = sample; }

    /// Why the run cannot go on; read these once the threads have ended.
    const QString& fault() const { return m_fault; }
    const QString& capReached() const { return m_cap; }

private:
    std::optional<ChatReply> recall(const ModelCall& call, const QByteArray& request, const Usable& usable);
    std::unique_ptr<HttpClient> takeConnection();
    void checkPrivacy();
    void record(const ModelCall& call, const QByteArray& request, const ChatReply& reply);
    void checkCaps();

    Database& m_db;
    std::mutex& m_mutex;
    const Run& m_run;
    const RunOptions& m_options;
    Progress& m_progress;
    std::optional<ChatClient> m_client; // none for recorded replies

    std::condition_variable m_freed;
    std::vector<std::unique_ptr<HttpClient>> m_idle;
    int m_sample = 0;
    int m_inFlight = 0;
    TokenUsage m_used;
    bool m_staysHere = false; // checked, for a private project
    int m_faultsInARow = 0;
    QString m_lastError;
    QString m_fault;
    QString m_cap;
};

} // namespace spanbench
