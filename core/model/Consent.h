#pragma once

namespace spanbench {

/// Whether a project's text may go to a host.
enum class Consent { Given, NotAsked, Forbidden };

} // namespace spanbench
