#pragma once

#include "core/base/Translation.h"

#include <QString>

#include <string>
#include <string_view>

namespace spanbench {

using namespace Qt::StringLiterals;

/// Unlike QString::fromUtf8(), keeps a leading U+FEFF, which counts in offsets.
QString fromUtf8(std::string_view bytes);

inline std::string_view viewOf(const QByteArray& bytes)
{
    return {bytes.constData(), size_t(bytes.size())};
}

/// "1,287", in every locale.
QString grouped(qint64 count);
QString countedDocuments(qint64 count);

/// One line of at most `length` units, for messages and lists.
QString excerpt(const QString& text, int length = 60);

/// U+FFFD for what is no character.
QString characterOf(char32_t code);

} // namespace spanbench
