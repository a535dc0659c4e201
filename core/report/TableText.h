#pragma once

#include "core/report/ResultTable.h"

namespace spanbench {

QString asCsv(const ResultTable& table);
QString asMarkdown(const ResultTable& table);
/// A table environment, for a document that loads booktabs.
QString asLatex(const ResultTable& table);
QString asHtml(const ResultTable& table);
/// By the ending of `path`: .csv, .md or .tex.
void saveTable(const ResultTable& table, const QString& path);

} // namespace spanbench
