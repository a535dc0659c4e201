#pragma once

namespace spanbench {

/// Lets imports read PDF files, if the program was built with Qt PDF.
void enablePdfFiles();

} // namespace spanbench
