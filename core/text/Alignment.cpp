#include "core/text/Alignment.h"

#include <QHash>

#include <algorithm>

// Stretches that occur once in each text anchor the alignment; dynamic programming fills in between them. A plain
// diff would do worse, as it scatters the letters of a preamble over the source.

namespace spanbench {
namespace {

constexpr int gramLength = 12;
constexpr qint64 smallTable = 100'000;
constexpr qint64 largestTable = 16'000'000;
constexpr int window = 400;

constexpr int matchGain = 4;
constexpr int mismatchCost = 3;
constexpr int slipCost = 6; // one unit too many or too few, as in a typo
constexpr int gapCost = 9;
constexpr int midWordCost = 3;
constexpr int midSpanCost = 2;
constexpr int impossible = std::numeric_limits<int>::min() / 2;

struct Anchor {
    int source;
    int copy;
};

/// Where each gram stands, or `unaligned` if it stands twice.
QHash<size_t, int> uniqueGrams(const std::u32string& units, Range range)
{
    QHash<size_t, int> places;
    for (int i = range.start; i + gramLength <= range.end; ++i) {
        const size_t hash = qHashBits(units.data() + i, gramLength * sizeof(char32_t));
        if (const auto known = places.find(hash); known != places.end())
            *known = unaligned;
        else
            places.insert(hash, i);
    }
    return places;
}

/// The longest subsequence that rises in the source, of anchors that rise in the copy.
std::vector<Anchor> longestChain(const std::vector<Anchor>& anchors)
{
    std::vector<int> tails;
    std::vector<int> previous(anchors.size(), -1);
    for (int i = 0; i < std::ssize(anchors); ++i) {
        auto slot = std::ranges::lower_bound(tails, anchors[i].source, {}, [&](int a) { return anchors[a].source; });
        if (slot != tails.begin())
            previous[i] = *(slot - 1);
        if (slot == tails.end())
            tails.push_back(i);
        else
            *slot = i;
    }
    std::vector<Anchor> chain;
    for (int i = tails.empty() ? -1 : tails.back(); i >= 0; i = previous[i])
        chain.push_back(anchors[i]);
    std::ranges::reverse(chain);
    return chain;
}

class Aligner {
public:
    Aligner(const FoldedText& source, const FoldedText& copy, const std::vector<bool>& cohesive,
            const Progress& progress)
        : m_source(source), m_copy(copy), m_cohesive(cohesive), m_progress(progress),
          m_result(copy.units.size(), unaligned)
    {
    }

    std::vector<int> run()
    {
        align({0, m_source.size()}, {0, m_copy.size()}, 0);
        return std::move(m_result);
    }

private:
    enum Step : quint8 { Pair, SkipSource, SkipCopy, SlipInSource, SlipInCopy };

    void align(Range source, Range copy, int depth)
    {
        constexpr int deepest = 4;
        if (source.isEmpty() || copy.isEmpty())
            return;
        m_progress.throwIfCancelled();
        if (source.length() == copy.length() && commonRun(source, copy) == copy.length())
            return pairUp(source.start, copy);
        const qint64 cells = qint64(source.length()) * copy.length();
        if (cells > smallTable && depth < deepest && alignAroundAnchors(source, copy, depth))
            return;
        if (cells <= largestTable)
            fillTable(source, copy, false);
        else
            slideWindow(source, copy);
    }

    int commonRun(Range source, Range copy) const
    {
        const int most = std::min(source.length(), copy.length());
        int length = 0;
        while (length < most && m_source.units[source.start + length] == m_copy.units[copy.start + length])
            ++length;
        return length;
    }

    void pairUp(int sourceStart, Range copy)
    {
        for (int i = 0; i < copy.length(); ++i)
            m_result[copy.start + i] = sourceStart + i;
    }

    bool alignAroundAnchors(Range source, Range copy, int depth)
    {
        const auto inSource = uniqueGrams(m_source.units, source);
        const auto inCopy = uniqueGrams(m_copy.units, copy);
        std::vector<Anchor> anchors;
        for (auto gram = inCopy.begin(); gram != inCopy.end(); ++gram) {
            if (const int place = inSource.value(gram.key(), unaligned); place != unaligned && *gram != unaligned)
                anchors.push_back({place, *gram});
        }
        std::ranges::sort(anchors, {}, &Anchor::copy);
        anchors = longestChain(anchors);

        bool anchored = false;
        for (size_t first = 0, last = 0; first < anchors.size(); first = last) {
            const int shift = anchors[first].source - anchors[first].copy;
            last = first + 1;
            while (last < anchors.size() && anchors[last].copy == anchors[last - 1].copy + 1 &&
                   anchors[last].source == anchors[last].copy + shift)
                ++last;
            // The ends of a run may belong to either side of a gap, so the table decides on them.
            const Range core{anchors[first].copy + gramLength, anchors[last - 1].copy};
            if (core.isEmpty())
                continue;
            align({source.start, core.start + shift}, {copy.start, core.start}, depth + 1);
            pairUp(core.start + shift, core);
            source.start = core.end + shift;
            copy.start = core.end;
            anchored = true;
        }
        if (anchored)
            align(source, copy, depth + 1);
        return anchored;
    }

    /// For long stretches without anchors, which are either repetitive or unrelated.
    void slideWindow(Range source, Range copy)
    {
        constexpr int patience = 50;
        for (int misses = 0; !source.isEmpty() && !copy.isEmpty() && misses < patience;) {
            m_progress.throwIfCancelled();
            const int sure = std::max(0, commonRun(source, copy) - gramLength);
            pairUp(source.start, {copy.start, copy.start + sure});
            source.start += sure;
            copy.start += sure;
            if (qint64(source.length()) * copy.length() <= 4 * window * window)
                return fillTable(source, copy, false);

            const Range near{copy.start, std::min(copy.end, copy.start + window)};
            fillTable({source.start, std::min(source.end, source.start + window)}, near, true);
            // The far half of a window has seen too little of what follows it.
            const int half = near.start + (near.length() + 1) / 2;
            std::fill(m_result.begin() + half, m_result.begin() + near.end, unaligned);
            int equal = 0;
            for (int i = near.start; i < half; ++i) {
                if (m_result[i] != unaligned) {
                    source.start = m_result[i] + 1;
                    equal += m_source.units[m_result[i]] == m_copy.units[i];
                }
            }
            misses = equal < window / 4 ? misses + 1 : 0;
            copy.start = half;
        }
    }

    int sourceEdgeCost(int unit) const { return unit < m_source.size() && !m_source.wordStart[unit] ? midWordCost : 0; }

    int copyEdgeCost(int unit) const
    {
        if (unit >= m_copy.size())
            return 0;
        return (m_copy.wordStart[unit] ? 0 : midWordCost) + (m_cohesive[unit] ? midSpanCost : 0);
    }

    /// Gotoh's algorithm, in which a gap costs by where its ends lie. With `openEnd`, more text follows both ranges.
    void fillTable(Range source, Range copy, bool openEnd)
    {
        struct Cell {
            int best = 0;
            int skippingSource = impossible;
        };
        constexpr quint8 sourceGapGoesOn = 8;
        constexpr quint8 copyGapGoesOn = 16;
        // In repetitive text only a cost by length tells the nearest repeat from the others.
        const int lengthCost = openEnd ? 1 : 0;
        const int width = copy.length() + 1;
        std::vector<quint8> trace(size_t(source.length() + 1) * width);
        std::vector<Cell> row(width);
        std::vector<int> copyEdges(width);
        for (int j = 0; j < width; ++j)
            copyEdges[j] = copyEdgeCost(copy.start + j);

        Anchor end{source.length(), copy.length()};
        int bestOpen = impossible;
        for (int i = 0; i <= source.length(); ++i) {
            const int at = source.start + i;
            const int edge = sourceEdgeCost(at);
            const int edgeAbove = i > 0 ? sourceEdgeCost(at - 1) : 0;
            // Talk before and after the text is usual, and so is a copy that stops early.
            const int copyGap = at == 0 || at == m_source.size() ? 1 : gapCost + edge;
            int diagonal = 0;
            int skippingCopy = impossible;
            for (int j = 0; j < width; ++j) {
                Cell& cell = row[j];
                const int above = cell.best;
                int best = i == 0 && j == 0 ? 0 : impossible;
                quint8 step = Pair;
                quint8 flags = 0;
                if (i > 0 && j > 0) {
                    const bool equal = m_source.units[at - 1] == m_copy.units[copy.start + j - 1];
                    const bool alike = (edgeAbove == 0) == m_copy.wordStart[copy.start + j - 1];
                    best = diagonal + (equal ? matchGain : -mismatchCost - (alike ? 0 : midWordCost));
                    if (std::max(above, row[j - 1].best) - slipCost > best) {
                        best = std::max(above, row[j - 1].best) - slipCost;
                        step = above >= row[j - 1].best ? SlipInSource : SlipInCopy;
                    }
                }
                if (i > 0) {
                    const int sourceGap = copy.start + j == m_copy.size() ? 2 : gapCost + copyEdges[j];
                    const int opened = above - sourceGap - edgeAbove;
                    flags |= cell.skippingSource >= opened ? sourceGapGoesOn : 0;
                    cell.skippingSource = std::max(cell.skippingSource, opened) - lengthCost;
                    if (cell.skippingSource - edge >= best) {
                        best = cell.skippingSource - edge;
                        step = SkipSource;
                    }
                }
                if (j > 0) {
                    const int opened = row[j - 1].best - copyGap - copyEdges[j - 1];
                    flags |= skippingCopy >= opened ? copyGapGoesOn : 0;
                    skippingCopy = std::max(skippingCopy, opened) - lengthCost;
                    if (skippingCopy - copyEdges[j] >= best) {
                        best = skippingCopy - copyEdges[j];
                        step = SkipCopy;
                    }
                }
                diagonal = above;
                cell.best = best;
                trace[size_t(i) * width + j] = step | flags;
                if (openEnd && (i == source.length() || j == copy.length()) && best > bestOpen) {
                    bestOpen = best;
                    end = {i, j};
                }
            }
        }

        const auto traceAt = [&] { return trace[size_t(end.source) * width + end.copy]; };
        while (end.source > 0 && end.copy > 0) {
            const int step = traceAt() & 7;
            if (step == Pair) {
                m_result[copy.start + --end.copy] = source.start + --end.source;
                continue;
            }
            if (step == SlipInSource || step == SlipInCopy) {
                --(step == SlipInSource ? end.source : end.copy);
                continue;
            }
            int& moving = step == SkipSource ? end.source : end.copy;
            for (bool goesOn = true; goesOn && moving > 0; --moving)
                goesOn = traceAt() & (step == SkipSource ? sourceGapGoesOn : copyGapGoesOn);
        }
    }

    const FoldedText& m_source;
    const FoldedText& m_copy;
    const std::vector<bool>& m_cohesive;
    const Progress& m_progress;
    std::vector<int> m_result;
};

} // namespace

std::vector<int> alignTexts(const FoldedText& source, const FoldedText& copy, const std::vector<bool>& cohesive,
                            const Progress& progress)
{
    return Aligner(source, copy, cohesive, progress).run();
}

} // namespace spanbench
