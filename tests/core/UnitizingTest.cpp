#include "core/review/UnitizingAlpha.h"
#include "core/scoring/OverlapMatching.h"
#include "tests/support/Fixtures.h"

#include <random>

using namespace spanbench;
using namespace spanbench::test;

/// The measures of agreement that give credit for spans that only overlap.
class UnitizingTest : public QObject {
    Q_OBJECT

    static int largestMatching(const SpanList& reference, const SpanList& prediction, size_t next = 0,
                               unsigned used = 0)
    {
        if (next == reference.size())
            return 0;
        int most = largestMatching(reference, prediction, next + 1, used);
        for (size_t i = 0; i < prediction.size(); ++i) {
            if (!(used & (1U << i)) && prediction[i].label == reference[next].label &&
                prediction[i].range().overlaps(reference[next].range()))
                most = std::max(most, 1 + largestMatching(reference, prediction, next + 1, used | (1U << i)));
        }
        return most;
    }

private slots:
    /// Krippendorff, Content Analysis (2004), as the tests of DKPro Agreement give it, less the offset of 150.
    void givesThePublishedValues()
    {
        const Sandbox box;
        const QString text(300, u'x');
        const auto agreement = [&](const std::vector<Json>& first, const std::vector<Json>& second) {
            return command({u"agree"_s, box.writeLines(u"i.jsonl"_s, first), box.writeLines(u"j.jsonl"_s, second),
                            u"--json"_s})
                .json();
        };
        const Json whole = agreement({record(u"a"_s, text, u"c 75 145, c 220 250, k 30 90, k 150 200"_s)},
                                     {record(u"a"_s, text, u"c 70 150, c 205 225, c 250 270, k 30 90, k 150 200"_s)});
        QVERIFY(std::abs(whole["labels"]["c"]["unitizing_alpha"].get<double>() - 0.7286) < 0.0001);
        QCOMPARE(whole["labels"]["k"]["unitizing_alpha"].get<double>(), 1.0);
        QVERIFY(std::abs(whole["unitizing_alpha"].get<double>() - 0.8591) < 0.0005);
        QCOMPARE(whole["overlap_f1"].get<double>(), 8.0 / 9);

        // Documents are laid end to end, so a cut between spans changes nothing.
        const Json cut = agreement({record(u"a"_s, text.first(203), u"c 75 145, k 30 90, k 150 200"_s),
                                    record(u"b"_s, text.first(97), u"c 17 47"_s)},
                                   {record(u"a"_s, text.first(203), u"c 70 150, k 30 90, k 150 200"_s),
                                    record(u"b"_s, text.first(97), u"c 2 22, c 47 67"_s)});
        QCOMPARE(cut["unitizing_alpha"].get<double>(), whole["unitizing_alpha"].get<double>());
        QVERIFY(agreement({record(u"a"_s, text, u"c 0 300"_s)}, {record(u"b"_s, text, u"c 0 9"_s)})["unitizing_alpha"]
                    .is_null());
    }

    void isNearZeroForSpansThatFallAtRandom()
    {
        std::mt19937 random(1);
        UnitizingAlpha alpha;
        for (int i = 0; i < 4000; ++i) {
            // Two or three of three annotators.
            DocumentReview review{{i, {}, Text(QString(200, u'x'))}, 0, MemberSet(i % 2 == 0 ? 7 : 5)};
            for (int member = 0; member < 3; ++member) {
                const int start = int(random() % 190);
                review.votes.push_back({{start, start + 3 + int(random() % 8), 0}});
            }
            alpha.add(review);
        }
        QVERIFY(std::abs(alpha.value().value.value()) < 0.02);
    }

    void overlapsAreMatchedAtMaximumSize()
    {
        std::mt19937 random(1);
        const auto draw = [&] {
            SpanList spans(random() % 7);
            for (Span& span : spans) {
                span = {int(random() % 20), 0, LabelId(random() % 2)};
                span.end = span.start + 1 + int(random() % 8);
            }
            normalize(spans);
            return spans;
        };
        for (int i = 0; i < 5000; ++i) {
            const SpanList reference = draw();
            const SpanList prediction = draw();
            QCOMPARE(std::ranges::count(matchOverlapping(reference, prediction), true),
                     largestMatching(reference, prediction));
        }
    }
};

REGISTER_TEST(UnitizingTest)
#include "UnitizingTest.moc"
