#pragma once

#include "core/team/PacketContents.h"

namespace spanbench {

class Database;

// A packet is one annotator's PacketContents, for each of their rounds, as a project file of its own.

/// One in `folder` for each person in that round or an earlier one, with all their rounds up to it. Those who have left
/// get none. No file is replaced, since an earlier packet may hold work. Returns their paths.
QStringList writePackets(Database& db, RoundId round, const QString& folder, Progress& progress);

/// The packet's file is only read.
MergeReport mergePacket(Database& db, const QString& path, Progress& progress);

} // namespace spanbench
