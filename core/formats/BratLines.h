#pragma once

#include "core/base/Strings.h"

#include <QRegularExpression>

namespace spanbench {

/// All that ends a line for Python, in which brat is written.
inline const QRegularExpression& bratLineEnd()
{
    static const QRegularExpression pattern(uR"(\r\n|[\n\r\x0b\f\x1c-\x1e\x85\x{2028}\x{2029}])"_s);
    return pattern;
}

} // namespace spanbench
