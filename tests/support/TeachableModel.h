#pragma once

#include "tests/support/Fixtures.h"
#include "tests/support/ScriptedServer.h"

namespace spanbench::test {

/// 24 documents, "t0" to "t7" in train, "d0" to "d7" in dev and "x0" to "x7" in test. Each has a person and a ship, and
/// its text ends with its id.
std::vector<Json> voyages();

QString systemPromptOf(const ScriptedServer::Request& request);
bool asksForRules(const ScriptedServer::Request& request);

/// It takes ships for people until its prompt has the word "vessel", and marks nothing if that has the word "nonsense".
/// Asked for rules, it gives `proposals` in turn.
ScriptedServer::Script teachableModel(const QStringList& proposals = {});

} // namespace spanbench::test
