#include "ui/shared/DocumentPair.h"
#include "core/model/Change.h"
#include "tests/support/Fixtures.h"

#include <random>

using namespace spanbench;
using namespace spanbench::test;

class DocumentPairTest : public QObject {
    Q_OBJECT

    static QList<std::tuple<ErrorKind, int, int>> differencesOf(const ui::DocumentPair& pair)
    {
        QList<std::tuple<ErrorKind, int, int>> list;
        for (const auto& [kind, extent] : pair.comparison.differences)
            list.emplace_back(kind, extent.start, extent.end);
        return list;
    }

private slots:
    void followingAnEditEqualsComparingAnew_data()
    {
        QTest::addColumn<State>("reference");
        QTest::addColumn<State>("prediction");
        QTest::newRow("judged") << State::Finished << State::Finished;
        QTest::newRow("unfinished") << State::Draft << State::Finished;
        QTest::newRow("no prediction") << State::Finished << State::Untouched;
    }

    void followingAnEditEqualsComparingAnew()
    {
        QFETCH(const State, reference);
        QFETCH(const State, prediction);
        constexpr int length = 200;
        const Ontology ontology;
        std::mt19937 random(8);
        const auto anySpan = [&] {
            const int start = int(random() % (length - 4));
            return Span{start, start + 1 + int(random() % 4), int(random() % 2)};
        };
        SpanList predicted(prediction == State::Untouched ? 0 : 40);
        std::ranges::generate(predicted, anySpan);
        normalize(predicted);
        ui::DocumentPair pair{{}, {reference, predicted}, {prediction, predicted}};
        pair.compare(ontology);
        std::array panes{ui::MarkIndex(pair.marks()[0]), ui::MarkIndex(pair.marks()[1])};

        for (int round = 0; round < 1000; ++round) {
            const SpanList& old = pair.reference.spans;
            const Change change{
                1, 0, reference, reference, overlapping(old, anySpan().range()), without({anySpan()}, old)};
            if (change.isEmpty())
                continue;
            applyChange(pair.reference, change);
            const Range stretch =
                stretchAround(united(change.removed, change.added), {&pair.reference.spans, &pair.prediction.spans});
            ui::DocumentPair part = pair.partIn(stretch);
            part.compare(ontology);
            replaceStretch(pair.comparison, stretch, part.comparison, pair.reference.spans, pair.prediction.spans);
            ui::DocumentPair fresh = pair;
            fresh.compare(ontology);
            QCOMPARE(differencesOf(pair), differencesOf(fresh));
            QCOMPARE(pair.comparison.ofReference, fresh.comparison.ofReference);
            QCOMPARE(pair.comparison.ofPrediction, fresh.comparison.ofPrediction);
            for (const size_t pane : {0, 1}) {
                panes.at(pane).replace(stretch, part.marks()[pane]);
                const ui::MarkIndex expected(fresh.marks()[pane]);
                for (const Range range : {Range{0, length}, anySpan().range()})
                    QVERIFY(panes.at(pane).overlapping(range) == expected.overlapping(range));
            }
        }
    }
};

REGISTER_TEST(DocumentPairTest)
#include "DocumentPairTest.moc"
