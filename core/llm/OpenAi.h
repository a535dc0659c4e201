#pragma once

#include "core/llm/Provider.h"

namespace spanbench {

/// Chat completions, as OpenAI, Azure, OpenRouter, DeepSeek, vLLM, Ollama and llama-server speak it.
const Provider& openAiProvider();

} // namespace spanbench
