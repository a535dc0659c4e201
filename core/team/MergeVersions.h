#pragma once

#include "core/model/DocumentVersion.h"

namespace spanbench {

class Database;

/// Keeps each copy that is not an earlier state of another, and uses the finished or else the latest one. The result
/// does not depend on the order of merges. False if there was nothing new.
bool mergeVersions(Database& db, LayerId layer, DocumentIndex document, const std::vector<DocumentVersion>& incoming);

/// Uses that copy, and sets the others aside.
void chooseVersion(Database& db, LayerId layer, DocumentIndex document, const QByteArray& lineage);

} // namespace spanbench
