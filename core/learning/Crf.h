#pragma once

#include "core/learning/Lattice.h"
#include "core/learning/Weights.h"

#include <map>

namespace spanbench::learning {

/// A linear-chain conditional random field that learns one sentence at a time. A feature's score for a tag is the sum
/// of three weights: for the tag, for its position whatever the label, and for its label whatever the position.
class Crf {
public:
    enum Input { TextOnly, WithLayers };
    explicit Crf(Input input = TextOnly) : m_input(input) {}

    /// `labels` are those that it may give, besides any that the example leans to.
    Lattice read(const Example& example, std::vector<LabelId> labels) const;
    /// One step towards the example's tags, whose labels must be among `labels`.
    void train(const Example& example, const std::vector<LabelId>& labels);
    /// Drops the weights that only the spans of `retracted` gave reason for.
    void unlearn(const std::vector<Example>& retracted, const std::vector<const Example*>& kept);

private:
    /// The token's features that it reads. The second may be empty.
    std::array<const TokenFeatures*, 2> featuresOf(const Example& example, int token) const;
    void addScores(const Example& example, Lattice& lattice, int token) const;
    void trainToken(const Example& example, const Lattice& lattice, int token);
    void trainTouches(const Example& example, const Lattice& lattice);

    Input m_input;
    Weights m_weights;
    /// For two spans with no token between them, and besides for the pairs of labels that were seen so.
    Weight m_touching;
    std::map<std::pair<LabelId, LabelId>, Weight> m_pairs;
};

} // namespace spanbench::learning
