#pragma once

#include "core/llm/Chat.h"

namespace spanbench {

/// Sets the outcome that a reply's finish reason means, and the cause unless it is complete or reached the output cap.
/// One table serves all protocols, since gateways pass on each other's reasons. `detail` is the server's explanation.
void judgeFinish(ChatReply& reply, const QString& detail);

} // namespace spanbench
