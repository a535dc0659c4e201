#include "core/formats/RecordRelay.h"

#include "core/base/Parallel.h"

#include <QScopeGuard>

#include <condition_variable>
#include <mutex>
#include <thread>

namespace spanbench {

namespace {

/// Two batches: the reader fills one while the sink drains the other.
class RecordRelay {
public:
    explicit RecordRelay(const RecordSink& sink) : m_sink(sink) {}

    void give(const Record& record)
    {
        constexpr size_t batchBytes = 2 << 20;
        if (m_count == m_filling.size())
            m_filling.emplace_back();
        Record& place = m_filling[m_count++];
        // Or every place would come to keep room for the longest text.
        if (place.text && place.text->capacity() > 4096)
            std::exchange(place, {});
        place = record;
        m_bytes += sizeof record + (record.text ? record.text->size() : 0) + record.extra.size() +
                   record.annotation.remarks.size() + record.spans.size() * sizeof(RecordSpan);
        if (m_bytes < batchBytes)
            return;
        waitForSink();
        std::swap(m_filling, m_draining);
        m_draining.resize(std::exchange(m_count, 0));
        m_bytes = 0;
        set(m_handedOver, true);
    }

    void finish()
    {
        waitForSink();
        m_filling.resize(std::exchange(m_count, 0));
        std::ranges::for_each(m_filling, std::ref(m_sink));
    }

    void close() { set(m_closed, true); }

    /// The sink's side. Returns after close().
    void drain()
    {
        while (waitForBatch()) {
            try {
                std::ranges::for_each(m_draining, std::ref(m_sink));
            } catch (...) {
                m_failure = std::current_exception();
            }
            set(m_handedOver, false);
        }
    }

private:
    void set(bool& flag, bool value)
    {
        const std::lock_guard lock(m_mutex);
        flag = value;
        m_changed.notify_all();
    }

    bool waitForBatch()
    {
        std::unique_lock lock(m_mutex);
        m_changed.wait(lock, [this] { return m_handedOver || m_closed; });
        return !m_closed;
    }

    void waitForSink()
    {
        std::unique_lock lock(m_mutex);
        m_changed.wait(lock, [this] { return !m_handedOver; });
        if (m_failure)
            std::rethrow_exception(m_failure);
    }

    const RecordSink& m_sink;
    // Records are overwritten in place, which spares their strings an allocation.
    std::vector<Record> m_filling;
    size_t m_count = 0;
    size_t m_bytes = 0;

    // These two are the sink's while a batch is handed over, and otherwise the reader's.
    std::vector<Record> m_draining;
    std::exception_ptr m_failure;

    std::mutex m_mutex;
    std::condition_variable m_changed;
    bool m_handedOver = false;
    bool m_closed = false;
};

} // namespace

void relayRecords(const std::function<void(const RecordSink& give)>& read, const RecordSink& sink)
{
    RecordRelay relay(sink);
    const std::thread::id caller = std::this_thread::get_id();
    bool reading = false;
    // Either thread may get either number, and a short file is read before the second thread takes one.
    ThreadBudget(1).forEach(2, [&](int) {
        if (std::this_thread::get_id() != caller || std::exchange(reading, true))
            return relay.drain();
        const auto close = qScopeGuard([&] { relay.close(); });
        read([&](const Record& record) { relay.give(record); });
        relay.finish();
    });
}

} // namespace spanbench
