#pragma once

#include "core/model/Ontology.h"

#include <QColor>

class QWidget;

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
/// Sets the application's style, font and colours, and the style sheet of a window and its dialogs.
void applyTheme(QWidget& window, ThemeChoice choice, bool colorBlindSafe);

/// Dark or light enough to be read as text on the page.
QColor labelColor(const Label& label);
QColor withAlpha(QColor color, double alpha);

} // namespace spanbench::ui
