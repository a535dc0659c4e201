#include "core/learning/Lattice.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numbers>

namespace spanbench::learning {

namespace {

/// Within two parts in a million, for powers from -80 to 0. With many labels, most of the learner's time goes here. A
/// call of std::exp() cannot be vectorised, and took ten times as long on a Xeon.
inline float quickExp(float power)
{
    const int twos = int(power * std::numbers::log2e_v<float>);
    const float x = power - float(twos) * std::numbers::ln2_v<float>;
    const float series =
        1 +
        x * (1 + x * (1.F / 2 + x * (1.F / 6 + x * (1.F / 24 + x * (1.F / 120 + x * (1.F / 720 + x * (1.F / 5040)))))));
    return series * std::bit_cast<float>((twos + 127) << 23);
}

} // namespace

Lattice::Lattice(int tokenCount, std::vector<LabelId> labels)
    : m_size(tokenCount), m_outside(4 * int(labels.size())), m_labels(std::move(labels)),
      m_columns(m_labels.empty() ? 0 : std::ranges::max(m_labels) + 1, -1), m_factors(cell(m_size, 0)),
      m_forward(m_factors.size()), m_backward(m_factors.size())
{
    for (int column = 0; column < std::ssize(m_labels); ++column)
        m_columns[m_labels[column]] = column;
}

void Lattice::solve(float touching, std::vector<Pair> pairs)
{
    m_touching = std::exp(touching);
    m_pairs = std::move(pairs);
    for (const Pair& pair : m_pairs)
        m_excess.push_back(m_touching * std::expm1(pair.score));
    // With a floor, some path always keeps a weight above zero.
    constexpr float floor = -30;
    for (int token = 0; token < m_size; ++token) {
        float* score = scores(token);
        float best = score[m_outside];
        for (const float* four = score; four < score + m_outside; four += 4)
            best = std::max(best, std::max(std::max(four[0], four[1]), std::max(four[2], four[3])));
        for (int tag = 0; tag <= m_outside; ++tag)
            score[tag] = std::max(score[tag] - best, floor);
        for (float* four = score; four < score + m_outside; four += 4) {
            for (int position = 0; position < 4; ++position)
                four[position] = quickExp(four[position]);
        }
        score[m_outside] = quickExp(score[m_outside]);
    }
    forward();
    backward();
}

double Lattice::closing(int token, int column) const
{
    const double* weights = &m_forward[cell(token, 4 * column)];
    return weights[End] + weights[Single];
}

double Lattice::opening(int token, int column) const
{
    const float* factor = factors(token) + 4 * column;
    const double* weights = &m_backward[cell(token, 4 * column)];
    return factor[Begin] * weights[Begin] + factor[Single] * weights[Single];
}

void Lattice::forward()
{
    const int columns = int(m_labels.size());
    std::vector<double> start(tagCount());
    start[m_outside] = 1;
    std::vector<double> entering(columns);
    for (int token = 0; token < m_size; ++token) {
        const double* before = token == 0 ? start.data() : &m_forward[cell(token - 1, 0)];
        double closed = 0;
        for (int tag = 0; tag < m_outside; tag += 4)
            closed += before[tag + End] + before[tag + Single];
        std::ranges::fill(entering, before[m_outside] + m_touching * closed);
        for (size_t i = 0; i < m_pairs.size() && token > 0; ++i)
            entering[m_pairs[i].after] += m_excess[i] * closing(token - 1, m_pairs[i].before);

        float* factor = scores(token);
        double* here = &m_forward[cell(token, 0)];
        double sum = here[m_outside] = factor[m_outside] * (before[m_outside] + closed);
        const bool goesOn = token + 1 < m_size;
        for (int tag = 0; tag < m_outside; tag += 4) {
            const double enters = entering[tag / 4];
            const double stays = before[tag + Begin] + before[tag + Inside];
            sum += here[tag + Begin] = goesOn ? factor[tag + Begin] * enters : 0;
            sum += here[tag + Inside] = goesOn ? factor[tag + Inside] * stays : 0;
            sum += here[tag + End] = factor[tag + End] * stays;
            sum += here[tag + Single] = factor[tag + Single] * enters;
        }
        const double scale = 1 / sum;
        for (int tag = 0; tag <= m_outside; ++tag) {
            here[tag] *= scale;
            factor[tag] = float(factor[tag] * scale);
        }
    }
}

void Lattice::backward()
{
    for (int token = m_size - 1; token >= 0; --token) {
        double* here = &m_backward[cell(token, 0)];
        if (token + 1 == m_size) {
            for (int tag = 0; tag < m_outside; tag += 4)
                here[tag + End] = here[tag + Single] = 1;
            here[m_outside] = 1;
            continue;
        }
        const float* factor = factors(token + 1);
        const double* after = &m_backward[cell(token + 1, 0)];
        double opened = 0;
        for (int tag = 0; tag < m_outside; tag += 4)
            opened += factor[tag + Begin] * after[tag + Begin] + factor[tag + Single] * after[tag + Single];
        const double outside = factor[m_outside] * after[m_outside];
        here[m_outside] = outside + opened;
        for (int tag = 0; tag < m_outside; tag += 4) {
            here[tag + Begin] = here[tag + Inside] =
                factor[tag + Inside] * after[tag + Inside] + factor[tag + End] * after[tag + End];
            here[tag + End] = here[tag + Single] = outside + m_touching * opened;
        }
        for (size_t i = 0; i < m_pairs.size(); ++i) {
            double* ending = here + 4 * m_pairs[i].before;
            ending[Single] = ending[End] += m_excess[i] * opening(token + 1, m_pairs[i].after);
        }
    }
}

double Lattice::probability(int token, int tag) const
{
    return m_forward[cell(token, tag)] * m_backward[cell(token, tag)];
}

std::vector<double> Lattice::expectedTouches() const
{
    std::vector<double> expected(1 + m_pairs.size());
    for (int token = 1; token < m_size; ++token) {
        double closed = 0;
        double opened = 0;
        for (int column = 0; column < std::ssize(m_labels); ++column) {
            closed += closing(token - 1, column);
            opened += opening(token, column);
        }
        expected[0] += closed * m_touching * opened;
        for (size_t i = 0; i < m_pairs.size(); ++i) {
            const double paths = closing(token - 1, m_pairs[i].before) * opening(token, m_pairs[i].after);
            expected[0] += paths * m_excess[i];
            expected[1 + i] += paths * (m_touching + m_excess[i]);
        }
    }
    return expected;
}

std::vector<LikelySpan> Lattice::likelySpans(double least) const
{
    std::vector<LikelySpan> found;
    for (int first = 0; first < m_size; ++first) {
        for (int tag = 0; tag < m_outside; tag += 4) {
            const auto offer = [&](int last, double probability) {
                if (probability >= least)
                    found.push_back({{first, last + 1, m_labels[tag / 4]}, std::min(probability, 1.0)});
            };
            offer(first, probability(first, tag + Single));
            double path = m_forward[cell(first, tag + Begin)];
            for (int last = first + 1; last < m_size && path * m_backward[cell(last - 1, tag + Inside)] >= least;
                 ++last) {
                offer(last, path * factors(last)[tag + End] * m_backward[cell(last, tag + End)]);
                path *= factors(last)[tag + Inside];
            }
        }
    }
    std::ranges::stable_sort(found, std::greater(), &LikelySpan::probability);
    return found;
}

std::vector<LikelySpan> withoutOverlaps(const std::vector<LikelySpan>& likeliestFirst)
{
    std::vector<LikelySpan> kept;
    for (const LikelySpan& next : likeliestFirst) {
        if (std::ranges::none_of(kept, [&](const LikelySpan& taken) { return taken.span.overlaps(next.span); }))
            kept.push_back(next);
    }
    return kept;
}

} // namespace spanbench::learning
