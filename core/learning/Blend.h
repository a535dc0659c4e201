#pragma once

#include "core/learning/Suggester.h"

#include <map>

namespace spanbench::learning {

/// How well some source of spans has foretold the annotator's. The latest few hundred spans count most.
class TrackRecord {
public:
    void add(const SpanList& given, const SpanList& right);
    /// Both are 1/2 while nothing is known.
    double precision() const { return (m_hits + 1) / (m_given + 2); }
    double f1() const { return (2 * m_hits + 1) / (m_given + m_wanted + 2); }

private:
    double m_given = 0;
    double m_wanted = 0;
    double m_hits = 0;
};

/// Mixes three kinds of opinion: the layers', that of a learner who reads them, and that of one who does not. The
/// layers have all the say at first, and lose it as the annotator's spans come in. So a learner with little to go on
/// cannot spoil a good run.
class Blend {
public:
    struct Vote {
        /// What decides whether a span is suggested.
        double support = 0;
        /// Its probability, which is lower where the support is that of a layer that is often wrong.
        double probability = 0;
    };
    using Votes = std::map<Span, Vote>;

    /// For the spans that start in `range`, before they are learned: the lone learner's, and the annotator's.
    void record(const Passage& passage, Range range, const SpanList& alone, const SpanList& right);
    /// The learners' spans have their probabilities, and may overlap. `layers` has a list for each reading.
    Votes votes(const Passage& passage, const SpanList& alone, const SpanList& reading,
                const std::vector<SpanList>& layers) const;

private:
    struct LayerRecord {
        TrackRecord layer;
        /// On the same text.
        TrackRecord alone;
        double spansSeen = 0;
    };

    LayerRecord recordOf(size_t layer) const { return layer < m_records.size() ? m_records[layer] : LayerRecord(); }

    std::vector<LayerRecord> m_records;
};

/// Those with enough support, the best supported first, each with its probability.
SpanList elected(const Blend::Votes& votes);

} // namespace spanbench::learning
