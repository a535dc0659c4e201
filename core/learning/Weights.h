#pragma once

#include "core/learning/Key.h"
#include "core/model/Span.h"

#include <QHash>

#include <cmath>

namespace spanbench::learning {

/// It learns by AdaGrad: the more it has moved, the smaller its steps.
struct Weight {
    float value = 0;
    float squares = 0.1F;

    void descend(float gradient, float rate)
    {
        squares += gradient * gradient;
        value -= rate * gradient / std::sqrt(squares);
    }
};

/// A feature's weights for one label.
struct LabelWeights {
    LabelId label = 0;
    Weight anywhere;
    Weight at[4]; // by Position, without Outside
};

/// A feature's weights. It has them for a label only once that label was right or tempting where it stood, so many
/// labels cost little.
struct FeatureWeights {
    Weight at[5]; // by Position, whatever the label
    std::vector<LabelWeights> labels;
};

/// The weights of all features.
class Weights {
public:
    /// Features and their labels, together. That is about 40 MB.
    static constexpr int mostEntries = 500'000;

    /// Null if it has none. Each of these lasts until a feature is added or removed.
    const FeatureWeights* find(Key feature) const;
    FeatureWeights& operator[](Key feature) { return m_features[feature]; }
    LabelWeights& findOrAdd(FeatureWeights& feature, LabelId label);

    void remove(Key feature);
    void remove(Key feature, LabelId label);
    /// Past the cap, drops the half of the features that have moved least.
    void keepWithinCap();

private:
    QHash<Key, FeatureWeights> m_features;
    qsizetype m_labelCount = 0;
};

} // namespace spanbench::learning
