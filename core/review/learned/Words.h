#pragma once

#include "core/learning/Key.h"

#include <QStringView>

#include <vector>

namespace spanbench::learned {

using learning::Key;
using learning::keyOf;

/// A run of letters and digits, one character of a script without spaces, or one mark.
struct Word {
    /// In lower case.
    Key key = 0;
    /// With runs of capitals, small letters and digits collapsed.
    Key shape = 0;
};

/// Far cheaper than the span learner's tokens, since it runs over all of a round's text.
std::vector<Word> wordsIn(QStringView text);

} // namespace spanbench::learned
