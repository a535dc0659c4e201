#pragma once

#include "ui/widgets/Layouts.h"

class QFormLayout;

namespace spanbench::ui {

/// Forms that stand under one another, with their labels in one column.
QFormLayout* alignedForm(QWidget* owner);
void addField(QFormLayout* form, const QString& name, LayoutItem field);
void addPair(QFormLayout* form, const QString& firstName, QWidget* first, const QString& secondName, QWidget* second);

} // namespace spanbench::ui
