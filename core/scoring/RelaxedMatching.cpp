#include "core/scoring/RelaxedMatching.h"

#include <algorithm>

namespace spanbench {
namespace {

constexpr int none = -1;

/// Augmenting paths, breadth first, since a chain of neighbours can be as long as the document.
class Matcher {
public:
    Matcher(const SpanList& reference, const SpanList& prediction)
        : m_reference(reference), m_prediction(prediction), m_partnerOfReference(reference.size(), none),
          m_partnerOfPrediction(prediction.size(), none), m_reachedFrom(prediction.size(), none)
    {
    }

    std::vector<bool> run()
    {
        // Exact matches are a head start only: a later path may pair them otherwise.
        for (int r = 0, p = 0; r < std::ssize(m_reference) && p < std::ssize(m_prediction);) {
            if (m_reference[r] == m_prediction[p]) {
                m_partnerOfReference[r] = p;
                m_partnerOfPrediction[p++] = r++;
            } else {
                ++(m_reference[r] < m_prediction[p] ? r : p);
            }
        }
        std::vector<bool> matched(m_reference.size());
        for (int r = 0; r < std::ssize(m_reference); ++r)
            matched[r] = m_partnerOfReference[r] != none || augment(r);
        return matched;
    }

private:
    bool augment(int root)
    {
        m_queue.assign(1, root);
        m_reached.clear();
        for (size_t next = 0; next < m_queue.size(); ++next) {
            const int r = m_queue[next];
            const Span& span = m_reference[r];
            const int tolerance = relaxedTolerance(span.range().length());
            int p = int(std::ranges::lower_bound(m_prediction, span.start - tolerance, {}, &Span::start) -
                        m_prediction.begin());
            for (; p < std::ssize(m_prediction) && m_prediction[p].start <= span.start + tolerance; ++p) {
                if (m_reachedFrom[p] != none || m_prediction[p].label != span.label ||
                    std::abs(m_prediction[p].end - span.end) > tolerance)
                    continue;
                m_reachedFrom[p] = r;
                m_reached.push_back(p);
                if (m_partnerOfPrediction[p] == none) {
                    flipPath(p);
                    return true;
                }
                m_queue.push_back(m_partnerOfPrediction[p]);
            }
        }
        // What a failed search reached can serve no later one, so it stays marked.
        return false;
    }

    void flipPath(int p)
    {
        while (p != none) {
            const int r = m_reachedFrom[p];
            m_partnerOfPrediction[p] = r;
            std::swap(m_partnerOfReference[r], p);
        }
        for (const int reached : m_reached)
            m_reachedFrom[reached] = none;
    }

    const SpanList& m_reference;
    const SpanList& m_prediction;
    std::vector<int> m_partnerOfReference;
    std::vector<int> m_partnerOfPrediction;
    std::vector<int> m_reachedFrom;
    std::vector<int> m_queue;
    std::vector<int> m_reached;
};

} // namespace

int relaxedTolerance(int length)
{
    return std::min(6, length / 100 + 1);
}

std::vector<bool> matchRelaxed(const SpanList& reference, const SpanList& prediction)
{
    return Matcher(reference, prediction).run();
}

} // namespace spanbench
