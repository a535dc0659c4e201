#pragma once

#include "core/model/SpanDetails.h"
#include "core/project/SpanEditing.h"

namespace spanbench {

/// Sets some of a span's details, as changeDetails() does, for saveSpanEdit(). Throws if the span is locked or gone.
SpanEdit planDetails(const EditableDocument& editable, const Span& span, const SpanDetails& changes);

/// Does to the ontology's attributes what was done from `before` to `after`, so that others' changes to the rest stay.
/// One step of undo. The values that spans have are left as they are.
Changes changeAttributes(Project& project, DatasetId dataset, const QList<Attribute>& before,
                         const QList<Attribute>& after);

} // namespace spanbench
