#pragma once

#include "core/model/DocumentVersion.h"
#include "core/store/Database.h"

namespace spanbench::store {

/// The one in use first, then those that diverged from it.
std::vector<DocumentVersion> copies(Database& db, LayerId layer, DocumentIndex document);

/// Replaces the versions of a document that the layer lists. The first is the one in use.
void replaceCopies(Database& db, LayerId layer, DocumentIndex document, const std::vector<DocumentVersion>& all);
/// Likewise, for a document that it does not list yet.
void addCopies(Database& db, LayerId layer, DocumentIndex document, const std::vector<DocumentVersion>& all);

/// Makes it the version in use, if the layer has nothing there yet or only lists the document. False otherwise.
bool startWithCopy(Database& db, LayerId layer, DocumentIndex document, const DocumentVersion& copy);
/// The documents of which the layer has copies with different content.
std::vector<Divergence> divergences(Database& db, LayerId layer);

} // namespace spanbench::store
