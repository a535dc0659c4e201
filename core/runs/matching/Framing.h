#pragma once

#include <QString>

namespace spanbench {

/// Whether talk may follow an answer that has no fence. A whole copy of the document is work that a model does not do
/// in order to refuse, while "[]" costs it nothing.
enum class Postscript { Allowed, OnlyAfterFence };

/// Whether a reply gives something as its answer, going by the talk before and after it, or only mentions it, as a
/// refusal does that quotes the document. It goes by layout and punctuation, so it holds in any language.
///
/// An answer has lines or a fence of its own, and no quotation marks, and at most one clause with a colon stands before
/// it. More is allowed only after words that plainly offer it, such as "Sure, here is" or "Output:".
bool isGivenAsAnswer(QString before, const QString& after, Postscript postscript);

/// Where a script has no spaces, two characters count as a word.
int wordCount(const QString& text);

} // namespace spanbench
