#pragma once

#include "core/runs/matching/Quotes.h"
#include "core/runs/matching/Tags.h"

#include <functional>

namespace spanbench {

/// Reads a list that is no JSON: lines such as "PER: Osk, Tave" or "- Osk (PER)", items under their label, a table, or
/// pairs such as "(Osk, PER)". Only known labels count, and nothing does unless one of the quotes is in the source.
std::vector<Quote> quotesInWords(const QString& reply, const LabelResolver& labels,
                                 const std::function<bool(const QString&)>& isInSource);

/// Where the quotes are tokens with tags such as B-PER and O, makes them the spans that those tags mean.
void joinTaggedTokens(std::vector<Quote>& quotes, const Text& text, const LabelResolver& labels);

} // namespace spanbench
