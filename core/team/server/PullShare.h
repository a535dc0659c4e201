#pragma once

#include "core/team/PacketContents.h"

namespace spanbench {

class Postgres;

/// The person behind those members, in each round of the dataset that this role may see, oldest first, with neither
/// documents nor an ontology. Empty if it may see none of them.
std::vector<PacketContents> roundsOfPerson(Postgres& server, const QList<QByteArray>& members);

} // namespace spanbench
