#pragma once

#include "core/analysis/LabelRanking.h"
#include "core/project/EditableDocument.h"

namespace spanbench {

/// What the edited layer says about the label for `range`, from this document and those around it. An annotator is told
/// nothing of the others' work; a judge gets that of all the round's annotators.
LabelUsage labelUsage(const Project& project, const EditableDocument& editable, Range range);

} // namespace spanbench
