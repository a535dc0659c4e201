#pragma once

namespace spanbench {

class RunMethod;

// Baselines: another program tags the documents.
const RunMethod& spacyMethod();
const RunMethod& bertMethod();
const RunMethod& ownTaggerMethod();

} // namespace spanbench
