#pragma once

#include "core/formats/read/Rows.h"

namespace spanbench {

/// Rows of cells, as RFC 4180 has them. A quote counts only at the start of a cell.
class CellReader {
public:
    CellReader(Utf8Stream stream, char separator) : m_stream(std::move(stream)), m_separator(separator) {}

    /// For a file that has a space after each separator.
    void skipPadding() { m_padded = true; }
    /// For a sheet, where a cell's line ends begin no new line.
    void countRows() { m_countsRows = true; }
    /// Passes over rows that are blank. False at the end.
    bool next(QStringList& cells);
    /// Where the last row began.
    qint64 line() const { return m_rowLine; }

private:
    int peek();

    Utf8Stream m_stream;
    char m_separator;
    bool m_padded = false;
    bool m_countsRows = false;
    std::string m_buffer;
    size_t m_position = 0;
    qint64 m_line = 1;
    qint64 m_rowLine = 0;
};

/// An object whose keys are the columns, if the start of a file has a header that names a text; else empty.
Json tableHeader(const QString& head);
/// Finds the separator, and the header under any title.
void forEachTableRow(ReadContext& context, const SourceFile& file, const RowVisitor& visit);

} // namespace spanbench
