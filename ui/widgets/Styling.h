#pragma once

#include <QFont>
#include <QWidget>

namespace spanbench::ui {

/// Chooses a rule of the style sheet.
void setRole(QWidget* widget, const char* role);

template <class Widget>
Widget* named(Widget* widget, const char* name, const QString& accessibleName = {})
{
    widget->setObjectName(QLatin1StringView(name));
    if (!accessibleName.isEmpty())
        widget->setAccessibleName(accessibleName);
    return widget;
}

void scaleFont(QWidget* widget, double factor, QFont::Weight weight = QFont::Normal);

} // namespace spanbench::ui
