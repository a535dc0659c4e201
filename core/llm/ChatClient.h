#pragma once

#include "core/llm/Provider.h"

#include <chrono>

namespace spanbench {

struct RetryPolicy {
    int retries = 4;
    int rateLimitRetries = 8;
    /// A rate limit that names no wait is tried for this long too. Most are counted by the minute.
    double rateLimitSeconds = 90;
    int connectRetries = 2;
    double firstWaitSeconds = 0.5;
    double longestWaitSeconds = 8;
    /// A server that asks for a longer wait than this stops the run.
    double longestAskedSeconds = 120;
};

/// Asks one model, with retries. Threads may share it, each with its own HttpClient: what one learns about the
/// server's limits and dislikes holds for all.
class ChatClient {
public:
    ChatClient(ModelSettings settings, const QString& key, RetryPolicy policy = {});

    /// The tokens that the whole run may use; see ReplyLimits.
    void setBudget(qint64 tokens) { m_budget = tokens; }
    /// It is called before each wait for a rate limit, on the thread that waits.
    void whenRateLimited(std::function<void()> listener) { m_rateLimitListener = std::move(listener); }

    /// Blocks. A failure is an outcome, with the key removed from its text; only cancelling throws.
    ChatReply complete(HttpClient& http, const Prompt& prompt, const Progress& progress);
    /// Empty if the server does not say.
    QStringList listModels(HttpClient& http, const Progress& progress) const;

private:
    using Clock = std::chrono::steady_clock;

    ResponseReading askOnce(HttpClient& http, const Prompt& prompt, unsigned fallbacks, const Progress& progress,
                            int& retriesAllowed) const;
    double backOff(int failures) const;
    void scrub(ChatReply& reply) const;

    ModelSettings m_settings;
    QString m_key;
    RetryPolicy m_policy;
    const Provider& m_provider;
    qint64 m_budget = 0;
    std::function<void()> m_rateLimitListener = [] {};
    std::atomic<unsigned> m_fallbacks = 0;
    std::atomic<Clock::time_point> m_quietUntil{};
};

} // namespace spanbench
