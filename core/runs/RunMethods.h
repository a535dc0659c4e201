#pragma once

#include "core/runs/method/RunMethod.h"

namespace spanbench {

/// In the order in which users see them.
const QList<const RunMethod*>& runMethods();
QStringList runMethodNames();
/// The first method, where the settings name one that this version lacks.
const RunMethod& methodOf(const RunSettings& settings);

Json runSettingsToJson(const RunSettings& settings);
/// Whether the run needs the address of a server that Spanbench does not start, and perhaps a key.
bool needsServer(const RunSettings& settings);
/// Where the text goes; empty for this machine.
QString remoteHostOf(const RunSettings& settings);
QString modelTitleOf(const RunSettings& settings);

} // namespace spanbench
