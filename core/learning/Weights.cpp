#include "core/learning/Weights.h"

#include <algorithm>

namespace spanbench::learning {

const FeatureWeights* Weights::find(Key feature) const
{
    const auto found = m_features.find(feature);
    return found == m_features.end() ? nullptr : &*found;
}

LabelWeights& Weights::findOrAdd(FeatureWeights& feature, LabelId label)
{
    for (LabelWeights& weights : feature.labels) {
        if (weights.label == label)
            return weights;
    }
    ++m_labelCount;
    return feature.labels.emplace_back(LabelWeights{label});
}

void Weights::remove(Key feature)
{
    m_labelCount -= std::ssize(m_features.take(feature).labels);
}

void Weights::remove(Key feature, LabelId label)
{
    if (const auto found = m_features.find(feature); found != m_features.end())
        m_labelCount -=
            qsizetype(std::erase_if(found->labels, [&](const LabelWeights& each) { return each.label == label; }));
}

void Weights::keepWithinCap()
{
    while (m_features.size() + m_labelCount > mostEntries) {
        std::vector<std::pair<float, Key>> moved;
        for (auto feature = m_features.cbegin(); feature != m_features.cend(); ++feature) {
            float squares = 0;
            for (const Weight& weight : feature->at)
                squares += weight.squares;
            for (const LabelWeights& weights : feature->labels)
                squares += weights.anywhere.squares - Weight().squares;
            moved.emplace_back(squares, feature.key());
        }
        const auto middle = moved.begin() + (std::ssize(moved) + 1) / 2;
        std::ranges::nth_element(moved, middle);
        std::for_each(moved.begin(), middle, [&](const auto& feature) { remove(feature.second); });
    }
}

} // namespace spanbench::learning
