#include "core/project/DatasetEditing.h"
#include "core/project/Project.h"
#include "core/project/StoreAccess.h"
#include "core/store/Annotations.h"
#include "core/store/Catalog.h"
#include "tests/support/Fixtures.h"
#include "tests/support/ScriptedServer.h"
#include "tests/support/TestRunner.h"

#include <QTest>

using namespace spanbench;
using namespace spanbench::test;

/// PROJECT.spanbench:LAYER, in place of a file.
class LayerAddressTest : public QObject {
    Q_OBJECT

    void addLayer(const QString& file, const QString& layer, const QStringList& more = {})
    {
        QCOMPARE(command(QStringList{u"import"_s, m_project, file, u"--layer"_s, layer} + more).code, 0);
    }

    QString address(const QString& layer) const { return m_project + u':' + layer; }

    std::optional<Sandbox> m_box;
    QString m_project;
    QString m_gold;
    QString m_model;

private slots:
    void init()
    {
        m_project = m_box.emplace().path(u"work.spanbench"_s);
        std::vector<Json> gold{record(u"a"_s, u"Osk met Tave"_s, u"PER 0 3, PER 8 12"_s),
                               record(u"b"_s, u"In Ildra"_s, u"LOC 3 8"_s)};
        gold[0]["split"] = "dev";
        gold[1]["split"] = "test";
        m_gold = m_box->writeLines(u"gold.jsonl"_s, gold);
        m_model = m_box->writeLines(u"model.jsonl"_s, {record(u"a"_s, u"Osk met Tave"_s, u"PER 0 3"_s),
                                                       record(u"b"_s, u"In Ildra"_s, u"LOC 3 8"_s)});
        addLayer(m_gold, u"gold"_s);
        addLayer(m_model, u"run 2: new"_s);
    }

    void scoresAsTheFilesDo()
    {
        const QString model = address(u"run 2: new"_s);
        const Json expected = command({u"score"_s, m_gold, m_model, u"--json"_s}).json();
        QCOMPARE(expected.at("exact").at("f1").get<double>(), 0.8);
        for (const auto& [reference, prediction] :
             {std::pair(address(u"gold"_s), model), {m_gold, model}, {address(u"gold"_s), m_model}})
            QVERIFY(command({u"score"_s, reference, prediction, u"--json"_s}).json() == expected);

        const Json dev = command({u"score"_s, address(u"gold"_s), model, u"--split"_s, u"dev"_s, u"--json"_s}).json();
        QVERIFY(dev.at("documents") == 1 && dev.at("exact").at("tp") == 1 && dev.at("exact").at("fn") == 1);
        VERIFY_CONTAINS(command({u"score"_s, m_gold, m_model, u"--split"_s, u"dve"_s}).err, u"“dve”");
    }

    void scoringWithAMergeGapLeavesTheProjectAlone()
    {
        const QStringList call{u"score"_s, address(u"run 2: new"_s), address(u"gold"_s), u"--json"_s};
        QVERIFY(command(call + QStringList{u"--merge-gap"_s, u"9"_s}).json().at("exact").at("tp") == 1);
        QVERIFY(command(call).json().at("exact").at("tp") == 2);
    }

    void aLayersMergeGapCountsAlikeBesideAFile()
    {
        Project project = Project::open(m_project);
        Layer merging = project.layer(1);
        merging.mergeGap = 9;
        std::ignore = updateLayer(project, merging);
        const QString gold = address(u"gold"_s);
        for (const QString& other : {m_model, address(u"run 2: new"_s)}) {
            const Json merged = command({u"score"_s, other, gold, u"--json"_s}).json();
            QVERIFY(merged.at("merge_gap") == 9 && merged.at("exact").at("tp") == 1);
            QVERIFY(
                command({u"score"_s, other, gold, u"--merge-gap"_s, u"0"_s, u"--json"_s}).json().at("exact").at("tp") ==
                2);
            QVERIFY(command({u"score"_s, gold, other, u"--json"_s}).json().at("exact").at("tp") == 2);
        }
    }

    void everyReadingCommandTakesOne()
    {
        const QString gold = address(u"gold"_s);
        const QString model = address(u"run 2: new"_s);
        const QString out = m_box->path(u"out"_s);
        VERIFY_CONTAINS(command({u"validate"_s, gold}).out, u"2 records, 2 annotated, 3 spans");
        QCOMPARE(listOf(readLines(outputOf({u"convert"_s, gold}, out)).at(0)), u"PER 0 3, PER 8 12"_s);
        QCOMPARE(listOf(readLines(outputOf({u"convert"_s, gold, u"--map"_s, u"PER=WHO"_s}, out)).at(0)),
                 u"WHO 0 3, WHO 8 12"_s);
        const Json agreement = command({u"agree"_s, gold, model, u"--json"_s}).json();
        QVERIFY(agreement.at("unanimous") == 2 && agreement.at("pairs").at(0).at("a") == "gold" &&
                agreement.at("pairs").at(0).at("b") == "run 2: new");
        QCOMPARE(listOf(readLines(outputOf({u"adjudicate"_s, gold, model, u"--rule"_s, u"unanimous"_s}, out)).at(0)),
                 u"PER 0 3"_s);
        VERIFY_CONTAINS(QString::fromUtf8(readBytes(outputOf({u"report"_s, gold, model}, out))), u"run 2: new");

        const QString other = m_box->path(u"other.spanbench"_s);
        QCOMPARE(command({u"import"_s, other, gold, u"--layer"_s, u"copy"_s}).code, 0);
        QVERIFY(command({u"score"_s, gold, other + u":copy"_s, u"--json"_s}).json().at("exact").at("f1") == 1.0);
    }

    void runsOnAProjectsOwnDataset()
    {
        const ScriptedServer server([](const ScriptedServer::Request& request) {
            return ScriptedServer::stream(QString(request.text).replace(u"Osk"_s, u"<PER>Osk</PER>"_s));
        });
        const QStringList run{u"run"_s,        address(u"gold"_s), u"--config"_s, u"zero-shot"_s,
                              u"--base-url"_s, server.baseUrl(),   u"--model"_s,  u"m"_s};
        const QString out = m_box->path(u"out.jsonl"_s);
        QCOMPARE(listOf(readLines(outputOf(run, out)).at(0)), u"PER 0 3"_s);
        outputOf(run + QStringList{u"--project"_s, m_project, u"--layer"_s, u"mine"_s}, out);
        QCOMPARE(Project::open(m_project).datasets().size(), 1);
        QVERIFY(
            command({u"score"_s, address(u"gold"_s), address(u"mine"_s), u"--json"_s}).json().at("exact").at("tp") ==
            1);
    }

    void documentsWithoutIdsKeepTheirPlaces()
    {
        const QString text = u"Osk left"_s;
        Project project = Project::openOrCreate(m_box->path(u"twins.spanbench"_s));
        Database& db = databaseOf(project);
        importInto(
            db, m_box->writeLines(u"twins.jsonl"_s, {record({}, text, u"PER 0 3"_s), record({}, text, u"PER 4 8"_s)}),
            u"gold"_s);
        // It knows only the second of two documents with one text.
        store::putAnnotation(db, store::createLayer(db, {.dataset = 1, .name = u"late"_s}), 1,
                             {State::Finished, {{4, 8, 0}}});
        const Json agreement =
            command({u"agree"_s, project.path() + u":gold"_s, project.path() + u":late"_s, u"--json"_s}).json();
        QVERIFY(agreement.at("documents") == 1 && agreement.at("pairwise_f1") == 1.0);
    }

    void saysWhatIsMissingOrAmbiguous()
    {
        const CommandResult bare = command({u"validate"_s, m_project});
        QCOMPARE(bare.code, 2);
        VERIFY_CONTAINS(bare.err, u":LAYER. It has: “gold” of “gold”");
        VERIFY_CONTAINS(command({u"validate"_s, address(u"silver"_s)}).err, u"no such layer as “silver”");
        VERIFY_CONTAINS(command({u"validate"_s, m_box->path(u"gone.spanbench:gold"_s)}).err, u"no project at");
        QCOMPARE(command({u"validate"_s, m_box->write(u"odd.spanbench:name"_s, readBytes(m_gold))}).code, 0);

        VERIFY_CONTAINS(
            command({u"convert"_s, address(u"gold"_s), u"--dataset"_s, u"second"_s, u"-o"_s, m_box->path(u"out"_s)})
                .err,
            u"no such dataset");
        addLayer(m_model, u"gold"_s, {u"--dataset"_s, u"second"_s});
        QCOMPARE(command({u"validate"_s, address(u"gold"_s)}).code, 2);
        VERIFY_CONTAINS(command({u"validate"_s, address(u"gold"_s), u"--dataset"_s, u"second"_s}).out, u"2 spans");
    }

    void neverWritesOverTheProjectOrItsFiles()
    {
        for (const QString& target : {m_project, m_gold}) {
            const QByteArray before = readBytes(target);
            QCOMPARE(
                command({u"adjudicate"_s, address(u"gold"_s), m_model, u"--rule"_s, u"majority"_s, u"-o"_s, target})
                    .code,
                1);
            QCOMPARE(readBytes(target), before);
        }
    }
};

REGISTER_TEST(LayerAddressTest)
#include "LayerAddressTest.moc"
