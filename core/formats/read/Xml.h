#pragma once

#include "core/base/Error.h"

#include <QXmlStreamReader>

namespace spanbench {

/// Without the declaration, which Qt would refuse for XML 1.1, and which people put blank lines before. Lines keep
/// their numbers.
QString withoutXmlDeclaration(QString xml);

/// Throws, with the line and the cause, if the reader has stopped at an error.
void requireWellFormed(const QXmlStreamReader& xml, const QString& fileName);

} // namespace spanbench
