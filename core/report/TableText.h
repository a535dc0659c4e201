#pragma once

#include "core/report/ResultTable.h"

namespace spanbench {

QString asCsv(const ResultTable& table);
QString asMarkdown(const ResultTable& table);
/// A table environment, for a document that loads booktabs.
QString asLatex(const ResultTable& table);
QString asHtml(const ResultTable& table);
/// A name is a string. A figure has its `text`, and its `value` and `ci95` as numbers, or null.
QString asJson(const ResultTable& table);
/// The formats that saveTable() writes.
QStringList tableSuffixes();
/// In the format that the ending of `path` promises; as CSV if it promises none.
void saveTable(const ResultTable& table, const QString& path);

} // namespace spanbench
