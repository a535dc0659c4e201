#pragma once

#include "core/base/Error.h"
#include "core/formats/Utf8Stream.h"

#include <optional>

namespace spanbench {

/// Streams a file as one piece of UTF-8 per record: its lines, or the objects of an array or of indented JSON.
class JsonSplitter {
public:
    explicit JsonSplitter(Utf8Stream stream);

    /// Valid until the next call.
    std::optional<std::string_view> next();
    /// Where the last piece began.
    qint64 line() const { return m_pieceLine; }

private:
    bool fill();
    void detectLayout();
    bool skipSeparators();
    size_t lineLength();
    size_t objectLength();

    Utf8Stream m_stream;
    std::string m_buffer;
    size_t m_position = 0;

    qint64 m_line = 1;
    qint64 m_pieceLine = 0;
    char m_lineEnd = '\n';
    bool m_byBraces = false;
    bool m_inArray = false;
};

} // namespace spanbench
