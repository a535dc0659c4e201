#include "core/formats/OntologyFile.h"
#include "core/project/OpenFile.h"
#include "core/runs/agents/Entity.h"
#include "core/store/Catalog.h"
#include "core/store/Documents.h"
#include "core/store/Export.h"
#include "core/store/Ontologies.h"
#include "tests/support/Fixtures.h"

#include <QStringEncoder>

using namespace spanbench;
using namespace spanbench::test;

class ImportTest : public QObject {
    Q_OBJECT

    ImportReport load(const QByteArray& bytes, const QString& layer = u"gold"_s, bool skipInvalid = false)
    {
        return importInto(*m_db, m_box.write(layer, bytes), layer, skipInvalid);
    }

    std::vector<Json> exported(LayerId layer)
    {
        Progress progress;
        store::exportLayer(*m_db, {layer, m_box.path(u"out"_s)}, progress);
        return readLines(m_box.path(u"out"_s));
    }

    Sandbox m_box;
    std::unique_ptr<Database> m_db;

private slots:
    void init() { m_db = store::temporaryProject(); }

    void textSurvivesARoundTrip_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("spans");
        QTest::addColumn<QString>("covered");
        QTest::newRow("astral") << u"🐙🐙 passed Ildra"_s << "LOC 10 15"
                                << "Ildra";
        QTest::newRow("line ends") << u"Log\r\nTwo\r\nIldra.\n\r"_s << "LOC 10 15"
                                   << "Ildra";
        QTest::newRow("odd spaces") << u" Cape  Osk\u00a0Bay\t"_s << "LOC 1 14" << u"Cape  Osk\u00a0Bay"_s;
        QTest::newRow("edge on white space") << u"Osk\n\n\nthen"_s << "X 4 10"
                                             << "\n\nthen";
        QTest::newRow("controls") << u"a<b & <i>\f\u0017\0 Osk"_s << "法宝/of birth 13 16"
                                  << "Osk";
        QTest::newRow("leading mark") << u"\ufeffOsk"_s << "PER 1 4"
                                      << "Osk";
        QTest::newRow("decomposed") << u"e\u0301 Osk"_s << "PER 3 6"
                                    << "Osk";
    }

    void textSurvivesARoundTrip()
    {
        QFETCH(QString, text);
        QFETCH(QString, spans);
        const Json given = record(u"d"_s, text, spans);
        const Json out = exported(load(QByteArray::fromStdString(dumpJson(given))).layer).at(0);
        QCOMPARE(stringOf(out.at("doc_text")), text);
        QCOMPARE(listOf(out), spans);
        QTEST(stringOf(out.at("annotations").at(0).at("text")), "covered");
    }

    void keepsUnknownKeysAndStates()
    {
        const QByteArray file =
            R"({"doc_id": 7, "doc_text": "Osk", "annotations": [{"start_idx": 0, "end_idx": 3, "label": "A", "text": "Osk", "confidence": 0.1, "by": {"x": [1]}}], "split": "test", "group": "g", "big": 123456789012345678901234567890, "status": "reviewed"})"
            "\n"
            R"({"doc_text": "not annotated"})"
            "\n"
            R"({"doc_text": "empty", "annotations": []})"
            "\n"
            R"({"doc_text": "lost", "annotations": [], "status": "failed", "error": "why"})";
        const auto out = exported(load(file).layer);
        const auto given = readLines(m_box.path(u"gold"_s));
        QCOMPARE(out.size(), given.size());
        for (size_t i = 0; i < given.size(); ++i)
            QCOMPARE(nlohmann::json(out[i]).dump(), nlohmann::json(given[i]).dump());
        QVERIFY(readBytes(m_box.path(u"out"_s)).contains("123456789012345678901234567890"));
    }

    void readsFilesAsPeopleSaveThem_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const QByteArray a = QByteArray::fromStdString(record(u"a"_s, u"山 Osk \"}"_s, u"A 2 5"_s).dump());
        const QByteArray b = R"({"doc_id": "b", "doc_text": "x"})";
        const QString both = QString::fromUtf8(a + "\r\n" + b);
        QTest::newRow("mark, CRLF, blank lines")
            << QByteArray("\xEF\xBB\xBF" + a + "\r\n\r\n \r\n\xEF\xBB\xBF" + b + "\r\n\r\n");
        QTest::newRow("CR") << QByteArray(a + "\r" + b);
        QTest::newRow("array") << QByteArray("[" + a + ",\n" + b + "]");
        QTest::newRow("indented") << QByteArray::fromStdString(Json::parse(viewOf(a)).dump(2) + '\n' +
                                                               Json::parse(viewOf(b)).dump(2));
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(both));
        QTest::newRow("numbers") << QByteArray(a + "\n" + b).replace(":2,", ":\"2\",").replace(":5,", ":5.0,");
        QTest::newRow("key case")
            << QByteArray(a + "\n" + b).replace("annotations", "Annotations").replace("doc_text", "DOC_TEXT");
    }

    void readsFilesAsPeopleSaveThem()
    {
        QFETCH(QByteArray, bytes);
        const ImportReport report = load(bytes);
        QCOMPARE(report.summary(), u"2 records, 1 annotated, 1 span"_s);
        QCOMPARE(listOf(exported(report.layer).at(0)), u"A 2 5"_s);
    }

    void namesTheLineAndTheCause_data()
    {
        QTest::addColumn<QByteArray>("line");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* name, const QByteArray& line, const char* cause) {
            QTest::newRow(name) << line << cause;
        };
        const auto span = [](const QByteArray& members) {
            return QByteArray(R"({"doc_text": "🐙 Osk", "annotations": [{)" + members + "}]}");
        };
        row("syntax", R"({"doc_text": "a",})", "Not valid JSON at byte 18");
        row("cut", "{\"doc_text\": \"a", "Not valid JSON");
        row("two on a line", R"({"doc_text": "a"} {"doc_text": "b"})", "Not valid JSON");
        row("bad value under an unknown key", R"({"doc_text": "a", "x": [tru]})", "Not valid JSON");
        row("bad null", R"({"doc_text": "a", "annotations": nul})", "Not valid JSON");
        row("lone surrogate", R"({"doc_text": "\ud83d"})", "surrogate");
        row("not UTF-8", "{\"doc_text\": \"白鹿飞过青岚山上的云杉林 caf\xE9\"}", "not UTF-8");
        row("no object", "42", "not a JSON object");
        row("deep", R"({"doc_text": "a", "x": )" + QByteArray(100000, '[') + QByteArray(100000, ']') + "}",
            "nested too deeply");
        row("no text", R"({"text": "a"})", "“doc_text” is missing");
        row("empty text", R"({"doc_text": ""})", "“doc_text” is empty");
        row("key twice", R"({"doc_text": "a", "doc_text": "b"})", "stands twice");
        row("same id", R"({"doc_id": "1", "doc_text": "other"})", "belongs to another text");
        row("spans no list", R"({"doc_text": "a", "annotations": {}})", "not a list");
        row("fraction", span(R"("start_idx": 0.5, "end_idx": 2, "label": "A")"), "no whole number for “start_idx”");
        row("boolean", span(R"("start_idx": 0, "end_idx": true, "label": "A")"), "no whole number for “end_idx”");
        row("no label", span(R"("start_idx": 0, "end_idx": 2)"), "has no label");
        row("UTF-16 length", span(R"("start_idx": 3, "end_idx": 6, "label": "A")"), "the text has 5 characters");
        row("past 32 bits", span(R"("start_idx": 0, "end_idx": 4294967298, "label": "A")"), "out of range");
        row("negative", span(R"("start_idx": -1, "end_idx": 2, "label": "A")"), "out of range");
        row("other text", span(R"("start_idx": 2, "end_idx": 4, "label": "A", "text": "Osk")"), "covers “Os”");
    }

    void namesTheLineAndTheCause()
    {
        QFETCH(QByteArray, line);
        QFETCH(QString, cause);
        const ImportReport report = load(R"({"doc_id": "1", "doc_text": "fine"})"
                                         "\n\n" +
                                         line + "\n");
        QVERIFY(!report.imported);
        QCOMPARE(report.problems.size(), 1U);
        QCOMPARE(report.problems[0].line, 3);
        VERIFY_CONTAINS(report.problems[0].cause, cause);
        QVERIFY(!report.problems[0].remedy.isEmpty());
        QVERIFY(store::datasets(*m_db).isEmpty());
    }

    void oneBadRecordCostsNoOther()
    {
        const QString text = u"Ildra sleeps"_s;
        const QString path =
            m_box.writeLines(u"f"_s, {record({}, text, u"LOC 0 5"_s), record({}, text, u"LOC 6 6, LOC 6 99"_s),
                                      record({}, text, u"LOC 0 5, LOC 0 5"_s)});
        const ImportReport report = importInto(*m_db, path, u"gold"_s, true);
        QStringList problems;
        for (const Problem& problem : report.problems)
            problems << problem.describe(u"f"_s);
        QCOMPARE(problems.filter(u"f:2: "_s).size(), 2);
        QCOMPARE(problems.last(), u"f:3: note: 1 duplicate span was merged."_s);
        const auto out = exported(report.layer);
        QCOMPARE(out.size(), 3U);
        QCOMPARE(listOf(out[0]), u"LOC 0 5"_s);
        QVERIFY(!out[1].contains("annotations"));
        QCOMPARE(listOf(out[2]), u"LOC 0 5"_s);
    }

    /// Enough records for many batches, and for ids whose hashes collide.
    void aLargeFileKeepsItsOrderAndItsIds()
    {
        constexpr int count = 250'000;
        QByteArray forwards;
        QByteArray backwards;
        for (int i = 0; i < count; ++i) {
            forwards += uR"({"doc_id": "d%1", "doc_text": "t%1"})"_s.arg(i).toUtf8() + '\n';
            backwards += uR"({"doc_id": "d%1", "annotations": []})"_s.arg(count - 1 - i).toUtf8() + '\n';
        }
        const ImportReport first = load(forwards + R"({"doc_id": "d7", "doc_text": "other"})", u"gold"_s, true);
        QCOMPARE(first.newDocuments, count);
        QCOMPARE(first.problems.size(), 1U);
        QCOMPARE(first.problems.front().line, count + 1);
        QCOMPARE(store::document(*m_db, first.dataset, 123'456).text.string(), u"t123456"_s);
        QCOMPARE(load(backwards, u"model"_s).annotated, count);
    }

    void theFirstImportEndsInWalMode()
    {
        const auto db = store::openProject(m_box.path(u"wal"_s), store::OpenMode::CreateIfMissing);
        for (const QByteArray line : {"{", R"({"doc_text": "a"})"}) {
            QCOMPARE(importInto(*db, m_box.write(u"f"_s, line + '\n'), u"gold"_s).imported, line.size() > 1);
            QCOMPARE(db->scalar("SELECT journal_mode = 'wal' FROM pragma_journal_mode"), 1);
        }
    }

    void convertsUtf16OffsetsAndSaysSo()
    {
        const auto report = load(
            R"({"doc_text": "🐙🐙 passed Ildra", "annotations": [{"start_idx": 12, "end_idx": 17, "label": "LOC", "text": "Ildra"}]})");
        VERIFY_CONTAINS(report.problems.at(0).cause, u"UTF-16");
        QCOMPARE(listOf(exported(report.layer).at(0)), u"LOC 10 15"_s);
    }

    void pairsByIdOrByTextInOrder()
    {
        importInto(*m_db,
                   m_box.writeLines(u"g"_s,
                                    {record(u"a"_s, u"same"_s), record(u"b"_s, u"other"_s), record(u"c"_s, u"same"_s)}),
                   u"gold"_s);
        Json textless = record(u"b"_s, {}, u"B 0 5"_s);
        textless.erase("doc_text");
        const auto report = importInto(
            *m_db,
            m_box.writeLines(u"p"_s, {record({}, u"same"_s, u"A 0 1"_s), record({}, u"same"_s, u"A 0 2"_s), textless}),
            u"model"_s);
        QCOMPARE(report.newDocuments, 0);
        const auto out = exported(report.layer);
        QCOMPARE(QStringList({listOf(out.at(0)), listOf(out.at(1)), listOf(out.at(2))}),
                 QStringList({u"A 0 1"_s, u"B 0 5"_s, u"A 0 2"_s}));
    }

    void neverOverwrites()
    {
        const QByteArray first = QByteArray::fromStdString(dumpJson(record(u"7"_s, u"Ildra sleeps"_s, u"A 0 5"_s)));
        const LayerId gold = load(first).layer;
        QCOMPARE(load(first).unchanged, 1);
        QVERIFY(!load(QByteArray(first).replace("sleeps", "awakes"), u"other"_s).imported);
        QVERIFY(!load(QByteArray(first).replace(":5", ":4")).imported);
        QCOMPARE(store::layers(*m_db, 1).size(), 1);
        QCOMPARE(listOf(exported(gold).at(0)), u"A 0 5"_s);
        Progress progress;
        VERIFY_CONTAINS(errorOf([&] {
                            store::exportLayer(*m_db, {gold, m_box.path(u"./gold"_s)}, progress);
                        }),
                        u"never written to");
    }

    void cancellingLeavesNothing()
    {
        Progress progress;
        ImportRequest request{m_box.write(u"r"_s, QByteArray(R"({"doc_text": "a", "reply": "a"})"
                                                             "\n")
                                                      .repeated(10)),
                              u"data"_s, u"gold"_s};
        int read = 0;
        request.readReply = [&](auto&&...) {
            if (++read == 5)
                progress.cancel();
            return Annotation{State::Finished};
        };
        VERIFY_CONTAINS(errorOf([&] { store::importFile(*m_db, request, progress); }), u"Cancelled");
        QCOMPARE(read, 5);
        QCOMPARE(m_db->scalar("SELECT (SELECT count(*) FROM documents) + (SELECT count(*) FROM layers)"), 0);
    }

    void findsItsProjectAgainByContent()
    {
        Progress progress;
        const QByteArray bytes = R"({"doc_text": "a", "annotations": []})";
        const auto open = [&](const QString& name, const QByteArray& content) {
            return openFile({.file = m_box.write(name, content), .projectsFolder = m_box.path(u"projects"_s)}, progress)
                .value;
        };
        const OpenedFile first = open(u"one.jsonl"_s, bytes);
        const OpenedFile renamed = open(u"two.jsonl"_s, bytes);
        QVERIFY(!first.known && renamed.known);
        QCOMPARE(renamed.project, first.project);
        QCOMPARE(open(u"one.jsonl"_s, bytes + "\n").project, first.project);
        QVERIFY(!QFile::exists(open(u"bad.jsonl"_s, "{").project));
    }

    void checksLabelsAgainstAnOntology()
    {
        const QString path =
            m_box.write(u"o.json"_s,
                        R"({"structure": "flat", "labels": ["B", {"name": "A", "key": 5, "own": 1}], "licence": "x"})");
        const Ontology ontology = readOntologyFile(path);
        QCOMPARE(ontology.label(1).key, u"5"_s);
        QCOMPARE(dumpJson(ontologyToJson(ontology, OntologyForm::File)),
                 R"({"structure":"flat","licence":"x","labels":[{"name":"B"},{"name":"A","key":"5","own":1}]})");

        const auto gold =
            importInto(*m_db, m_box.writeLines(u"g"_s, {record(u"a"_s, u"Osk"_s, u"A 0 3"_s)}), u"gold"_s);
        VERIFY_CONTAINS(errorOf([&] { store::adoptedOntology(*m_db, gold.dataset, Ontology({u"B"_s})); }), u"uses: A");
        store::saveOntology(*m_db, gold.dataset, store::adoptedOntology(*m_db, gold.dataset, ontology));
        QCOMPARE(listOf(exported(gold.layer).at(0)), u"A 0 3"_s);
        const auto model =
            importInto(*m_db, m_box.writeLines(u"p"_s, {record(u"a"_s, u"Osk"_s, u"C 0 3"_s)}), u"model"_s);
        VERIFY_CONTAINS(model.problems.at(0).cause, u"not in the ontology");
        VERIFY_CONTAINS(errorOf([&] { readOntologyFile(m_box.write(u"o.json"_s, "{\n\"labels\": [}")); }), u"line 2");
        VERIFY_CONTAINS(errorOf([&] { readOntologyFile(m_box.write(u"o.json"_s, R"({"labels": ["A", "A"]})")); }),
                        u"stands twice");
    }
};

REGISTER_TEST(ImportTest)
#include "ImportTest.moc"
