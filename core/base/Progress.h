#pragma once

#include "core/base/Error.h"

#include <atomic>

namespace spanbench {

inline Error cancelledError()
{
    return {Error::Cancelled, tr("Cancelled. Nothing was changed.")};
}

/// Shared between long work, which reports and polls, and whoever waits for it. Safe across threads.
class Progress {
public:
    void cancel() { m_cancelled = true; }
    bool isCancelled() const { return m_cancelled; }
    /// Asks work that can be resumed to end once what it has under way is saved.
    void pause() { m_paused = true; }
    bool isPaused() const { return m_paused; }
    void throwIfCancelled() const
    {
        if (m_cancelled)
            throw cancelledError();
    }

    /// Throws when asked to stop.
    void report(qint64 done, qint64 total)
    {
        m_fraction = total > 0 ? double(done) / double(total) : 0;
        throwIfCancelled();
    }
    double fraction() const { return m_fraction; }

private:
    std::atomic<bool> m_cancelled = false;
    std::atomic<bool> m_paused = false;
    std::atomic<double> m_fraction = 0;
};

} // namespace spanbench
