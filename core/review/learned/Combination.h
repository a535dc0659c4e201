#pragma once

#include "core/review/learned/RulingLearner.h"

namespace spanbench {

/// Makes one layer of several samples or runs, by the rule that suggests rulings to a judge. A span that all of them
/// gave has the confidence 1, and another the probability of the ruling that it is part of.
class Combination {
public:
    Combination(int sources, Structure structure);

    /// With an annotation from each source. Where fewer than two are finished, the best of them stands as it is.
    void add(const Document& document, const std::vector<Annotation>& annotations);
    std::map<DocumentIndex, Annotation> combined(Progress& progress);

private:
    Round m_sources;
    RulingLearner m_learner;
    std::map<DocumentIndex, Annotation> m_agreed;
};

} // namespace spanbench
