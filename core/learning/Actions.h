#pragma once

#include "core/model/Span.h"

namespace spanbench::learning {

/// Simulated actions: what an annotator who is always right would need. They are no measure of time.
struct ActionCount {
    qint64 byHand = 0;
    qint64 withSuggestions = 0;

    /// A share of `byHand`. It is negative where the suggestions cost more than they save.
    std::optional<double> saved() const;
    ActionCount& operator+=(const ActionCount& other);
};

/// A suggestion that overlaps a wanted span, and takes an action for each wrong edge or label to become it.
struct Mend {
    Span suggested;
    Span wanted;
    int actions = 0;
};

/// One to one, the cheapest first, and only those that take under three actions. Right suggestions are not among them.
std::vector<Mend> planMends(const SpanList& wanted, const SpanList& suggested);

/// Making a span takes 2 actions, accepting a suggestion none, rejecting one 1, and mending one what planMends() says.
ActionCount countActions(const SpanList& wanted, const SpanList& suggested);

} // namespace spanbench::learning
