#include "core/project/Analysing.h"
#include "core/project/Annotating.h"
#include "core/project/StoreAccess.h"
#include "tests/support/Fixtures.h"
#include "tests/support/TestRunner.h"

#include <QTest>

#include <numeric>

using namespace spanbench;
using namespace spanbench::test;

/// The search language, and searches across a dataset.
class SearchTest : public QObject {
    Q_OBJECT

    static DocumentFilter parsed(const QString& query)
    {
        return DocumentFilter::parse(query, Ontology({u"PER"_s, u"LOC"_s}));
    }

    static QString hits(const QString& query, const QString& whole, const SpanList& spans = {})
    {
        const Text text(whole);
        QStringList found;
        for (const Range hit : parsed(query).hitsIn(text, spans))
            found << text.slice(hit);
        return found.join(u'|');
    }

private slots:
    void findsWordsAndPatternsByCodePoint()
    {
        const QString text = u"😀 Osk met OSKAR at a/b 12 云霄洞"_s;
        QCOMPARE(parsed(u"osk"_s).hitsIn(Text(text), {}), (std::vector<Range>{{2, 5}, {10, 13}}));
        QCOMPARE(hits(u"\"met osk\" 霄"_s, text), u"met OSK|霄"_s);
        QCOMPARE(hits(uR"(/\d+ \w/ /O\w+/)"_s, text), u"Osk|OSKAR|12 云"_s);
        QCOMPARE(hits(u"/osk/"_s, text), QString());
        QCOMPARE(hits(u"/osk/i osk"_s, text), u"Osk|OSK"_s);
        QCOMPARE(hits(u"/a/b/"_s, text), u"a/b"_s);
        QCOMPARE(hits(u"/b"_s, text), u"/b"_s);
        QCOMPARE(hits(u"/😀*/"_s, text), u"😀"_s);
        QCOMPARE(hits(DocumentFilter::phrase(u"/\"x\"/"_s), u"a /\"x\"/"_s), u"/\"x\"/"_s);
        QVERIFY(!parsed(u"split:test error:missed is:failed"_s).hasHits());
        VERIFY_CONTAINS(errorOf([] { parsed(u"/ab(c/"_s); }), u"/ab(c/ is wrong at character 4");
        QCOMPARE(DocumentFilter::withoutScoreTerms(u"error:missed /a b/ is:failed is:uns \"c d\""_s),
                 u"/a b/ is:uns \"c d\""_s);
    }

    void spanTermsHoldOfOneSpan()
    {
        const QString text = u"Osk Tave Ildra Bay"_s;
        const SpanList spans{{0, 3, 0, {}, R"("note":"Ask the judge","attributes":{"unsure":true})"},
                             {4, 8, 0, {}, R"("attributes":{"id":"Q 7","unsure":false})"},
                             {9, 14, 1, {}, R"("note":"","text":"note attributes")"},
                             {15, 18, 1, {}, R"("note":"a bay","attributes":7)"}};
        QCOMPARE(hits(u"label:PER"_s, text, spans), u"Osk|Tave"_s);
        QCOMPARE(hits(u"note:"_s, text, spans), u"Osk|Bay"_s);
        QCOMPARE(hits(u"note:JUDGE"_s, text, spans), u"Osk"_s);
        QCOMPARE(hits(u"note: label:LOC"_s, text, spans), u"Bay"_s);
        QCOMPARE(hits(u"is:unsure"_s, text, spans), u"Osk"_s);
        QCOMPARE(hits(u"attr:id"_s, text, spans), u"Tave"_s);
        QCOMPARE(hits(u"attr:id=\"q 7\""_s, text, spans), u"Tave"_s);
        QCOMPARE(hits(u"attr:id=Q"_s, text, spans), QString());
        QVERIFY(parsed(u"label:PER label:LOC note:"_s).passes(spans));
        QVERIFY(!parsed(u"label:LOC is:unsure"_s).passes(spans));
    }

    void aLongTextGivesTheMatchesOfOnePass()
    {
        QString whole;
        for (int i = 0; i < 3000; ++i)
            whole += u"ab😀%1 %2"_s.arg(i * 7919 % 1013).arg(i % 400 == 0 ? u"\n"_s : QString(i % 5, u'x'));
        const Text text(whole);
        for (const QString& source : {uR"(\b\d+\b)"_s, u"(?<=b😀)1."_s, u"^ab"_s, uR"(\d $)"_s, u"ab.*"_s,
                                      u"x{3}(?!x)"_s, u"x*"_s, uR"(9 x+ab😀\d|9)"_s}) {
            const QRegularExpression plain(source, QRegularExpression::UseUnicodePropertiesOption |
                                                       QRegularExpression::MultilineOption);
            std::vector<Range> expected;
            for (const QRegularExpressionMatch& match : plain.globalMatch(whole)) {
                if (match.capturedLength() > 0)
                    expected.push_back(
                        {text.fromUtf16({int(match.capturedStart())}), text.fromUtf16({int(match.capturedEnd())})});
            }
            QVERIFY2(!expected.empty() && Pattern(source, Qt::CaseSensitive).matchesIn(text) == expected,
                     qPrintable(source));
        }
    }

    void aHopelessPatternGivesUp()
    {
        for (const QString& query : {u"/(a+)+$/"_s, uR"(/(?:a|.){14}\d/)"_s, u"/.[^#]*+[#@]/"_s}) {
            const Text text(QString(1'000'000, u'a') + u'!');
            const DocumentFilter filter = parsed(query);
            QVERIFY(filter.hitsIn(text, {}).empty());
            VERIFY_CONTAINS(errorOf([&] { filter.findHits(text, {}); }), u"takes too long");
        }
    }

    void listsAndCountsAcrossLayers()
    {
        const Sandbox box;
        Project project = Project::openOrCreate(box.path(u"p.spanbench"_s));
        std::vector<Json> gold{record(u"a"_s, u"Osk met Osk"_s, u"PER 0 3"_s),
                               record(u"b"_s, u"Ildra 12"_s, u"LOC 0 5"_s)};
        std::vector<Json> other{record(u"a"_s, u"Osk met Osk"_s, u"PER 0 3, PER 8 11"_s),
                                record(u"b"_s, u"Ildra 12"_s, u"PER 0 5"_s)};
        other[1]["annotations"][0]["note"] = "check";
        // Enough for two threads.
        for (int i = 0; i < 17'000; ++i)
            gold.push_back(record(u"n%1"_s.arg(i), i % 1000 == 999 ? u"7 or 8"_s : u"nothing"_s));
        importInto(databaseOf(project), box.writeLines(u"g.jsonl"_s, gold), u"gold"_s);
        importInto(databaseOf(project), box.writeLines(u"o.jsonl"_s, other), u"other"_s);
        const Dataset dataset = project.dataset(1);
        const auto filter = [&](const QString& query) { return DocumentFilter::parse(query, dataset.ontology); };
        Progress progress;
        const Scoreboard board = computeScoreboard(project, 1, 2, progress);
        const auto compared = [&](const QString& query) {
            return listDocuments(project, dataset, board, filter(query), DocumentOrder::AsInFile, progress);
        };
        const auto assigned = [&](const QString& query) {
            return listAssignments(project, 1, filter(query), AssignmentFilter::All, progress).listed;
        };
        QCOMPARE(compared(u"label:PER"_s), (std::vector{0, 1}));
        QCOMPARE(assigned(u"label:PER"_s), std::vector{0});
        QCOMPARE(compared(u"note:check"_s), std::vector{1});
        QVERIFY(compared(u"note:check label:LOC"_s).empty() && assigned(u"note:"_s).empty());
        QCOMPARE(compared(uR"(/\d/)"_s).size(), 18);
        QCOMPARE(assigned(uR"(/\d\d/ ildra)"_s), std::vector{1});
        VERIFY_CONTAINS(errorOf([&] { assigned(u"error:missed"_s); }), u"only in Compare");

        std::vector<DocumentIndex> all(dataset.documentCount);
        std::iota(all.rbegin(), all.rend(), 0);
        QCOMPARE(countHits(project, 1, {1, 0}, filter(u"label:PER"_s), all, progress), 1);
        QCOMPARE(countHits(project, 1, {1, 2}, filter(u"label:PER osk"_s), all, progress), 3);
        QCOMPARE(countHits(project, 1, {1, 2}, filter(uR"(/\d+/)"_s), all, progress), 35);
        QCOMPARE(countHits(project, 1, {1}, filter(uR"(/\d+/)"_s), {1001, 1, 0}, progress), 3);
    }
};

REGISTER_TEST(SearchTest)
#include "SearchTest.moc"
