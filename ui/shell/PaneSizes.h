#pragma once

#include "core/base/Json.h"

class QWidget;

namespace spanbench::ui {

// How the user has divided a workspace, as part of a project's place in the settings. `id` is the workspace's action.

void savePaneSizes(const QWidget& workspace, const QString& id, Json& place);
void restorePaneSizes(const QWidget& workspace, const QString& id, const Json& place);
/// A place with what Spanbench 0.1.0 stored, one list of sizes for the whole window, sorted by workspace.
Json withSizesByWorkspace(Json place);

} // namespace spanbench::ui
