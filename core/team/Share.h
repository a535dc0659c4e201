#pragma once

#include "core/team/PacketContents.h"

namespace spanbench {

// An annotator's project, which holds their share of each round that they are in.

/// Adds the round, without documents. An empty project gets the dataset too.
Round addRoundToShare(Database& db, const PacketContents& contents);

/// Adds a document to one of those rounds, but not yet to the annotator's list. `document` has its index in the
/// judge's dataset; the result is the one that it has here.
DocumentIndex addDocumentToShare(Database& db, const Round& round, const QByteArray& uid, const Document& document,
                                 bool numericName);

} // namespace spanbench
