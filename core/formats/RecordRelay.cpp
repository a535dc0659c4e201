#include "core/formats/RecordRelay.h"

#include <utility>

namespace spanbench {

void RecordRelay::give(const Record& record)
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
    wait();
    std::swap(m_filling, m_draining);
    m_draining.resize(std::exchange(m_count, 0));
    m_bytes = 0;
    m_drained = std::async(std::launch::async, [this] { std::ranges::for_each(m_draining, std::ref(m_sink)); });
}

void RecordRelay::finish()
{
    wait();
    m_filling.resize(std::exchange(m_count, 0));
    std::ranges::for_each(m_filling, std::ref(m_sink));
}

void RecordRelay::wait()
{
    if (m_drained.valid())
        m_drained.get();
}

} // namespace spanbench
