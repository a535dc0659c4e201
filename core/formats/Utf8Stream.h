#pragma once

#include "core/formats/Source.h"

#include <QIODevice>
#include <QStringEncoder>

#include <functional>
#include <memory>

struct UConverter;

namespace spanbench {

/// A file as UTF-8, whatever it was saved as. A byte order mark is set aside.
class Utf8Stream {
public:
    static constexpr size_t longestRecord = size_t(256) << 20;

    /// An empty `encoding` is detected. `onRead` gets the size of each piece of the file.
    explicit Utf8Stream(const SourceFile& file, const QString& encoding = {}, std::function<void(qint64)> onRead = {});

    const QString& name() const { return m_name; }
    /// Empty for UTF-8, and where a byte order mark leaves no doubt.
    const QString& guessedEncoding() const { return m_guessed; }
    bool hadByteOrderMark() const { return m_hadMark; }

    /// Adds the next piece. False at the end.
    bool appendTo(std::string& buffer);
    /// Without its line end, which may be LF, CRLF or CR.
    bool nextLine(std::string& line);
    /// Of the last line given.
    qint64 lineNumber() const { return m_line; }
    std::string readAll();

private:
    QString m_name;
    std::unique_ptr<QIODevice> m_device;
    std::function<void(qint64)> m_onRead;
    std::shared_ptr<UConverter> m_converter;
    std::optional<QStringEncoder> m_encoder;
    QString m_guessed;
    bool m_hadMark = false;
    std::string m_buffer;
    size_t m_position = 0;
    qint64 m_line = 0;
};

/// The first megabyte or so, by which to tell a file's layout.
QString headOf(const SourceFile& file, const QString& encoding);

/// ICU's guess at the encoding of these bytes.
QString detectEncoding(const QByteArray& head);

/// As fromUtf8(), but surrogates that were encoded one by one survive, so that neighbours can pair up.
QString fromSloppyUtf8(std::string_view bytes);

} // namespace spanbench
