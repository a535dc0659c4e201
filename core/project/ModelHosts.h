#pragma once

#include "core/llm/Chat.h"
#include "core/project/Project.h"

namespace spanbench {

class Progress;

/// Whether the project forbids its text to leave this machine.
bool isPrivate(const Project& project);

/// The other machine to which a server on this one passes the model's requests, if the user has yet to agree to it;
/// else empty, as it is if the server does not answer. It asks that server, so it blocks.
QString listedHostNeedingConsent(const Project& project, const ModelSettings& model, const QString& key,
                                 const Progress& progress);

} // namespace spanbench
