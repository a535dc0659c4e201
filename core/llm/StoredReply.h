#pragma once

#include "core/llm/Chat.h"
#include "core/model/Layer.h"

namespace spanbench {

/// One request of a run.
struct ModelCall {
    DocumentIndex first = 0;
    DocumentIndex last = 0;
    QString stage; // empty for a method without stages
    Prompt prompt;
};

struct StoredReply {
    LayerId layer = 0;
    ModelCall call; // of its prompt, only the user message of a stage is stored
    ChatReply reply;
    bool reused = false;
};

} // namespace spanbench
