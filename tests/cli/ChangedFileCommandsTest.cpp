#include "core/store/Edits.h"
#include "tests/support/Fixtures.h"
#include "tests/support/SampleRound.h"
#include "tests/support/ScriptedServer.h"

#include <QDir>

using namespace spanbench;
using namespace spanbench::test;

class ChangedFileCommandsTest : public QObject {
    Q_OBJECT

    std::optional<Sandbox> m_box;
    std::optional<ScriptedServer> m_server;

    QString project() const { return m_box->path(u"p.spanbench"_s); }
    static Json day(int number, const QString& spans = u"PER 0 3"_s)
    {
        return record(u"d%1"_s.arg(number), u"Osk on day %1"_s.arg(number), spans);
    }

    CommandResult run(const QString& file, const QStringList& more = {}) const
    {
        return command(QStringList{u"run"_s, file, u"--config=zero-shot"_s, u"--model=m"_s, u"--base-url"_s,
                                   m_server->baseUrl(), u"--project"_s, project(), u"-o"_s,
                                   m_box->path(u"out.jsonl"_s)} +
                       more);
    }

    QString idsRun() const
    {
        QStringList ids;
        for (const Json& line : readLines(m_box->path(u"out.jsonl"_s)))
            ids << stringOf(line.at("doc_id"));
        return ids.join(u' ');
    }

private slots:
    void init()
    {
        m_box.emplace();
        m_server.emplace([](const ScriptedServer::Request& request) {
            return ScriptedServer::stream(QString(request.text).replace(u"Osk"_s, u"<PER>Osk</PER>"_s));
        });
    }

    void importKeepsEditsToTheOntology()
    {
        const QString gold = m_box->writeLines(u"gold.jsonl"_s, {day(1)});
        const auto import = [&](const char* ontology, const QString& layer = u"gold"_s) {
            return command({u"import"_s, project(), gold, u"--layer"_s, layer, u"--ontology"_s,
                            m_box->write(u"o.json"_s, ontology)});
        };
        const char* first = R"({"guidelines": "first", "labels": ["PER", "LOC"]})";
        QCOMPARE(import(first).code, 0);
        const auto db = store::openProject(project());
        addLabel(*db, u"ORG"_s);
        changeOntology(*db, [](Ontology& ontology) { ontology.guidelines = u"Hours of work"_s; });
        for (const QString& layer : {u"gold"_s, u"other"_s})
            QCOMPARE(import(first, layer).err, QString());

        const CommandResult changed =
            import(R"({"guidelines": "second", "labels": ["PER", "LOC", "DATE"]})", u"third"_s);
        QCOMPARE(changed.code, 0);
        VERIFY_CONTAINS(changed.err, u"Conflict: The guidelines");
        VERIFY_CONTAINS(changed.err, u"New: The label “DATE”");
        QCOMPARE(labelNames(*db), u"PER LOC DATE ORG"_s);
        QVERIFY(store::undo(*db));
        QCOMPARE(labelNames(*db), u"PER LOC ORG"_s);
        QCOMPARE(store::dataset(*db, 1).ontology.guidelines, u"Hours of work"_s);
    }

    void importAddsByItselfAndChangesOnRequest()
    {
        const auto import = [&](const QString& name, const std::vector<Json>& lines, const QStringList& more = {}) {
            return command(QStringList{u"import"_s, project(), m_box->writeLines(name, lines), u"--layer=gold"_s} +
                           more);
        };
        QCOMPARE(import(u"one.jsonl"_s, {day(1), day(2)}).code, 0);
        QCOMPARE(import(u"two.jsonl"_s, {day(8)}).code, 0);
        VERIFY_CONTAINS(import(u"one.jsonl"_s, {day(1), day(2), day(3)}).err, u"New: d3");

        const std::vector<Json> later{day(1, u"LOC 0 3"_s), day(3)};
        const CommandResult refused = import(u"one.jsonl"_s, later);
        QCOMPARE(refused.code, 1);
        VERIFY_CONTAINS(refused.err, u"--update");
        QCOMPARE(import(u"one.jsonl"_s, later, {u"--update"_s}).code, 0);
        const std::vector<Json> lines =
            readLines(outputOf({u"export"_s, project(), u"--layer=gold"_s}, m_box->path(u"out.jsonl"_s)));
        QCOMPARE(idsRun(), u"d1 d8 d3"_s);
        QCOMPARE(listOf(lines.at(0)), u"LOC 0 3"_s);
    }

    void aRunCoversItsOwnFile()
    {
        for (const QString& folder : {u"en"_s, u"zh"_s, u"moved"_s})
            QDir().mkpath(m_box->path(folder));
        const QString english = m_box->writeLines(u"en/test.jsonl"_s, {day(1), day(2)});
        QCOMPARE(run(english).code, 0);
        const QString chinese =
            m_box->writeLines(u"zh/test.jsonl"_s, {record(u"d1"_s, u"Osk 来了"_s, u"PER 0 3"_s), day(3)});
        VERIFY_CONTAINS(run(chinese).err, u"“test (2)”");
        QCOMPARE(idsRun(), u"d1 d3"_s);
        for (const QString& again : {chinese, english})
            VERIFY_CONTAINS(run(again).err, u"Resuming");
        QCOMPARE(m_server->requestCount(), 4);

        const CommandResult changed = run(m_box->writeLines(u"en/test.jsonl"_s, {day(2), day(4)}));
        QCOMPARE(changed.code, 0);
        VERIFY_CONTAINS(changed.err, u"Gone: d1");
        QCOMPARE(idsRun(), u"d2 d4"_s);
        QCOMPARE(m_server->requestCount(), 5);

        m_box->writeLines(u"en/test.jsonl"_s, {record(u"d2"_s, u"Osk again"_s), day(4)});
        QCOMPARE(run(english).code, 1);
        QCOMPARE(run(english, {u"--update"_s}).code, 0);
        QCOMPARE(m_server->requests().back().text, u"Osk again"_s);

        QVERIFY(QFile::rename(english, m_box->path(u"moved/test.jsonl"_s)));
        VERIFY_CONTAINS(run(m_box->path(u"moved/test.jsonl"_s)).err, u"Resuming");
    }

    void anExperimentSaysThatItsGoldHasChanged()
    {
        const Json definition = {{"name", "grid"},
                                 {"datasets", Json::array({{{"name", "days"}, {"file", "gold.jsonl"}}})},
                                 {"models", {{"m", {{"base_url", m_server->baseUrl()}, {"model", "scripted"}}}}},
                                 {"configurations", {{"plain", {{"config", "zero-shot"}}}}}};
        const QStringList call{u"experiment"_s,
                               m_box->write(u"grid.json"_s, QByteArray::fromStdString(dumpJson(definition)))};
        m_box->writeLines(u"gold.jsonl"_s, {day(1), day(2)});
        VERIFY_CONTAINS(command(call).out, u"100.0");
        QVERIFY(!command(call).err.contains(u"changed"));

        m_box->writeLines(u"gold.jsonl"_s, {day(1), day(2, u"PER 4 6"_s)});
        const CommandResult stale = command(call);
        VERIFY_CONTAINS(stale.err, u"has changed since it was imported");
        VERIFY_CONTAINS(stale.err, u"--update");
        VERIFY_CONTAINS(command(call + QStringList{u"--update"_s}).out, u"50.0");
        QVERIFY(!command(call).err.contains(u"changed"));
        QCOMPARE(m_server->requestCount(), 2);

        m_box->write(u"gold.jsonl"_s, "{oops\n");
        VERIFY_CONTAINS(command(call).err, u"may have changed");
        QCOMPARE(command(call + QStringList{u"--update"_s}).code, 1);
    }
};

REGISTER_TEST(ChangedFileCommandsTest)
#include "ChangedFileCommandsTest.moc"
