#pragma once

namespace spanbench {

class Provider;

/// Anthropic's Messages, which llama-server speaks too.
const Provider& anthropicProvider();

} // namespace spanbench
