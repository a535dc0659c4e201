#include "core/model/OverlapSweep.h"
#include "core/review/Audit.h"
#include "core/review/learned/CaseOdds.h"
#include "core/review/learned/Minimise.h"
#include "tests/support/Fixtures.h"

#include <random>

using namespace spanbench;
using namespace spanbench::test;

/// The arithmetic behind suggested rulings and their audit.
class SettlingTest : public QObject {
    Q_OBJECT

    static Ruling decided(int start, DecidedBy by, LabelId label = 0)
    {
        return {.extent = {start, start + 2}, .spans = {{start, start + 2, label}}, .by = by};
    }

    static bool isAllowed(const std::vector<learned::Candidate>& candidates, unsigned set)
    {
        for (size_t i = 0; i < candidates.size(); ++i) {
            for (size_t j = 0; j < i; ++j) {
                if ((set >> i & set >> j & 1) && candidates[i].tier == candidates[j].tier &&
                    candidates[i].range.overlaps(candidates[j].range))
                    return false;
            }
        }
        return true;
    }

private slots:
    void oddsAreThoseOfCountingEverySet()
    {
        std::mt19937 random(1);
        for (int trial = 0; trial < 200; ++trial) {
            std::vector<learned::Candidate> candidates;
            std::vector<double> scores;
            for (auto count = 1 + random() % 8; count > 0; --count) {
                const int start = int(random() % 10);
                candidates.push_back({{start, start + 1 + int(random() % 4)}, 0, int(random() % 2)});
                scores.push_back(double(random() % 600) / 100 - 3);
            }
            double total = 0;
            double best = 0;
            std::vector<double> totals(scores.size());
            for (unsigned set = 0; set < 1U << scores.size(); ++set) {
                if (!isAllowed(candidates, set))
                    continue;
                double sum = 0;
                for (size_t i = 0; i < scores.size(); ++i)
                    sum += (set >> i & 1) ? scores[i] : 0;
                best = std::max(best, sum);
                total += std::exp(sum);
                for (size_t i = 0; i < scores.size(); ++i)
                    totals[i] += (set >> i & 1) ? std::exp(sum) : 0;
            }
            const learned::CaseOdds odds(candidates);
            std::vector<double> probabilities(scores.size());
            QVERIFY(std::abs(odds.solve(scores, probabilities) - std::log(total)) < 1e-9);
            const std::vector<bool> taken = odds.best(scores);
            for (size_t i = 0; i < scores.size(); ++i) {
                QVERIFY(std::abs(probabilities[i] - totals[i] / total) < 1e-9);
                best -= taken[i] ? scores[i] : 0;
            }
            QVERIFY(std::abs(best) < 1e-9);
        }
    }

    void theMinimumOfANarrowValleyIsFound()
    {
        const auto valley = [](const learned::Point& at, learned::Point& gradient) {
            const double across = at[0] - at[1] - 1;
            gradient = {200 * across + 2 * (at[0] - 3), -200 * across};
            return 100 * across * across + (at[0] - 3) * (at[0] - 3);
        };
        const learned::Point found = learned::minimise(valley, 2, 30);
        QVERIFY(std::abs(found[0] - 3) < 0.01 && std::abs(found[1] - 2) < 0.01);
    }

    void aSweepFindsWhatASearchDoes()
    {
        const SpanList spans{{0, 30}, {2, 4}, {3, 9}, {9, 10}, {20, 22}};
        OverlapSweep sweep(spans);
        for (const Range range : {Range{0, 25}, {0, 1}, {3, 4}, {4, 9}, {9, 21}, {10, 20}, {30, 31}})
            QVERIFY(sweep.at(range) == overlapping(spans, range));
    }

    void wilsonsIntervalIsSciPys()
    {
        // As SciPy gives them: binomtest(81, 263).proportion_ci(method="wilson").
        for (const auto& [right, checked, low, high] : {std::tuple(81, 263, 0.2553, 0.3662), {0, 20, 0.0, 0.1611}}) {
            const Interval interval = Audit::Result{checked, checked, right}.interval().value();
            QVERIFY(std::abs(interval.low - low) < 1e-4 && std::abs(interval.high - high) < 1e-4);
        }
    }

    void theDrawIsSpreadAndHoldsWhileItIsChecked()
    {
        Audit audit;
        for (DocumentIndex document = 0; document < 1000; ++document)
            audit.take(document, {{decided(0, DecidedBy::Learner), decided(5, DecidedBy::Judge)}});
        const std::vector<DocumentRange> drawn = audit.sample();
        QCOMPARE(drawn.size(), 100);
        const auto early = std::ranges::count_if(drawn, [](const DocumentRange& each) { return each.document < 500; });
        QVERIFY(early > 35 && early < 65);
        for (int i = 0; i < 10; ++i) {
            QCOMPARE(drawn[i].range.start, 0);
            Decisions decisions{{decided(0, DecidedBy::Learner)}};
            decisions.rulings[0].takeOver(i < 3 ? SpanList() : decisions.rulings[0].spans);
            audit.take(drawn[i].document, Decisions::parse(decisions.stored()));
        }
        QVERIFY(audit.sample() == drawn);
        QCOMPARE(audit.result().text(),
                 u"Audit: 7 of 10 were right (95% interval: 39.7–89.2%). 90 are left to check."_s);
    }

    void aJudgeOnAnotherMachineOutweighsTheLearner()
    {
        const std::string settled =
            Decisions{{decided(0, DecidedBy::Learner), decided(5, DecidedBy::Learner)}}.stored();
        const std::string ruled = Decisions{{decided(0, DecidedBy::Judge, 1)}}.stored();
        const std::string both = Decisions{{decided(0, DecidedBy::Judge, 1), decided(5, DecidedBy::Learner)}}.stored();
        QVERIFY(mergedRulings({}, settled, ruled) == both);
        QVERIFY(mergedRulings({}, ruled, settled) == both);
    }
};

REGISTER_TEST(SettlingTest)
#include "SettlingTest.moc"
