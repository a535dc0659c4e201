#pragma once

#include "core/base/Strings.h"

#include <vector>

namespace spanbench {

class Postgres;

/// The scripts that take the server from each version to the next. A released script never changes.
const std::vector<std::string>& serverMigrations();

/// Creates the schema where there is none, which makes this role the judge, or brings it up to date.
void migrateServer(Postgres& server, const std::vector<std::string>& scripts = serverMigrations());

/// Whether this role is the judge. Throws unless the schema is there and of our version; the judge's is migrated.
bool checkServer(Postgres& server, const std::vector<std::string>& scripts = serverMigrations());

/// Lets a role in as a member. Which rows it gets is up to the policies.
void grantMembership(Postgres& server, const QString& login);

} // namespace spanbench
