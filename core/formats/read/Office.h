#pragma once

#include "core/formats/Source.h"

namespace spanbench {

/// The paths of an unpacked Office file's parts, by their names in it.
using OfficeParts = QMap<QString, QString>;

/// A Word document as plain text, or each sheet of a workbook as CSV, in `bytes`. Throws for any other kind.
std::vector<SourceFile> textsOfOffice(const QString& name, const OfficeParts& parts, Progress& progress);

} // namespace spanbench
