#include "core/scoring/Score.h"
#include "tests/support/Fixtures.h"

using namespace spanbench;
using namespace spanbench::test;

/// The published files of real corpora, against their published counts.
class CorporaTest : public QObject {
    Q_OBJECT

    static QString corpus(const QString& name) { return realData("../corpora/"_L1 + name); }

private slots:
    void importsWithItsCounts_data()
    {
        QTest::addColumn<QString>("counts");
        for (const auto& [name, counts] : std::initializer_list<std::pair<const char*, const char*>>{{"a", "b"}})
            QTest::newRow(name) << fromUtf8(counts);
    }

    void importsWithItsCounts()
    {
        REQUIRE_TEST_DATA();
        QFETCH(QString, counts);
        QStringList arguments = QString::fromLatin1(QTest::currentDataTag()).split(u' ');
        arguments[0] = corpus(arguments[0]);
        const CommandResult result = command(QStringList{u"validate"_s} + arguments);
        QVERIFY2(result.out.trimmed() == counts, qPrintable(result.out + result.err.left(500)));
    }

    void nativePredictionsGetTheirPublishedScores()
    {
        REQUIRE_TEST_DATA();
        const auto figures = [](const CommandResult& result) {
            const Json exact = result.json().at("exact");
            return u"%1/%2/%3"_s.arg(exact["tp"].get<int>() + exact["fp"].get<int>())
                .arg(exact["tp"].get<int>())
                .arg(percent(exact["f1"].get<double>(), 2));
        };
        for (const auto& [system, published] : {std::pair("arcada", "787/373/39.98"),
                                                {"drexel_cci", "381/192/26.30"},
                                                {"mic-cis.txt", "891/365/37.06"},
                                                {"spinningbytes.txt", "824/388/40.78"},
                                                {"uh_ritual", "617/355/41.86"}}) {
            const CommandResult result = command({u"score"_s, corpus(u"wnut17/emerging.test.annotated"_s),
                                                  corpus("wnut17/submissions/"_L1 + fromUtf8(system)), u"--json"_s});
            QCOMPARE(figures(result), fromUtf8(published));
            QCOMPARE(result.err.contains(u"paired by position"), fromUtf8(system).startsWith(u"mic"));
        }
        QCOMPARE(figures(command({u"score"_s, corpus(u"conlleval/output.txt"_s), u"--json"_s})), u"539/371/74.35"_s);
    }

    void doccanosThreeUnitsGiveTheSameSpans()
    {
        REQUIRE_TEST_DATA();
        const Sandbox box;
        const auto spansIn = [&](const QString& name, const QStringList& options, int line) {
            command(QStringList{u"convert"_s, corpus("doccano-export/"_L1 + name), u"-o"_s, box.path(u"o"_s)} +
                    options);
            return listOf(readLines(box.path(u"o"_s)).at(line - 1));
        };
        for (const int line : {2, 3, 4, 7, 8, 17, 29}) {
            const QString expected = spansIn(u"input-label.jsonl"_s, {u"--offsets"_s, u"code-points"_s}, line);
            QCOMPARE(spansIn(u"individual.zip"_s, {u"--part"_s, u"ann1"_s}, line), expected);
            for (const QString& name :
                 {u"imported.zip"_s, u"grapheme-mode.zip"_s, u"collaborative.zip"_s, u"relations-collaborative.zip"_s})
                QCOMPARE(spansIn(name, {}, line), expected);
        }
    }

    void theAbstractOfAppendixBHasItsGold()
    {
        REQUIRE_TEST_DATA();
        const Sandbox box;
        command({u"convert"_s, corpus(u"ebm-nlp-2.00"_s), u"-o"_s, box.path(u"o"_s)});
        const Json line = readLines(box.path(u"o"_s)).at(1);
        QVERIFY(line.at("doc_id") == "10934569");
        VERIFY_CONTAINS(listOf(line), u"APPENDIX");
    }
};

REGISTER_TEST(CorporaTest)
#include "CorporaTest.moc"
