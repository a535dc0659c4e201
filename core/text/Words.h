#pragma once

#include <QStringList>

namespace spanbench {

/// In lower case and without punctuation, for telling what two texts share. Each Chinese character counts as a word.
QStringList plainWords(const QString& text);

/// Its start, so that "vaccines" and "vaccination" count as the same.
QString stemOf(const QString& word);

} // namespace spanbench
