#include "core/analysis/Search.h"
#include "core/scoring/RelaxedMatching.h"
#include "core/store/Annotations.h"
#include "core/store/Catalog.h"
#include "core/store/Documents.h"
#include "core/store/Edits.h"
#include "tests/support/Fixtures.h"

#include <algorithm>
#include <random>

using namespace spanbench;
using namespace spanbench::test;

namespace {

SpanList randomSpans(std::mt19937& random, int most)
{
    SpanList spans(random() % (most + 1));
    for (Span& span : spans) {
        const int start = int(random() % 7);
        span = {start, start + 1 + int(random() % 4), LabelId(random() % 2)};
    }
    normalize(spans);
    return spans;
}

int largestMatchingByTrial(const SpanList& reference, const SpanList& prediction, size_t next = 0, unsigned used = 0)
{
    if (next == reference.size())
        return 0;
    int best = largestMatchingByTrial(reference, prediction, next + 1, used);
    for (size_t p = 0; p < prediction.size(); ++p) {
        const Span& a = reference[next];
        const Span& b = prediction[p];
        if (!(used >> p & 1) && a.label == b.label && std::abs(a.start - b.start) <= 1 && std::abs(a.end - b.end) <= 1)
            best = std::max(best, 1 + largestMatchingByTrial(reference, prediction, next + 1, used | 1U << p));
    }
    return best;
}

} // namespace

class ScoringTest : public QObject {
    Q_OBJECT
private slots:
    void namesEachErrorKind_data()
    {
        QTest::addColumn<QString>("reference");
        QTest::addColumn<QString>("prediction");
        QTest::addColumn<QString>("kinds");
        QTest::newRow("touching is no overlap") << "A 0 4"
                                                << "A 4 8"
                                                << "missed spurious";
        QTest::newRow("boundary") << "A 0 4"
                                  << "A 0 9"
                                  << "boundary";
        QTest::newRow("label") << "A 0 4"
                               << "B 0 4"
                               << "label";
        QTest::newRow("both") << "A 0 4"
                              << "B 1 4"
                              << "label_and_boundary";
        QTest::newRow("split") << "A 0 11"
                               << "A 0 5, A 6 11"
                               << "split";
        QTest::newRow("merged") << "A 0 5, B 6 11"
                                << "A 0 11"
                                << "merged";
        QTest::newRow("merged, other order") << "B 6 11, A 0 5"
                                             << "A 0 11"
                                             << "merged";
        QTest::newRow("tangled") << "A 0 5, A 6 11"
                                 << "A 3 8, A 10 14"
                                 << "tangled";
        QTest::newRow("nested misses are two") << "A 0 9, B 2 4"
                                               << ""
                                               << "missed missed";
        QTest::newRow("matches are set aside") << "A 0 9, B 2 4"
                                               << "A 0 9"
                                               << "missed";
        QTest::newRow("pairs go by name, not id") << "Z 0 4, A 0 4"
                                                  << "M 0 4, Z 0 9"
                                                  << "boundary label";
    }

    void namesEachErrorKind()
    {
        QFETCH(QString, reference);
        QFETCH(QString, prediction);
        Ontology ontology;
        const SpanList gold = spansOf(reference, ontology);
        const SpanList predicted = spansOf(prediction, ontology);
        QStringList found;
        for (const Difference& difference : compareSpans(gold, predicted, ontology).differences)
            found << errorKindKey(difference.kind);
        QTEST(found.join(u' '), "kinds");
    }

    void toleranceGrowsWithLength()
    {
        QCOMPARE(QList({relaxedTolerance(1), relaxedTolerance(99), relaxedTolerance(100), relaxedTolerance(500),
                        relaxedTolerance(9000)}),
                 QList({1, 1, 2, 6, 6}));
    }

    void relaxedMatchingIsOfMaximumSize()
    {
        std::mt19937 random(7);
        for (int round = 0; round < 5000; ++round) {
            const SpanList reference = randomSpans(random, 7);
            const SpanList prediction = randomSpans(random, 7);
            QCOMPARE(int(std::ranges::count(matchRelaxed(reference, prediction), true)),
                     largestMatchingByTrial(reference, prediction));
        }
    }

    void mergesUnderTheGapOnly()
    {
        Ontology ontology;
        const SpanList spans = spansOf(u"A 0 3, B 4 6, A 12 15, A 25 26"_s, ontology);
        QCOMPARE(listOf(mergeNearby(spans, 10), ontology), u"A 0 15, B 4 6, A 25 26"_s);
        QCOMPARE(mergeNearby(spans, 0), spans);
    }

    void failingNeverHelps()
    {
        Ontology ontology;
        const SpanList spans = spansOf(u"A 0 3"_s, ontology);
        Score score;
        for (const State state : {State::Finished, State::Failed, State::Partial, State::Untouched})
            score.add(scoreDocument({State::Finished, spans}, {state, spans}, 0, ontology));
        score.add(scoreDocument({State::Draft, spans}, {State::Finished, spans}, 0, ontology));
        QCOMPARE(describeScope(score), u"3 documents scored, 1 failed, 1 partial, 2 left out"_s);
        QCOMPARE(score.total.exact(), (Counts{2, 0, 1}));
        QVERIFY(!Counts().f1());
    }

    void incrementalScoreEqualsAFreshOne()
    {
        const Sandbox box;
        const auto db = store::temporaryProject();
        std::vector<Json> records(12, record({}, u"abcdefghijkl"_s, u"A 0 2, B 4 6"_s));
        const LayerId gold = importInto(*db, box.writeLines(u"g"_s, records), u"gold"_s).layer;
        const LayerId model = importInto(*db, box.writeLines(u"p"_s, records), u"model"_s).layer;
        Progress progress;
        Scoreboard board = Scoreboard::compute(*db, gold, model, progress);
        std::mt19937 random(3);
        for (int round = 0; round < 300; ++round) {
            auto document = DocumentIndex(random() % 12);
            const Annotation old = store::annotation(*db, gold, document);
            if (round % 3 == 0)
                store::putAnnotation(*db, model, document, {State(random() % 5), randomSpans(random, 4)});
            else if (round % 7 == 0)
                document = store::undo(*db)->changes.front().document;
            else
                store::commitEdit(
                    *db,
                    {{}, {{gold, document, old.state, State(1 + random() % 2), old.spans, randomSpans(random, 4)}}},
                    {});
            board.refresh(*db, document);
            const Scoreboard fresh = Scoreboard::compute(*db, gold, model, progress);
            QCOMPARE(board.score(), fresh.score());
            QCOMPARE(board.scoreAsImported(), fresh.scoreAsImported());
            QCOMPARE(board.scoreAsImported().total.reference, 2 * board.scoreAsImported().documents);
        }
    }

    void scoringInHalvesEqualsScoringInOne()
    {
        constexpr int count = 20'000;
        const Sandbox box;
        const auto db = store::openProject(box.path(u"p"_s), store::OpenMode::CreateIfMissing);
        for (const int variant : {0, 1}) {
            std::vector<Json> records(count);
            for (int i = 0; i < count; ++i)
                records[i] = record(QString::number(i), u"abcdefgh"_s, u"A 0 %1"_s.arg(2 + variant * (i % 4)));
            importInto(*db, box.writeLines(u"f"_s, records), QString::number(variant));
        }
        for (const DocumentIndex edited : {0, 8191, 8192, count - 1})
            store::commitEdit(*db, {{}, {{1, edited, State::Finished, State::Finished, {}, {{6, 8, 0}}}}}, {});
        Progress progress;
        const Scoreboard halves = Scoreboard::compute(*db, 1, 2, progress);
        const Transaction oneConnection(*db, Transaction::Read);
        const Scoreboard whole = Scoreboard::compute(*db, 1, 2, progress);
        QCOMPARE(halves.score(), whole.score());
        QCOMPARE(halves.score().total.exact(), (Counts{5'000, 15'000, 15'004}));
        QCOMPARE(halves.scoreAsImported().total.exact(), (Counts{5'000, 15'000, 15'000}));
        QCOMPARE(halves.editedCount(), 4);
        for (DocumentIndex i = 0; i < count; ++i)
            QVERIFY(isScored(halves.document(i).scope) && halves.document(i).total() == whole.document(i).total());
    }

    void rescoringAroundAnEditEqualsAFreshScore()
    {
        const Sandbox box;
        const auto db = store::temporaryProject();
        const QString file = box.writeLines(u"g"_s, {record({}, QString(400, u'x'), u"A 0 2, B 4 6"_s)});
        const LayerId gold = importInto(*db, file, u"gold"_s).layer;
        const LayerId model = importInto(*db, file, u"model"_s).layer;
        std::mt19937 random(5);
        const auto anySpan = [&] {
            const int start = int(random() % 150);
            return Span{start, start + 1 + int(random() % 3), int(random() % 2)};
        };
        SpanList predicted(50);
        std::ranges::generate(predicted, anySpan);
        store::putAnnotation(*db, model, 0, {State::Finished, united(predicted, {})});
        Progress progress;
        Scoreboard board = Scoreboard::compute(*db, gold, model, progress);
        for (int round = 0; round < 1000; ++round) {
            const LayerId edited = random() % 2 == 0 ? gold : model;
            const SpanList old = store::annotation(*db, edited, 0).spans;
            Change change{edited,
                          0,
                          State::Finished,
                          State::Finished,
                          overlapping(old, anySpan().range()),
                          without({anySpan()}, old)};
            if (round % 4 == 1)
                change = store::undo(*db).value().changes.at(0);
            else
                store::commitEdit(*db, {{}, {change}}, {});
            // A copy that is in use meanwhile must be able to follow the same change.
            Scoreboard copy = board;
            board.refresh(*db, 0, &change);
            copy.refresh(*db, 0, &change);
            QCOMPARE(copy.score(), board.score());
            const Scoreboard fresh = Scoreboard::compute(*db, gold, model, progress);
            QCOMPARE(board.score(), fresh.score());
            QCOMPARE(board.scoreAsImported(), fresh.scoreAsImported());
            QCOMPARE(board.editedCount(), fresh.editedCount());
        }
    }

    void filtersAndSortsDocuments()
    {
        const Sandbox box;
        const auto db = store::temporaryProject();
        const auto gold =
            importInto(*db,
                       box.writeLines(u"g"_s, {record(u"a"_s, u"Élan of Ildra"_s, u"PER 0 4"_s),
                                               record(u"b"_s, u"100% Osk"_s, u"Place of birth 5 8"_s),
                                               record(u"c"_s, u"nothing"_s),
                                               record(u"d"_s, u"Osk and Ildra"_s, u"PER 0 3, PER 8 13"_s)}),
                       u"gold"_s);
        const auto model = importInto(*db,
                                      box.writeLines(u"p"_s, {record(u"a"_s, u"Élan of Ildra"_s, u"PER 0 4"_s),
                                                              record(u"b"_s, u"100% Osk"_s, u"PER 5 8"_s),
                                                              record(u"d"_s, u"Osk and Ildra"_s, u"PER 0 3"_s)}),
                                      u"model"_s);
        Progress progress;
        const Scoreboard board = Scoreboard::compute(*db, gold.layer, model.layer, progress);
        const Dataset dataset = store::dataset(*db, gold.dataset);
        const auto list = [&](const QString& query) {
            QString names;
            for (const int index : listDocuments(*db, dataset, board, DocumentFilter::parse(query, dataset.ontology),
                                                 DocumentOrder::WorstFirst, progress))
                names += store::document(*db, dataset.id, index).name;
            return names;
        };
        QCOMPARE(list({}), u"bdac"_s);
        QCOMPARE(list(u"éLAN"_s), u"a"_s);
        QCOMPARE(list(u"%"_s), u"b"_s);
        QCOMPARE(list(u"\"osk and\" error:missed"_s), u"d"_s);
        QCOMPARE(list(DocumentFilter::term(u"label"_s, u"Place of birth"_s)), u"b"_s);
        QCOMPARE(list(u"is:left-out"_s), u"c"_s);
        VERIFY_CONTAINS(errorOf([&] { list(u"error:nope"_s); }), u"missed, spurious");
    }
};

REGISTER_TEST(ScoringTest)
#include "ScoringTest.moc"
