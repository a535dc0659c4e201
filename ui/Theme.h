#pragma once

#include "core/model/Ontology.h"

#include <QColor>

namespace spanbench::ui {

struct Theme {
    bool dark;
    QColor page, panel, hover, line, border;
    QColor ink, muted, faint;
    QColor accent, onAccent, selection;
    QColor good, warning, bad, badWash;
};

enum class ThemeChoice { System, Light, Dark };

const Theme& theme();
/// Sets the whole application's style, font and colours.
void applyTheme(ThemeChoice choice, bool colorBlindSafe = false);

/// Dark or light enough to be read as text on the page.
QColor labelColor(const Label& label);
QColor withAlpha(QColor color, double alpha);

} // namespace spanbench::ui
