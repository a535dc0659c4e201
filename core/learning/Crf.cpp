#include "core/learning/Crf.h"

#include <QSet>

#include <algorithm>

namespace spanbench::learning {
namespace {

constexpr float crfRate = 0.04F;
/// Most words lie in no span, which a CRF that has seen one sentence cannot know yet.
constexpr float leaningToOutside = 1;
/// Under this id a hint keeps its weights for the label that it points to.
constexpr LabelId hintedLabel = -2;
constexpr size_t mostPairs = 300;

void addLabelScores(const LabelWeights& weights, float* scores)
{
    for (int position = 0; position < 4; ++position)
        scores[position] += weights.anywhere.value + weights.at[position].value;
}

void descendLabel(LabelWeights& weights, const float* gradients, float rate)
{
    weights.anywhere.descend(gradients[0] + gradients[1] + gradients[2] + gradients[3], rate);
    for (int position = 0; position < 4; ++position)
        weights.at[position].descend(gradients[position], rate);
}

bool touchesPrevious(const std::vector<Tag>& tags, int token)
{
    return token > 0 && tags[token - 1].position != Outside &&
           (tags[token].position == Begin || tags[token].position == Single);
}

} // namespace

std::array<const TokenFeatures*, 2> Crf::featuresOf(const Example& example, int token) const
{
    static const TokenFeatures none;
    return {&example.tokens[token], m_input == WithLayers && !example.layers.empty() ? &example.layers[token] : &none};
}

Lattice Crf::read(const Example& example, std::vector<LabelId> labels) const
{
    for (int token = 0; token < example.size(); ++token) {
        for (const Leaning& leaning : featuresOf(example, token).back()->leanings) {
            if (leaning.tag.position != Outside && std::ranges::find(labels, leaning.tag.label) == labels.end())
                labels.push_back(leaning.tag.label);
        }
    }
    Lattice lattice(example.size(), std::move(labels));
    for (int token = 0; token < example.size(); ++token)
        addScores(example, lattice, token);
    std::vector<Lattice::Pair> pairs;
    for (const auto& [pair, weight] : m_pairs) {
        if (lattice.columnOf(pair.first) >= 0 && lattice.columnOf(pair.second) >= 0)
            pairs.push_back({lattice.columnOf(pair.first), lattice.columnOf(pair.second), weight.value});
    }
    lattice.solve(m_touching.value, std::move(pairs));
    return lattice;
}

void Crf::addScores(const Example& example, Lattice& lattice, int token) const
{
    float* scores = lattice.scores(token);
    float byPosition[5] = {0, 0, 0, 0, leaningToOutside};
    const auto add = [&](Key feature, LabelId hinted) {
        const FeatureWeights* found = m_weights.find(feature);
        if (!found)
            return;
        for (int position = 0; position < 5; ++position)
            byPosition[position] += found->at[position].value;
        for (const LabelWeights& weights : found->labels) {
            if (const int column = lattice.columnOf(weights.label == hintedLabel ? hinted : weights.label); column >= 0)
                addLabelScores(weights, scores + 4 * column);
        }
    };
    for (const TokenFeatures* features : featuresOf(example, token)) {
        for (const Key feature : features->plain)
            add(feature, noLabel);
        for (const Hint& hint : features->hints)
            add(hint.feature, hint.label);
        for (const Leaning& leaning : features->leanings) {
            // A label that was remembered may have lost its last span since.
            if (leaning.tag.position == Outside || lattice.columnOf(leaning.tag.label) >= 0)
                scores[lattice.indexOf(leaning.tag)] += leaning.score;
        }
    }
    const int outside = lattice.indexOf({});
    for (int tag = 0; tag < outside; ++tag)
        scores[tag] += byPosition[tag % 4];
    scores[outside] += byPosition[Outside];
}

void Crf::train(const Example& example, const std::vector<LabelId>& labels)
{
    constexpr double rightEnough = 0.995;
    for (int token = 0; token < example.size() && m_pairs.size() < mostPairs; ++token) {
        if (touchesPrevious(example.tags, token))
            m_pairs.try_emplace({example.tags[token - 1].label, example.tags[token].label});
    }
    const Lattice lattice = read(example, labels);
    bool moved = false;
    for (int token = 0; token < example.size(); ++token) {
        if (lattice.probability(token, lattice.indexOf(example.tags[token])) < rightEnough) {
            trainToken(example, lattice, token);
            moved = true;
        }
    }
    if (moved)
        trainTouches(example, lattice);
    m_weights.keepWithinCap();
}

void Crf::trainToken(const Example& example, const Lattice& lattice, int token)
{
    constexpr float tempting = 0.05F;
    constexpr float negligible = 0.002F;
    const int outside = lattice.indexOf({});
    std::vector<float> gradients(lattice.tagCount());
    for (int tag = 0; tag <= outside; ++tag)
        gradients[tag] = float(lattice.probability(token, tag));
    gradients[lattice.indexOf(example.tags[token])] -= 1;

    float byPosition[5] = {0, 0, 0, 0, gradients[outside]};
    std::vector<float> sizes(lattice.labels().size());
    for (int tag = 0; tag < outside; ++tag) {
        byPosition[tag % 4] += gradients[tag];
        sizes[tag / 4] += std::abs(gradients[tag]);
    }
    std::vector<LabelId> needed;
    for (size_t column = 0; column < sizes.size(); ++column) {
        if (sizes[column] > tempting)
            needed.push_back(lattice.labels()[column]);
    }

    const auto descend = [&](FeatureWeights& feature, LabelId hinted) {
        for (int position = 0; position < 5; ++position)
            feature.at[position].descend(byPosition[position], crfRate);
        for (LabelWeights& weights : feature.labels) {
            const int column = lattice.columnOf(weights.label == hintedLabel ? hinted : weights.label);
            if (column >= 0 && sizes[column] > negligible)
                descendLabel(weights, &gradients[4 * column], crfRate);
        }
    };
    for (const TokenFeatures* features : featuresOf(example, token)) {
        for (const Key key : features->plain) {
            FeatureWeights& feature = m_weights[key];
            for (const LabelId label : needed)
                m_weights.findOrAdd(feature, label);
            descend(feature, noLabel);
        }
        for (const Hint& hint : features->hints) {
            FeatureWeights& feature = m_weights[hint.feature];
            m_weights.findOrAdd(feature, hintedLabel);
            descend(feature, hint.label);
        }
    }
}

void Crf::trainTouches(const Example& example, const Lattice& lattice)
{
    constexpr float rate = 0.2F;
    const std::vector<double> expected = lattice.expectedTouches();
    std::vector<std::pair<LabelId, LabelId>> seen;
    for (int token = 0; token < example.size(); ++token) {
        if (touchesPrevious(example.tags, token))
            seen.emplace_back(example.tags[token - 1].label, example.tags[token].label);
    }
    m_touching.descend(float(expected[0] - double(seen.size())), rate);
    size_t next = 1;
    for (auto& [pair, weight] : m_pairs) {
        if (lattice.columnOf(pair.first) >= 0 && lattice.columnOf(pair.second) >= 0)
            weight.descend(float(expected[next++] - double(std::ranges::count(seen, pair))), rate);
    }
}

void Crf::unlearn(const std::vector<Example>& retracted, const std::vector<const Example*>& kept)
{
    const auto forEachInSpans = [this](const Example& example, const auto& visit) {
        for (int token = 0; token < example.size(); ++token) {
            if (example.tags[token].position == Outside)
                continue;
            for (const TokenFeatures* features : featuresOf(example, token)) {
                for (const Key feature : features->plain)
                    visit(feature, example.tags[token].label);
            }
        }
    };
    struct Support {
        QSet<LabelId> lostLabels;
        bool inAnySpan = false;
    };
    QHash<Key, Support> doubtful;
    for (const Example& example : retracted)
        forEachInSpans(example, [&](Key feature, LabelId label) { doubtful[feature].lostLabels << label; });
    if (doubtful.isEmpty())
        return;
    for (const Example* example : kept) {
        forEachInSpans(*example, [&](Key feature, LabelId label) {
            if (const auto found = doubtful.find(feature); found != doubtful.end()) {
                found->inAnySpan = true;
                found->lostLabels.remove(label);
            }
        });
    }
    for (auto feature = doubtful.cbegin(); feature != doubtful.cend(); ++feature) {
        if (!feature->inAnySpan)
            m_weights.remove(feature.key());
        for (const LabelId label : feature->lostLabels)
            m_weights.remove(feature.key(), label);
    }
}

} // namespace spanbench::learning
