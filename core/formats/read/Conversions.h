#pragma once

#include "core/formats/Source.h"

#include <functional>

namespace spanbench {

/// Puts text in the place of a source's binary files: JSONL for Parquet, CSV for each sheet of a workbook, and plain
/// text for Word and PDF. A file of a known kind that cannot be read gets a `fault`, which says what it is.
void convertBinaryFiles(Source& source, Progress& progress);

/// Gives the text of a PDF file, or nothing if it cannot be opened.
using PdfReader = std::function<std::optional<QString>(const SourceFile& file, Progress& progress)>;
/// Qt PDF needs Qt Gui, which the core does not link, so the program brings the reader. Call it before any import.
void setPdfReader(PdfReader reader);

} // namespace spanbench
