#pragma once

#include "core/base/Error.h"

#include <QFile>
#include <QStringDecoder>

#include <optional>

namespace spanbench {

/// Streams a file as one piece of UTF-8 per record: its lines, or the objects of an array or of indented JSON.
class JsonSplitter {
public:
    explicit JsonSplitter(const QString& path);

    /// Valid until the next call.
    std::optional<std::string_view> next();
    /// Where the last piece began.
    qint64 line() const { return m_pieceLine; }
    qint64 bytesRead() const { return m_bytesRead; }
    qint64 size() const { return m_file.size(); }

private:
    bool fill();
    void detectLayout();
    bool skipSeparators();
    size_t lineLength();
    size_t objectLength();

    QFile m_file;
    std::optional<QStringDecoder> m_decoder;
    std::string m_buffer;
    size_t m_position = 0;
    qint64 m_bytesRead = 0;
    qint64 m_line = 1;
    qint64 m_pieceLine = 0;
    char m_lineEnd = '\n';
    bool m_byBraces = false;
    bool m_inArray = false;
};

} // namespace spanbench
