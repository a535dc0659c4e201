#pragma once

#include <QString>

namespace spanbench {

/// Whether a reply gives a copy or an empty list as its answer, going by the talk before and after it, or only mentions
/// it, as a refusal does that quotes the document.
///
/// Talk needs evidence: it must offer an answer ("Here is", "Output:") or say that there was nothing to mark. So a
/// refusal fails in any language, at the price that an honest remark in an unknown one fails too.
bool isGivenAsAnswer(QString before, QString after);

/// Where a script has no spaces, two characters count as a word.
int wordCount(const QString& text);

} // namespace spanbench
