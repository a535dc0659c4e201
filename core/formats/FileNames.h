#pragma once

#include <QByteArrayList>
#include <QStringList>

namespace spanbench {

struct DecodedNames {
    QStringList names;
    /// Empty if all were UTF-8.
    QString guessedEncoding;
};

/// The names of a folder's or an archive's files, which need not be UTF-8: Windows writes a zip's in its own code page.
/// They are decoded together, since one is too short to tell its encoding. No byte is lost.
DecodedNames decodeFileNames(const QByteArrayList& names);

} // namespace spanbench
