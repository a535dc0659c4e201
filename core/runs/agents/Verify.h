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
Json wholeAnswer(const ChatReply& reply, std::initializer_list<const char*> keys, const Ontology& ontology);
/// The entity that an item of a reply names, if any.
Entity* entityOf(const Json& item, std::span<Entity* const> batch);

void applyVerification(const Json& answer, std::span<Entity* const> batch);

} // namespace spanbench
