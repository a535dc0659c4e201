#pragma once

#include "core/analysis/ErrorGroups.h"
#include "core/experiments/Improvement.h"

namespace spanbench {

// What the model that proposes rules is asked, and what is made of its reply.

/// With the costliest groups. Each try quotes other errors of them, so that a model at temperature 0 has something new.
Prompt proposalPrompt(Database& db, DatasetId dataset, const Improvement& improvement,
                      const std::vector<ErrorGroup>& groups);

/// The whole new list. Throws, with the cause, if the reply has none.
QStringList proposedRules(const ChatReply& reply);

} // namespace spanbench
