#pragma once

#include "core/model/Round.h"

namespace spanbench {

class Database;

/// Up to `count` documents straight before (-1) or after (1) one in its group, in the order of the text.
QStringList neighbours(Database& db, const Dataset& dataset, const Round& round, const Document& document,
                       int direction, int count);

} // namespace spanbench
