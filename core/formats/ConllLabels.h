#pragma once

#include "core/base/Strings.h"

namespace spanbench {

/// A label's name as a cell of CoNLL can hold it, with white space and % percent-encoded. No two names give the same.
QString conllLabel(const QString& name);
/// The reverse. What conllLabel() could not have written, such as "50%", stays as it is.
QString labelOfConll(const QString& written);

} // namespace spanbench
