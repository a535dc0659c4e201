#include "core/formats/FileNames.h"

#include "core/base/Error.h"
#include "core/formats/Utf8Stream.h"

#include <algorithm>

namespace spanbench {

DecodedNames decodeFileNames(const QByteArrayList& names)
{
    QByteArrayList foreign;
    qsizetype beyondAscii = 0;
    for (const QByteArray& name : names) {
        beyondAscii += std::ranges::any_of(name, [](char c) { return (c & 0x80) != 0; });
        if (!name.isValidUtf8())
            foreign << name;
    }
    DecodedNames decoded;
    if (!foreign.isEmpty())
        decoded.guessedEncoding = detectEncoding(foreign.join('\n'));
    // Some names in another encoding are valid UTF-8 by chance.
    const bool allForeign = 2 * foreign.size() > beyondAscii;
    for (const QByteArray& name : names) {
        if (!allForeign && name.isValidUtf8()) {
            decoded.names << QString::fromUtf8(name);
            continue;
        }
        const auto text = attempt([&] { return Utf8Stream({.bytes = name}, decoded.guessedEncoding).readAll(); });
        decoded.names << (text                 ? fromUtf8(*text)
                          : name.isValidUtf8() ? QString::fromUtf8(name)
                                               : QString::fromLatin1(name));
    }
    return decoded;
}

} // namespace spanbench
