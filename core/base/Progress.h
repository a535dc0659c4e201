#pragma once

#include "core/base/Error.h"

#include <atomic>

namespace spanbench {

class Cancelled : public Error {
public:
    Cancelled() : Error(tr("Cancelled. Nothing was changed.")) {}
};

/// Shared between long work, which reports and polls, and whoever waits for it. Safe across threads.
class Progress {
public:
    void cancel() { m_cancelled = true; }
    bool isCancelled() const { return m_cancelled; }
    void throwIfCancelled() const
    {
        if (m_cancelled)
            throw Cancelled();
    }

    /// Throws Cancelled when asked to stop.
    void report(qint64 done, qint64 total)
    {
        m_fraction = total > 0 ? double(done) / double(total) : 0;
        throwIfCancelled();
    }
    double fraction() const { return m_fraction; }

private:
    std::atomic<bool> m_cancelled = false;
    std::atomic<double> m_fraction = 0;
};

} // namespace spanbench
