#pragma once

#include "core/base/Error.h"

namespace spanbench {

/// Whether a project's text may go to a host.
enum class Consent { Given, NotAsked, Forbidden };

inline Error forbiddenHostError(const QString& host)
{
    return {Error::Refused, tr("This project's text may not leave this machine, so nothing was sent to %1.").arg(host)};
}

} // namespace spanbench
