#pragma once

#include "core/llm/Chat.h"

namespace spanbench {

class Progress;

// Where a request ends up. Ollama passes those for its cloud models on, in each protocol that it speaks, so a local
// address does not prove that the text stays here.

/// The other machines that the address and the model's name give away; empty if they give away none.
QString namedRemoteHost(const ModelSettings& settings);

/// Asks a server on this machine for Ollama's list of models, which marks a cloud model under any name. Empty if the
/// model is not marked, if the server has no such list, or if there is a namedRemoteHost(). Throws if it cannot be
/// told.
QString listedRemoteHost(const ModelSettings& settings, const QString& key, const Progress& progress);

/// By its provider, its port or a tag in the model's name.
bool looksLikeOllama(const ModelSettings& settings);

/// For a private project: throws unless the address, the name and the server's list all keep the text here.
void requireThisMachine(const ModelSettings& settings, const QString& key, const Progress& progress);

} // namespace spanbench
