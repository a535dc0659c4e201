#pragma once

#include "core/base/Json.h"
#include "core/llm/Chat.h"
#include "core/runs/agents/Entity.h"

#include <span>

namespace spanbench {

class Passage;

/// The verifier's checks that need no model. It flags edges inside a word or across records, and a name with two
/// labels; and it adds a candidate wherever a known name is unmarked, unless `declined` holds it.
void checkInCode(Findings& findings, const Passage& passage, const SpanList& declined, const Ontology& ontology);

/// The JSON in an agent's reply. Throws, with the cause, unless it is whole and has a list under one of `keys`.
/// Empty lists count only where the reply gives them as its answer.
Json wholeAnswer(const ChatReply& reply, std::initializer_list<const char*> keys, const Ontology& ontology);
/// The entity that an item of a reply names, if any.
Entity* entityOf(const Json& item, std::span<Entity* const> batch);

/// A note with the number of items under `keys` that name no entity of the batch, if there are any.
Findings noteUnknownIds(const Json& answer, std::initializer_list<const char*> keys, std::span<Entity* const> batch);

Findings applyVerification(const Json& answer, std::span<Entity* const> batch);

} // namespace spanbench
