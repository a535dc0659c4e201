#include "core/formats/OntologyAttributes.h"
#include "core/store/Edits.h"
#include "core/store/Ontologies.h"
#include "tests/support/Fixtures.h"
#include "tests/support/SampleRound.h"

using namespace spanbench;
using namespace spanbench::test;

/// The attributes that an ontology defines.
class AttributesTest : public QObject {
    Q_OBJECT

    static QString listed(const Ontology& ontology)
    {
        return fromUtf8(dumpJson(member(ontologyToJson(ontology, OntologyForm::File), "attributes"))).remove(u'"');
    }

    static Ontology throughTheStore(const Ontology& ontology)
    {
        return ontologyFromJson(ontologyToJson(ontology, OntologyForm::Stored), OntologyForm::Stored);
    }

private slots:
    void areReadAndWrittenBack()
    {
        const Ontology file = ontologyFromJson(parseJson(R"({"labels": ["PER", "LOC"], "Attributes": ["negated",
            {"name": "size", "type": "Choice", "choices": ["big", 2], "labels": ["LOC"], "own": 1},
            {"name": "id", "type": "text", "definition": "Wikidata"}]})"),
                                               OntologyForm::File);
        const QString expected =
            u"[{name:negated,type:flag},{name:size,type:choice,choices:[big,2],labels:[LOC],own:1},"
            "{name:id,type:text,definition:Wikidata}]"_s;
        QCOMPARE(listed(file), expected);
        QCOMPARE(listed(throughTheStore(Ontology({u"LOC"_s, u"PER"_s}).replacedBy(file))), expected);
    }

    void anyOtherShapeIsKeptAndNamed()
    {
        for (const char* shape : {"5", R"("text")", R"({"a": [1]})", "[[]]", R"([{"name": "a", "type": "bool"}])",
                                  R"(["a", "a"])", R"([{"name": "a", "type": "flag", "labels": ["SHIP"]}])"}) {
            const Json released = {{"attributes", parseJson(shape)}, {"labels", {{{"name", "PER"}, {"stored_id", 0}}}}};
            Ontology ontology = ontologyFromJson(released, OntologyForm::Stored);
            VERIFY_CONTAINS(unreadAttributes(ontology), u"kept, but not used");
            ontology.findOrAdd(u"SHIP"_s);
            ontology = throughTheStore(ontology);
            QVERIFY(ontology.attributes.isEmpty());
            QVERIFY(ontologyToJson(ontology, OntologyForm::File)["attributes"] == parseJson(shape));
            ontology.attributes.append({u"negated"_s});
            QVERIFY(ontologyToJson(throughTheStore(ontology), OntologyForm::File)["source_attributes"] ==
                    parseJson(shape));
        }
        const Sandbox box;
        const CommandResult result = command(
            {u"validate"_s, box.writeLines(u"a.jsonl"_s, {record(u"a"_s, u"Osk"_s, u"PER 0 3"_s)}), u"--ontology"_s,
             box.write(u"o.json"_s, R"({"labels": ["PER"], "attributes": [{"name": "a", "type": "choise"}]})")});
        QCOMPARE(result.code, 0);
        VERIFY_CONTAINS(result.out + result.err, u"Attribute 1: Its “type” must be flag, choice or text.");
    }

    void followTheirLabels()
    {
        const Sandbox box;
        SampleRound team(box);
        team.changeOntology(
            [](Ontology& ontology) { ontology.attributes.append({.name = u"big"_s, .labels = QList{1}}); });
        changeLabel(team.db(), u"LOC"_s, [](Label& label) { label.name = u"PLACE"_s; });
        QCOMPARE(listed(team.ontology()), u"[{name:big,type:flag,labels:[PLACE]}]"_s);
        team.changeOntology([](Ontology& ontology) { ontology.retire(1, 2); });
        QCOMPARE(listed(team.ontology()), u"[{name:big,type:flag,labels:[ORG]}]"_s);
        team.changeOntology([](Ontology& ontology) { ontology.retire(2); });
        QCOMPARE(listed(team.ontology()), u"[{name:big,type:flag,labels:[]}]"_s);
        QVERIFY(store::undo(team.db(), 0) && store::undo(team.db(), 0));
        QCOMPARE(listed(team.ontology()), u"[{name:big,type:flag,labels:[PLACE]}]"_s);
    }

    void mergeBetweenCopiesOneByOne()
    {
        const Sandbox box;
        SampleRound team(box);
        team.changeOntology([](Ontology& ontology) { ontology.attributes = {{u"id"_s, Attribute::Text}, {u"old"_s}}; });
        const auto copy = store::openProject(team.packets().first());
        changeOntology(*copy, [](Ontology& ontology) {
            ontology.attributes[1] = {.name = u"fast"_s, .labels = QList{ontology.findOrAdd(u"SHIP"_s)}};
            ontology.attributes[0].definition = u"Theirs"_s;
        });
        team.changeOntology([](Ontology& ontology) {
            ontology.attributes.append({.name = u"holy"_s, .labels = QList{ontology.findOrAdd(u"GOD"_s)}});
            ontology.attributes[0].definition = u"Ours"_s;
        });
        store::mergeOntology(team.db(), 1, store::ontologyHistory(*copy, 1));
        const QString merged = listed(team.ontology());
        QVERIFY2(merged.contains(u"{name:fast,type:flag,labels:[SHIP]}") &&
                     merged.contains(u"{name:holy,type:flag,labels:[GOD]}") && !merged.contains(u"old"),
                 qPrintable(merged));
        const QList<OntologyConflict> conflicts = store::ontologyHistory(team.db(), 1).conflicts();
        QCOMPARE(conflicts.size(), 1);
        QCOMPARE(conflicts[0].subject, u"The attribute “id”"_s);
        VERIFY_CONTAINS(conflicts[0].choices[0].text + conflicts[0].choices[1].text,
                        u"Free text · All labels · Theirs");
    }
};

REGISTER_TEST(AttributesTest)
#include "AttributesTest.moc"
