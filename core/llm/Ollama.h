#pragma once

namespace spanbench {

class Provider;

/// Ollama's own API which, unlike its /v1, can be told not to cut a long prompt in silence.
const Provider& ollamaProvider();

} // namespace spanbench
