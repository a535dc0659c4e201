#pragma once

namespace spanbench {

class RunMethod;

/// Agents extract entities from chunks of a passage, and then verify and correct them.
const RunMethod& agentsMethod();

} // namespace spanbench
