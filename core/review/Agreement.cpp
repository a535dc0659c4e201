#include "core/review/Agreement.h"

#include "core/scoring/OverlapMatching.h"
#include "core/scoring/RelaxedMatching.h"

#include <algorithm>
#include <numeric>

namespace spanbench {
namespace {

void countValue(std::vector<qint64>& counts, int value, qint64 more)
{
    counts.resize(std::max(counts.size(), size_t(value) + 1));
    counts[value] += more;
}

double dotProduct(const std::vector<qint64>& a, const std::vector<qint64>& b)
{
    double sum = 0;
    for (size_t i = 0; i < std::min(a.size(), b.size()); ++i)
        sum += double(a[i]) * double(b[i]);
    return sum;
}

Coefficient beyondChance(int documents, qint64 units, double observed, double expected)
{
    if (documents == 0)
        return {{}, tr("No document has been finished by two of them.")};
    if (units == 0 || expected >= 1)
        return {{}, tr("Every character has the same labels, so agreement cannot be told from chance.")};
    return {(observed - expected) / (1 - expected)};
}

bool bothVote(const Agreement::Pair& pair, MemberSet voters)
{
    return (voters & memberBit(pair.first)) && (voters & memberBit(pair.second));
}

void addSpans(Agreement::Pair& pair, const SpanList& first, const SpanList& second, int sign)
{
    const auto count = [&](LabelId label, const Tally& tally) {
        pair.total.add(tally, sign);
        Tally& sum = pair.labels[label];
        sum.add(tally, sign);
        if (sum.isEmpty())
            pair.labels.remove(label);
    };
    const std::vector<bool> near = matchRelaxed(first, second);
    const std::vector<bool> overlaps = matchOverlapping(first, second);
    for (size_t i = 0; i < first.size(); ++i)
        count(first[i].label, {1, 0, contains(second, first[i]), near[i], overlaps[i]});
    for (const Span& span : second)
        count(span.label, {0, 1});
    pair.documents += sign;
}

} // namespace

QString Coefficient::text(int decimals) const
{
    return value ? QString::number(*value, 'f', decimals) : u"–"_s;
}

Agreement::Agreement(int members)
{
    for (int first = 0; first < members; ++first) {
        for (int second = first + 1; second < members; ++second)
            m_pairs.push_back({first, second});
    }
}

void Agreement::add(const DocumentReview& review, int sign)
{
    if (std::popcount(review.voters) < 2)
        return;
    m_documents += sign;
    Tally own;
    own.add(total(), -sign);
    for (Pair& pair : m_pairs) {
        if (bothVote(pair, review.voters))
            addSpans(pair, review.votes[pair.first], review.votes[pair.second], sign);
    }
    own.add(total(), sign);
    m_tallies[own] += sign;
    if (m_tallies[own] == 0)
        m_tallies.erase(own);
    Panel& panel = m_panels[std::popcount(review.voters)];
    addUnits(review, panel, sign);
    panel.documents += sign;
    if (panel.documents == 0)
        m_panels.erase(std::popcount(review.voters));
}

void Agreement::addUnits(const DocumentReview& review, Panel& panel, int sign)
{
    struct Edge {
        int offset;
        int member;
        LabelId label;
        bool opens;
    };
    std::vector<Edge> edges;
    for (int member = 0; member < std::ssize(review.votes); ++member) {
        for (const Span& span : review.votes[member]) {
            edges.push_back({span.start, member, span.label, true});
            edges.push_back({span.end, member, span.label, false});
        }
    }
    std::ranges::sort(edges, {}, &Edge::offset);

    const Text& text = review.document.text;
    std::vector<std::vector<LabelId>> covering(review.votes.size());
    std::vector<int> values(review.votes.size());
    int reached = 0;
    const auto advance = [&](int offset) {
        const int from = text.toUtf16(reached).index;
        const QStringView stretch = QStringView(text.string()).sliced(from, text.toUtf16(offset).index - from);
        const auto blanks = std::ranges::count_if(stretch, [](QChar unit) { return unit.isSpace(); });
        addStretch(review.voters, values, sign * (offset - std::exchange(reached, offset) - int(blanks)), panel);
    };
    for (const Edge& edge : edges) {
        if (edge.offset > reached)
            advance(edge.offset);
        std::vector<LabelId>& labels = covering[edge.member];
        const auto place = std::ranges::lower_bound(labels, edge.label);
        if (edge.opens)
            labels.insert(place, edge.label);
        else
            labels.erase(place);
        std::vector<LabelId> distinct;
        std::ranges::unique_copy(labels, std::back_inserter(distinct));
        values[edge.member] =
            m_valueOfLabels.try_emplace(std::move(distinct), int(m_valueOfLabels.size())).first->second;
    }
    advance(text.length());
}

void Agreement::addStretch(MemberSet voters, const std::vector<int>& values, int units, Panel& panel)
{
    panel.units += units;
    for (int member = 0; member < std::ssize(values); ++member) {
        if (voters & memberBit(member))
            countValue(panel.ratingsByValue, values[member], units);
    }
    for (Pair& pair : m_pairs) {
        if (!bothVote(pair, voters))
            continue;
        const int equal = values[pair.first] == values[pair.second] ? units : 0;
        pair.units += units;
        pair.equalUnits += equal;
        panel.equalPairs += equal;
        countValue(pair.unitsByValue[0], values[pair.first], units);
        countValue(pair.unitsByValue[1], values[pair.second], units);
    }
}

const Agreement::Pair& Agreement::pair(int a, int b) const
{
    return *std::ranges::find_if(
        m_pairs, [&](const Pair& each) { return each.first == std::min(a, b) && each.second == std::max(a, b); });
}

Tally Agreement::total() const
{
    Tally sum;
    for (const Pair& each : m_pairs)
        sum.add(each.total);
    return sum;
}

QMap<LabelId, Tally> Agreement::labels() const
{
    QMap<LabelId, Tally> sums;
    for (const Pair& each : m_pairs) {
        for (auto label = each.labels.begin(); label != each.labels.end(); ++label)
            sums[label.key()].add(*label);
    }
    return sums;
}

Coefficient Agreement::Pair::kappa() const
{
    const auto all = double(std::max<qint64>(units, 1));
    return beyondChance(documents, units, double(equalUnits) / all,
                        dotProduct(unitsByValue[0], unitsByValue[1]) / (all * all));
}

Coefficient Agreement::alpha() const
{
    std::vector<qint64> byValue;
    qint64 ratings = 0;
    double coinciding = 0;
    for (const auto& [raters, panel] : m_panels) {
        ratings += raters * panel.units;
        coinciding += 2 * double(panel.equalPairs) / (raters - 1);
        for (int value = 0; value < std::ssize(panel.ratingsByValue); ++value)
            countValue(byValue, value, panel.ratingsByValue[value]);
    }
    const auto n = double(std::max<qint64>(ratings, 2));
    return beyondChance(m_documents, ratings, coinciding / n, (dotProduct(byValue, byValue) - n) / (n * n - n));
}

Coefficient Agreement::fleiss() const
{
    if (m_panels.empty())
        return beyondChance(0, 0, 0, 0);
    const auto& [raters, panel] = *m_panels.rbegin();
    const auto ratings = double(std::max<qint64>(raters * panel.units, 1));
    return beyondChance(panel.documents, panel.units, 2 * double(panel.equalPairs) / (ratings * (raters - 1)),
                        dotProduct(panel.ratingsByValue, panel.ratingsByValue) / (ratings * ratings));
}

} // namespace spanbench
