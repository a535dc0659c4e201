#include "core/formats/OntologyFile.h"
#include "core/project/DatasetEditing.h"
#include "core/project/Exporting.h"
#include "core/project/History.h"
#include "core/project/KnownProjects.h"
#include "core/project/OpenFile.h"
#include "core/project/ProjectCopies.h"
#include "core/project/Rounds.h"
#include "core/project/StoreAccess.h"
#include "core/store/Annotations.h"
#include "core/store/Edits.h"
#include "tests/support/Fixtures.h"
#include "tests/support/SampleRound.h"

#include <QDir>
#include <QFile>

using namespace spanbench;
using namespace spanbench::test;

/// Opening a file that was opened before.
class ChangedFileTest : public QObject {
    Q_OBJECT

    std::optional<Sandbox> m_box;
    std::optional<Ontology> m_ontology;
    QString m_project;
    Progress m_progress;

    static std::vector<Json> firstVersion()
    {
        return {record(u"a"_s, u"Osk met Tave"_s, u"PER 0 3"_s), record(u"b"_s, u"In Ildra Bay"_s, u"LOC 3 8"_s),
                record(u"c"_s, u"Tave left"_s, u"PER 0 4"_s)};
    }

    OpenedFile openPath(const QString& path, OpenRequest::IfChanged ifChanged = OpenRequest::Ask,
                        bool skipInvalid = false)
    {
        OpenedFile opened = openFile({.file = path,
                                      .projectsFolder = m_box->path(u"projects"_s),
                                      .ontology = m_ontology,
                                      .skipInvalid = skipInvalid,
                                      .ifChanged = ifChanged},
                                     m_progress)
                                .value;
        m_project = opened.project;
        return opened;
    }

    OpenedFile open(const std::vector<Json>& lines, OpenRequest::IfChanged ifChanged = OpenRequest::Ask)
    {
        return openPath(m_box->writeLines(u"gold.jsonl"_s, lines), ifChanged);
    }

    void useOntology(const char* json) { m_ontology = ontologyFromJson(parseJson(json), OntologyForm::File); }
    std::unique_ptr<Database> db() const { return store::openProject(m_project); }

    void edit(DocumentIndex document, const QString& spans)
    {
        Ontology ontology = store::dataset(*db(), 1).ontology;
        const Annotation current = store::annotation(*db(), 1, document);
        const SpanList wanted = spansOf(spans, ontology);
        store::commitEdit(*db(),
                          {u"edit"_s,
                           {{1, document, current.state, State::Finished, without(current.spans, wanted),
                             without(wanted, current.spans)}}},
                          {});
    }

    std::vector<Json> exported(LayerVersion version = LayerVersion::Current)
    {
        exportLayer(Project::open(m_project), {1, m_box->path(u"out.jsonl"_s), version}, m_progress);
        return readLines(m_box->path(u"out.jsonl"_s));
    }

    QString gold(LayerVersion version = LayerVersion::Current)
    {
        QStringList lines;
        for (const Json& line : exported(version))
            lines << stringOf(member(line, "doc_id")) + u": "_s + listOf(line);
        return lines.join(u"; "_s);
    }

    static QString differencesOf(const OpenedFile& opened)
    {
        QStringList lines;
        for (const FileDifference& each : opened.report.differences.listed)
            lines << each.kindName() + u' ' + each.subject;
        return lines.join(u"; "_s);
    }

private slots:
    void init()
    {
        m_box.emplace();
        m_ontology.reset();
    }

    void bringsInWhatIsNewChangedAndGoneAsOneStep()
    {
        const QString project = open(firstVersion()).project;
        edit(0, u"PER 0 3, PER 8 12"_s);
        const std::vector<Json> before = exported();
        std::vector<Json> later{record(u"a"_s, u"Osk met Tave"_s, u"ORG 0 3"_s),
                                record(u"b"_s, u"In Ildra Bay"_s, u"LOC 3 12"_s),
                                record(u"d"_s, u"Osk"_s, u"PER 0 3"_s)};
        later[1].update({{"split", "test"}, {"source", "log"}});

        const OpenedFile asked = open(later);
        QVERIFY(asked.known && asked.report.declined && asked.project == project);
        QCOMPARE(differencesOf(asked), u"New d; Changed a; Changed b; Gone c"_s);
        QCOMPARE(asked.report.differences.listed[1].detail, u"− “Osk” PER, + “Osk” ORG"_s);
        QVERIFY(exported() == before);
        QVERIFY(open(later, OpenRequest::KeepProject).report.imported && exported() == before);

        for (int round = 0; round < 2; ++round) {
            QVERIFY(round == 0 ? open(later, OpenRequest::BringIn).report.imported : store::redo(*db()).has_value());
            QCOMPARE(gold(), u"a: ORG 0 3, PER 8 12; b: LOC 3 12; d: PER 0 3"_s);
            QCOMPARE(gold(LayerVersion::Original), u"a: ORG 0 3; b: LOC 3 12; d: PER 0 3"_s);
            QVERIFY(exported()[1]["split"] == "test" && exported()[1]["source"] == "log");
            QCOMPARE(store::countStates(*db(), 1).total(), 3);
            QVERIFY(open(later).report.imported);

            QVERIFY(store::undo(*db()));
            QVERIFY(exported() == before);
            QCOMPARE(gold(LayerVersion::Original), u"a: PER 0 3; b: LOC 3 8; c: PER 0 4"_s);
            QCOMPARE(labelNames(*db()), u"LOC PER"_s);
            QCOMPARE(differencesOf(open(later)), differencesOf(asked));
        }
        QVERIFY(store::undo(*db()));
        QCOMPARE(gold(), u"a: PER 0 3; b: LOC 3 8; c: PER 0 4"_s);
    }

    void theUsersEditsWinEachConflict()
    {
        open(firstVersion());
        edit(0, u"PER 0 7"_s);
        edit(1, u"PER 3 8"_s);
        edit(2, {});
        const std::vector<Json> later{record(u"a"_s, u"Osk met Tave"_s, u"LOC 0 3, PER 8 12"_s),
                                      record(u"b"_s, u"In Ildra Bay."_s, u"LOC 3 8"_s)};
        const OpenedFile opened = open(later, OpenRequest::BringIn);
        QCOMPARE(differencesOf(opened), u"Conflict b; Conflict a; Conflict c; Changed a"_s);
        QCOMPARE(opened.report.differences.listed[1].detail,
                 u"The project keeps “Osk met” PER. The file has “Osk” LOC."_s);
        QCOMPARE(gold(), u"a: PER 0 7, PER 8 12; b: PER 3 8; c: "_s);
        QVERIFY(exported()[1]["doc_text"] == "In Ildra Bay");
    }

    void anotherTextReplacesADocumentThatNobodyWorkedOn()
    {
        open(firstVersion());
        std::vector<Json> later = firstVersion();
        later[0] = record(u"a"_s, u"Then Osk met Tave"_s, u"PER 5 8"_s);
        QCOMPARE(differencesOf(open(later, OpenRequest::BringIn)), u"Changed a"_s);
        QCOMPARE(gold(), u"b: LOC 3 8; c: PER 0 4; a: PER 5 8"_s);
        later.push_back(record(u"d"_s, u"Osk"_s));
        QCOMPARE(differencesOf(open(later)), u"New d"_s);
        QVERIFY(store::undo(*db()));
        QCOMPARE(gold(), u"a: PER 0 3; b: LOC 3 8; c: PER 0 4"_s);
    }

    void recordsWithoutIdsPairByTheirText()
    {
        const Json repeated = record({}, u"Osk"_s, u"PER 0 3"_s);
        open({repeated, record({}, u"Ildra"_s), repeated});
        edit(1, u"PER 0 5"_s);
        QCOMPARE(differencesOf(open({record({}, u"Tave"_s), record({}, u"Ildra"_s), repeated}, OpenRequest::BringIn)),
                 u"New #4; Gone #3"_s);
        QCOMPARE(gold(), u": PER 0 3; : PER 0 5; : "_s);
    }

    void aDocumentInARoundOrBehindABadLineIsNeverGone()
    {
        open(firstVersion());
        std::vector<Json> later = firstVersion();
        later.pop_back();
        const QString damaged = m_box->write(u"gold.jsonl"_s, readBytes(m_box->writeLines(u"gold.jsonl"_s, later)) +
                                                                  "{\"doc_id\": \"c\", oops\n");
        QVERIFY(openPath(damaged).report.invalid == 1);
        QCOMPARE(differencesOf(openPath(damaged, OpenRequest::BringIn, true)), QString());

        Project project = Project::open(m_project);
        std::ignore = createRound(project, {1, u"round"_s, u"judge"_s, {u"A"_s, u"B"_s}}, m_progress);
        QCOMPARE(differencesOf(open(later, OpenRequest::BringIn)), u"Gone c"_s);
        QCOMPARE(project.dataset(1).size(), 3);
        QCOMPARE(project.annotation(1, 2).state, State::Untouched);
    }

    void aFileKeepsItsOwnNamesForTheLabels()
    {
        useOntology(R"({"labels": ["PER", "LOC"]})");
        open(firstVersion());
        changeLabel(*db(), u"PER"_s, [](Label& label) { label.name = u"PERSON"_s; });
        std::vector<Json> later = firstVersion();
        later.push_back(record(u"d"_s, u"Osk"_s, u"PER 0 3"_s));
        QCOMPARE(differencesOf(open(later, OpenRequest::BringIn)), u"New d"_s);
        QCOMPARE(gold(), u"a: PERSON 0 3; b: LOC 3 8; c: PERSON 0 4; d: PERSON 0 3"_s);
    }

    void anOntologyFileBringsOnlyItsOwnChanges()
    {
        useOntology(R"({"guidelines": "One.\nTwo.", "labels": ["PER", "LOC", "MISC"]})");
        open(firstVersion());
        addLabel(*db(), u"ORG"_s);
        changeLabel(*db(), u"PER"_s, [](Label& label) { label.definition = u"Mine"_s; });
        changeOntology(*db(), [](Ontology& ontology) { ontology.guidelines = u"One, with care.\nTwo."_s; });
        const auto now = [this] { return ontologyToJson(store::dataset(*db(), 1).ontology, OntologyForm::File); };
        const Json edited = now();
        QVERIFY(open(firstVersion()).report.imported && now() == edited);

        useOntology(
            R"({"guidelines": "One.\nTwo.\nThree.", "labels": [{"name": "PER", "definition": "Theirs", "key": "p"}, "DATE"]})");
        QCOMPARE(differencesOf(open(firstVersion())),
                 u"Conflict The definition of “PER”; New The label “DATE”; Changed The guidelines; "
                 "Changed The key of “PER”; Gone The label “LOC”; Gone The label “MISC”"_s);
        QVERIFY(now() == edited);
        open(firstVersion(), OpenRequest::BringIn);
        QCOMPARE(labelNames(*db()), u"PER DATE ORG LOC"_s);
        QVERIFY(now()["guidelines"] == "One, with care.\nTwo.\nThree." && now()["labels"][0]["definition"] == "Mine");
        QVERIFY(open(firstVersion()).report.imported);
        QVERIFY(store::undo(*db()));
        QCOMPARE(dumpJson(now()), dumpJson(edited));
    }

    void aFileLeadsToTheCopyThatWasCarriedOn()
    {
        const KnownProjects known(m_box->path(u"projects"_s));
        const QString first = open(firstVersion()).project;
        const QString mine = m_box->path(u"mine.spanbench"_s);
        saveCopy(Project::open(first), mine);
        QTest::qWait(5);
        known.carryOn(first, mine);
        known.remember(first);
        QCOMPARE(open(firstVersion()).project, mine);

        // Moved, and then changed.
        QVERIFY(QFile::rename(m_box->path(u"gold.jsonl"_s), m_box->path(u"moved.jsonl"_s)));
        QCOMPARE(openPath(m_box->path(u"moved.jsonl"_s)).project, mine);
        const OpenedFile changed = openPath(m_box->writeLines(u"moved.jsonl"_s, {firstVersion()[0]}));
        QVERIFY(changed.project == mine && changed.report.declined);

        const QString renamed = m_box->path(u"renamed.spanbench"_s);
        QTest::qWait(5);
        edit(0, {});
        QVERIFY(QFile::rename(mine, renamed));
        const OpenedFile fallen = open(firstVersion());
        QVERIFY(fallen.project == first && fallen.missingProject == mine);
        known.remember(renamed);
        QVERIFY(open(firstVersion()).project == renamed && open(firstVersion()).missingProject.isEmpty());

        const QString fresh = open({firstVersion()[1]}, OpenRequest::StartNewProject).project;
        QVERIFY(fresh != renamed && fresh != first);
        QCOMPARE(open({firstVersion()[1], firstVersion()[2]}).project, fresh);
    }

    void aProjectOfFormatOneIsFoundAndKeepsItsEdits()
    {
        QDir().mkpath(m_box->path(u"projects"_s));
        const QString project =
            m_box->write(u"projects/texts.0123456789ab.spanbench"_s,
                         readBytes(QStringLiteral(SPANBENCH_SOURCE "/tests/projects/team-1/judge.spanbench")));
        Database(project, false).run("UPDATE layers SET source = ? WHERE id = 1", m_box->path(u"texts.jsonl"_s));
        useOntology(R"({"labels": ["PER", "LOC", "ORG"]})");
        const OpenedFile opened =
            openPath(m_box->writeLines(u"texts.jsonl"_s, {{{"doc_id", "a"}, {"doc_text", "Osk met Tave at Ildra Bay"}},
                                                          {{"doc_id", "b"}, {"doc_text", "Tave left"}},
                                                          record(u"c"_s, u"Osk"_s, u"PER 0 3"_s)}),
                     OpenRequest::BringIn);
        QCOMPARE(opened.project, project);
        QCOMPARE(differencesOf(opened), u"New c"_s);
        QCOMPARE(labelNames(*db()), u"PERSON LOC WORK"_s);
        QCOMPARE(spansIn(*db(), u"texts"_s, 2), u"PERSON 0 3"_s);
        QCOMPARE(store::dataset(*db(), 1).ontology.guidelines, u"From the desk."_s);
    }
};

REGISTER_TEST(ChangedFileTest)
#include "ChangedFileTest.moc"
