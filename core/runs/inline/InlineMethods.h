#pragma once

namespace spanbench {

class RunMethod;

// The model copies each document with tags around the spans. The three differ only in the prompt.
const RunMethod& zeroShotMethod();
const RunMethod& definitionsMethod();
const RunMethod& fewShotMethod();

} // namespace spanbench
