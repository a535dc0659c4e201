#pragma once

#include <QString>

namespace spanbench::ui {

/// "zh_CN", "en", or empty for the system's. It holds for the widgets that are made afterwards.
void applyLanguage(const QString& language);

} // namespace spanbench::ui
