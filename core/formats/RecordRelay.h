#pragma once

#include "core/formats/Record.h"
#include <functional>

namespace spanbench {

using RecordSink = std::function<void(Record&)>;

/// Calls `read` on this thread, and hands the records that it gives to `sink` on another, in order, so that reading
/// goes on while they are stored. Returns once the sink has taken them all. What the sink throws ends the reading, and
/// is thrown here.
void relayRecords(const std::function<void(const RecordSink& give)>& read, const RecordSink& sink);

} // namespace spanbench
