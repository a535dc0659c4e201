#pragma once

#include "core/formats/Record.h"

#include <functional>
#include <future>

namespace spanbench {

/// Hands records to a sink on another thread, in order, so that reading goes on while they are stored.
/// What the sink throws is thrown by a later give() or by finish().
class RecordRelay {
public:
    explicit RecordRelay(std::function<void(Record&)> sink) : m_sink(std::move(sink)) {}

    void give(const Record& record);
    /// Returns once the sink has taken every record.
    void finish();

private:
    void wait();

    std::function<void(Record&)> m_sink;
    // Records are overwritten in place, which spares their strings an allocation.
    std::vector<Record> m_filling;
    std::vector<Record> m_draining;
    size_t m_count = 0;
    size_t m_bytes = 0;
    std::future<void> m_drained; // last, since its destructor waits for the sink
};

} // namespace spanbench
