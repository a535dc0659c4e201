#include "core/analysis/LabelRanking.h"
#include "core/formats/OntologyFile.h"
#include "core/model/OntologyFields.h"
#include "core/project/ChoosingLabels.h"
#include "tests/support/Fixtures.h"
#include "tests/support/TestRunner.h"

using namespace spanbench;
using namespace spanbench::test;

class LabelRankingTest : public QObject {
    Q_OBJECT

    const Ontology m_ontology = ontologyFromJson(parseJson(R"({"labels": [
        {"name": "PortFee", "definition": "What a ship pays to moor.", "group": "Money"},
        {"name": "CrewWages", "definition": "What sailors earn.", "group": "Money"},
        {"name": "ship_name", "examples": ["Gull"]},
        {"name": "法宝", "definition": "神仙的兵器"}]})"),
                                                 OntologyForm::File);
    using Labels = QList<LabelId>;

    Labels likely(const QString& text, Range range, const LabelUsage& usage = {}) const
    {
        return likelyLabels(m_ontology, Text(text), range, usage);
    }

private slots:
    void nothingIsLikelyWithoutEvidence()
    {
        QCOMPARE(likely(u"It is 40"_s, {6, 8}), Labels());
        QCOMPARE(likelyLabels({}, Text(u"It is 40"_s), {6, 8}, {}), Labels());
    }

    void nearerWordsCountForMore()
    {
        const QString text = u"Port fees of 40 were due on that day, and then the crew got wages of 50"_s;
        QCOMPARE(likely(text, {13, 15}), (Labels{0, 1}));
        QCOMPARE(likely(text, {69, 71}), (Labels{1, 0}));
        QCOMPARE(likely(u"A sailor got 40"_s, {13, 15}), Labels{1});
        QCOMPARE(likely(u"他的兵器是量海尺"_s, {5, 8}), Labels{3});
    }

    void aNameKeepsItsLabelButAFigureFollowsItsWords()
    {
        const LabelUsage usage{.counts = {{2, 1}}, .countsForText = {{2, 1}}};
        QCOMPARE(likely(u"Crew wages Osk"_s, {11, 14}, usage), (Labels{2, 1}));
        QCOMPARE(likely(u"Crew wages 400"_s, {11, 14}, usage), (Labels{1, 2}));
        QCOMPARE(likely(u"Crew wages gull"_s, {11, 15}).first(), 2);
    }

    void frequentAndRecentLabelsComeFirst()
    {
        QCOMPARE(likely(u"40"_s, {0, 2}, {.counts = {{0, 1}, {3, 50}}}), (Labels{3, 0}));
        QCOMPARE(likely(u"40"_s, {0, 2}, {.counts = {{0, 5}, {3, 5}}, .recent = {3, 0}}), (Labels{3, 0}));
    }

    void namesMatchBeforeDefinitions()
    {
        QCOMPARE(searchLabels(m_ontology, u"ship"_s, {0}), (Labels{2, 0}));
        QCOMPARE(searchLabels(m_ontology, u"cw"_s, {}), Labels{1});
        QCOMPARE(searchLabels(m_ontology, u"money"_s, {1}), (Labels{1, 0}));
        QCOMPARE(searchLabels(m_ontology, u"兵器"_s, {}), Labels{3});
        QCOMPARE(searchLabels(m_ontology, u"moor earn"_s, {}), Labels());
    }

    void usageIsCountedInTheDocumentsAround()
    {
        const Sandbox box;
        std::vector<Json> records{record(u"first"_s, u"Osk"_s, u"FAR 0 3"_s), record(u"a"_s, u"osk"_s, u"PER 0 3"_s)};
        for (int i = 0; i < 1999; ++i)
            records.push_back(record(QString::number(i), u"Nothing"_s));
        records.push_back(record(u"here"_s, u"Osk Ava"_s, u"LOC 0 3, PER 4 7"_s));
        records.push_back(record(u"b"_s, u"🐙 Osk"_s, u"PER 2 5"_s));
        const QString path = box.path(u"p.spanbench"_s);
        QCOMPARE(command({u"import"_s, path, box.writeLines(u"g.jsonl"_s, records), u"--layer"_s, u"gold"_s}).code, 0);

        const Project project = Project::open(path);
        const Dataset dataset = project.datasets().first();
        const LabelUsage usage = labelUsage(
            project, editableLayer(project, project.layers(dataset.id).first().id, 2001, EditedBy::Corrector), {0, 3});
        using Counts = QHash<LabelId, int>;
        QCOMPARE(usage.counts, (Counts{{*dataset.ontology.find(u"PER"_s), 3}}));
        QCOMPARE(usage.countsForText, (Counts{{*dataset.ontology.find(u"PER"_s), 2}}));
    }

    void aGroupOfAnotherShapeIsKept()
    {
        const Json stored = parseJson(R"({"labels": [{"name": "A", "group": "Money", "stored_id": 0},
                                                     {"name": "B", "group": ["x", "y"], "stored_id": 1}]})");
        const QList<LabelUid> uids{u"a"_s, u"b"_s};
        const Ontology ontology = ontologyOf(fieldsOf(ontologyFromJson(stored, OntologyForm::Stored), uids), uids);
        QCOMPARE(ontology.label(0).group, u"Money"_s);
        QVERIFY(ontology.label(0).extra.empty() && ontology.label(1).group.isEmpty());
        QVERIFY(ontologyToJson(ontology, OntologyForm::Stored)["labels"] == stored["labels"]);
    }
};

REGISTER_TEST(LabelRankingTest)
#include "LabelRankingTest.moc"
