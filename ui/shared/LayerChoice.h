#pragma once

#include "core/model/Layer.h"

#include <QComboBox>

namespace spanbench::ui {

class Session;

/// Lists the dataset's layers, with their ids as data, and marks those that are empty. It selects `suggested` unless
/// that is empty and another is not: then gold, else the latest person's work, else the latest of all.
void listLayers(QComboBox& box, const Session& session, LayerId suggested);

} // namespace spanbench::ui
