#pragma once

#include "core/base/Progress.h"
#include "core/model/Remarks.h"

namespace spanbench {

/// A span that a model names by its text.
struct Quote {
    QString text;
    QString label;
    std::optional<int> hint; // where the model says it starts
    std::optional<double> confidence;
    QString reason;
};

/// Puts each quote on an unused occurrence: the nearest to its hint, else the next in reading order, whole words
/// first. What is not in the source is dropped, with a near match for review where there is one.
SpanList placeQuotes(const Text& source, const std::vector<Quote>& quotes, const Ontology& ontology, Remarks& remarks,
                     const Progress& progress);

/// The same, with a result for each quote, and only on occurrences that overlap `within`.
std::vector<std::optional<Span>> placeEachQuote(const Text& source, Range within, const std::vector<Quote>& quotes,
                                                const Ontology& ontology, Remarks& remarks, const Progress& progress);

} // namespace spanbench
