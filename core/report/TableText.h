#pragma once

#include "core/report/Exhibit.h"

namespace spanbench {

QString asCsv(const Exhibit& exhibit);
QString asMarkdown(const Exhibit& exhibit);
/// A table environment, for a document that loads booktabs.
QString asLatex(const Exhibit& exhibit);
QString asHtml(const Exhibit& exhibit);
/// By the ending of `path`: .csv, .md or .tex.
void saveTable(const Exhibit& exhibit, const QString& path);

} // namespace spanbench
