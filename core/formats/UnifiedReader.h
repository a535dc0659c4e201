#pragma once

#include "core/formats/Record.h"

namespace spanbench {

std::unique_ptr<RecordReader> makeUnifiedReader(const QString& path);

} // namespace spanbench
