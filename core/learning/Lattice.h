#pragma once

#include "core/learning/Example.h"

namespace spanbench::learning {

struct LikelySpan {
    TokenSpan span;
    double probability = 0;
};

/// The probabilities of a sentence's tags and spans, given the tags' scores, by the forward-backward algorithm. Its
/// time grows with the number of labels, and not with their square: a label has a column, and only the pairs of columns
/// that are listed have a score for following each other.
class Lattice {
public:
    /// A span of the column `before` that touches one of the column `after`.
    struct Pair {
        int before = 0;
        int after = 0;
        float score = 0;
    };

    Lattice(int tokenCount, std::vector<LabelId> labels);

    const std::vector<LabelId>& labels() const { return m_labels; }
    /// -1 for a label that has none.
    int columnOf(LabelId label) const { return size_t(label) < m_columns.size() ? m_columns[label] : -1; }
    /// Four for each column, by Position, and last Outside.
    int tagCount() const { return m_outside + 1; }
    int indexOf(Tag tag) const { return tag.position == Outside ? m_outside : 4 * columnOf(tag.label) + tag.position; }

    /// A token's, to be filled before solve().
    float* scores(int token) { return &m_factors[size_t(token) * tagCount()]; }
    /// `touching` is the score of any two spans with no token between them.
    void solve(float touching, std::vector<Pair> pairs);

    double probability(int token, int tag) const;
    /// How many spans are expected to touch the next: in all, and then for each pair.
    std::vector<double> expectedTouches() const;
    /// Those with at least that probability, the likeliest first. They may overlap.
    std::vector<LikelySpan> likelySpans(double least) const;

private:
    void forward();
    void backward();
    const float* factors(int token) const { return &m_factors[size_t(token) * tagCount()]; }
    size_t cell(int token, int tag) const { return size_t(token) * tagCount() + tag; }
    /// The weight of all paths that end a span of the column at the token, and of all that start one there.
    double closing(int token, int column) const;
    double opening(int token, int column) const;

    int m_size = 0;
    int m_outside = 0;
    std::vector<LabelId> m_labels;
    std::vector<int> m_columns;
    double m_touching = 1;
    std::vector<Pair> m_pairs;
    /// By how much each pair's factor exceeds m_touching.
    std::vector<double> m_excess;
    /// The scores, and after solve() their exponentials, scaled so that each token's forward weights sum to 1.
    std::vector<float> m_factors;
    std::vector<double> m_forward;
    std::vector<double> m_backward;
};

/// From the likeliest down, those that overlap none before them.
std::vector<LikelySpan> withoutOverlaps(const std::vector<LikelySpan>& likeliestFirst);

} // namespace spanbench::learning
