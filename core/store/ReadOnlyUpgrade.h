#pragma once

#include "core/store/Database.h"

namespace spanbench::store {

/// Lets a file of an earlier format be read though it cannot be migrated. For this connection only, the tables that it
/// lacks are there and empty, and the columns that it lacks have their defaults. `newest` has the present schema.
void standInForMigration(Database& db, Database& newest);

} // namespace spanbench::store
