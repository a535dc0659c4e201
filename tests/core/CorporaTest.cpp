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
        for (const auto& [name, counts] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"goemotions/test.tsv", "5,427 records, 5,427 annotated, 6,329 spans"},
                 {"ebm-nlp-2.00", "5 records, 5 annotated, 88 spans, 4 layers"},
                 {"ebm-nlp-tokens", "150 annotated, 1,949 spans"},
                 {"ebm-nlp-columns/test.txt", "2,118 spans, 17 labels"},
                 {"finer-139/card_example.jsonl", "2 spans, 139 labels"},
                 {"gretel-pii-finance/gretel_pii_samples.json --ontology gretel-pii-finance",
                  "100 annotated, 694 spans"},
                 {"nemotron-pii/nemotron_pii_samples.json --ontology nemotron-pii", "87 annotated, 522 spans"},
                 {"crowd-oei-zh/dev-crowd.json", "6,241 spans, 70 layers"},
                 {"crowd-oei-zh/dev.json", "803 annotated, 1,741 spans"},
                 {"curiam-webanno/michael", "421 spans"},
                 {"curiam-webanno", "830 spans, 2 layers"},
                 {"vaers-gpt-inline/gold", "286 annotated, 515 spans"},
                 {"tei-claude-inline/french_gold.xml --map persName=PER,placeName=LOC,*=", "50 annotated, 526 spans"},
                 {"wnut17/emerging.test.annotated", "1,287 annotated, 1,079 spans"},
                 {"conlleval/output.txt", "998 spans, 2 layers"},
                 {"weibo-ner/weiboNER.conll.dev", "270 annotated, 305 spans"},
                 {"weibo-ner/weiboNER_2nd_conll.dev", "270 annotated, 389 spans"},
                 {"uner-zh/zh_gsdsimp-ud-test.iob2", "500 annotated, 763 spans"},
                 {"doccano-shapes/bsner_admin.jsonl", "454 annotated, 444 spans"},
                 {"doccano-shapes/cbdb_admin.jsonl", "36 annotated, 435 spans"},
                 {"doccano-shapes/multileg_216087_en.jsonl", "174 annotated, 130 spans"},
                 {"doccano-export/individual.zip", "185 spans, 3 layers"},
                 {"label-studio/testing_ls_full.json", "2 annotated, 13 spans"},
                 {"litbank-brat", "10 annotated, 1,326 spans"},
                 {"prodigy/fashion_brands_eval.jsonl", "500 annotated, 238 spans"},
                 {"wild/cdr_bioc.xml", "50 annotated, 945 spans"},
                 {"wild/cdr_pubtator.txt", "50 annotated, 925 spans"},
                 {"wild/cynthia_ner_dataset.csv", "10 annotated, 31 spans"},
                 {"wild/e3c_EN100022.xml", "1 annotated, 107 spans"},
                 {"wild/germeval_dev.tsv", "2,200 annotated, 2,886 spans"},
                 {"wild/hipe_ajmc_dev_en.tsv", "14 annotated, 416 spans"},
                 {"wild/langextract_results.jsonl", "1 annotated, 4 spans"},
                 {"wild/sample.ass", "38 records"},
                 {"wild/spacy_ner_demo_train.json", "8 annotated, 8 spans"},
                 {"wild/streetninja_training_data.json", "102 annotated, 205 spans"},
                 {"wild/token_rows.csv", "116 annotated, 227 spans"},
                 {"wild/youtube_dl.vtt", "4 records"},
                 {"subtitles", "180 records"}})
            QTest::newRow(name) << fromUtf8(counts);
    }

    void importsWithItsCounts()
    {
        REQUIRE_TEST_DATA();
        QFETCH(QString, counts);
        QStringList arguments = QString::fromLatin1(QTest::currentDataTag()).split(u' ');
        arguments[0] = corpus(arguments[0]);
        const CommandResult result = command(QStringList{u"validate"_s} + arguments);
        QVERIFY2(result.out.contains(counts), qPrintable(result.out + result.err.left(500)));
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
            const QStringList convert{u"convert"_s, corpus("doccano-export/"_L1 + name)};
            return listOf(readLines(outputOf(convert + options, box.path(u"o"_s))).at(line - 1));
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
        outputOf({u"convert"_s, corpus(u"ebm-nlp-2.00"_s)}, box.path(u"o"_s));
        const Json line = readLines(box.path(u"o"_s)).at(1);
        QVERIFY(line.at("doc_id") == "10934569");
        VERIFY_CONTAINS(listOf(line),
                        u"I-Educational 20 48, P-Age 53 61, P-Condition 67 99, P-Age 102 116, P-Condition 122 154, "
                        "I-Educational 181 200, I-Educational 204 219, I-Other 219 220, I-Educational 225 244, "
                        "P-Sample-size 252 253, P-Condition 259 265, P-Sample-size 267 268, P-Condition 274 335");
    }
};

REGISTER_TEST(CorporaTest)
#include "CorporaTest.moc"
