#pragma once

#include "core/model/Ontology.h"

class QTableWidget;

namespace spanbench::ui {

class Actions;

// A label as a row of texts in the ontology editor, and back.

enum LabelColumn {
    LabelNameColumn,
    LabelKeyColumn,
    LabelColorColumn,
    LabelGroupColumn,
    LabelTitleColumn,
    LabelExamplesColumn,
    LabelDefinitionColumn,
    LabelColumnCount
};

void setUpLabelColumns(QTableWidget* table);
/// `key` is the one in effect, which may be a digit that was left over.
QStringList cellsOf(const Label& label, const QString& key);
/// The label in that row, with what was typed into one cell. Throws, and says what would do, if it cannot be that.
Label withCell(const Ontology& ontology, int row, LabelColumn column, const QString& text, const Actions& actions);

} // namespace spanbench::ui
