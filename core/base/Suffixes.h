#pragma once

#include <QStringList>

namespace spanbench {

/// The format that a file's name promises, by that format's usual suffix: "html" for "Page.HTM". Empty for a name that
/// promises none, such as "out" or "out.txt".
QString promisedFormat(const QString& path);

/// Throws if the name promises a format that is none of `formats`.
void refuseMisleadingName(const QString& path, const QStringList& formats);

} // namespace spanbench
