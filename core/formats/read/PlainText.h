#pragma once

#include "core/formats/ReadContext.h"

namespace spanbench {

/// Gives a document that is not annotated, unless its text is blank.
void giveUnannotated(ReadContext& context, const std::string& text, qint64 line, const QString& name,
                     const QString& group = {}, const std::string& extra = {});
/// With its folders.
QString withoutSuffix(const SourceFile& file);

} // namespace spanbench
