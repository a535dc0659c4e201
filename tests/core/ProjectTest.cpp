#include "core/analysis/Scoreboard.h"
#include "core/analysis/Splits.h"
#include "core/project/StoreAccess.h"
#include "core/review/DocumentReview.h"
#include "core/store/Annotations.h"
#include "core/store/Backups.h"
#include "core/store/Catalog.h"
#include "core/store/Documents.h"
#include "core/store/Edits.h"
#include "tests/support/Fixtures.h"
#include "tests/support/SampleRound.h"

using namespace spanbench;
using namespace spanbench::test;

class ProjectTest : public QObject {
    Q_OBJECT

    Change plan(const QString& removed, const QString& added, DocumentIndex index = 0)
    {
        return planChange(store::layer(*m_db, 1), m_ontology, store::document(*m_db, 1, index),
                          store::annotation(*m_db, 1, index), spansOf(removed, m_ontology), spansOf(added, m_ontology));
    }

    void edit(const QString& removed, const QString& added)
    {
        store::commitEdit(*m_db, {added, {plan(removed, added)}}, u"tester"_s);
    }
    QString gold() { return listOf(store::annotation(*m_db, 1, 0).spans, m_ontology); }

    /// Each document's split, and after "<" the one that it was imported with, if that is kept.
    QString splits()
    {
        Query row =
            m_db->query("SELECT group_concat(split || coalesce('<' || imported_split, ''), ' ') FROM documents");
        return row.next() ? row.text(0) : QString();
    }

    /// Adds a span, such as "NEW 8 12", and the label that it needs, in one edit.
    static Edit labelling(const SampleRound& team, int member, const QString& span)
    {
        const Round round = team.round();
        const LayerId layer = round.members[member].layer;
        Ontology after = team.ontology();
        const Change change{layer,        0,  store::annotation(team.db(), layer, 0).state,
                            State::Draft, {}, spansOf(span, after)};
        return {span, {change}, {}, OntologyChange{round.dataset, team.ontology(), after}};
    }

    static QString spansBy(const SampleRound& team, int member)
    {
        return listOf(store::annotation(team.db(), team.round().members[member].layer, 0).spans, team.ontology());
    }

    static QString labelsOf(const SampleRound& team)
    {
        const Ontology ontology = team.ontology();
        QStringList names;
        for (const Label& label : ontology.labels())
            names << label.name;
        return names.join(u' ');
    }

    void reopen()
    {
        m_db.reset();
        m_db = store::openProject(m_path);
    }

    std::optional<Sandbox> m_box;
    QString m_path;
    std::unique_ptr<Database> m_db;
    Ontology m_ontology;

private slots:
    void init()
    {
        m_db.reset();
        m_path = m_box.emplace().path(u"p.spanbench"_s);
        m_db = store::openProject(m_path, store::OpenMode::CreateIfMissing);
        importInto(
            *m_db,
            m_box->writeLines(u"g"_s, {record({}, u"Osk met Ildra"_s, u"PER 0 3"_s), {{"doc_text", "untouched"}}}),
            u"gold"_s);
        m_ontology = store::dataset(*m_db, 1).ontology;
    }

    void undoAndRedoSurviveARestart()
    {
        edit({}, u"PER 8 13"_s);
        edit(u"PER 0 3"_s, u"PER 0 7"_s);
        QVERIFY(store::undo(*m_db));
        reopen();
        QCOMPARE(gold(), u"PER 0 3, PER 8 13"_s);
        QVERIFY(store::redo(*m_db));
        QCOMPARE(gold(), u"PER 0 7, PER 8 13"_s);
        QCOMPARE(listOf(store::original(*m_db, 1, 0)->spans, m_ontology), u"PER 0 3"_s);
        reopen();
        QVERIFY(store::undo(*m_db) && store::undo(*m_db) && !store::undo(*m_db));
        QCOMPARE(gold(), u"PER 0 3"_s);
        QVERIFY(!store::original(*m_db, 1, 0));
        edit({}, u"PER 4 7"_s);
        QVERIFY(!store::redo(*m_db));
    }

    void splitsAreUndoneExactly()
    {
        m_db->run("UPDATE documents SET split = 'own' WHERE text = 'untouched'");
        QVERIFY(planSplitRestore(*m_db, 1).isEmpty());
        const Edit first = planSplitEdit(*m_db, 1, {{{{0}, {}, {1}}}});
        store::commitEdit(*m_db, first, {});
        store::commitEdit(*m_db, planSplitEdit(*m_db, 1, {{{{}, {1}, {}}}}), {});
        VERIFY_CONTAINS(errorOf([&] { store::commitEdit(*m_db, first, {}); }), u"changed elsewhere");
        store::commitEdit(*m_db, planSplitRestore(*m_db, 1), {});

        const QStringList stages{u" own"_s, u"train< test<own"_s, u"train< dev<own"_s, u" own"_s};
        QCOMPARE(splits(), stages[3]);
        for (const int stage : {2, 1, 0}) {
            reopen();
            QCOMPARE(store::undo(*m_db).value().splits.value().dataset, 1);
            QCOMPARE(splits(), stages[stage]);
        }
        QVERIFY(!store::undo(*m_db));
        for (const int stage : {1, 2, 3}) {
            reopen();
            QVERIFY(store::redo(*m_db));
            QCOMPARE(splits(), stages[stage]);
        }
    }

    void aNewLabelGoesAndComesWithItsSpan()
    {
        SampleRound team(*m_box);
        const LayerId own = team.round().members[0].layer;
        const Edit rival = labelling(team, 1, u"OTHER 0 3"_s);
        store::commitEdit(team.db(), labelling(team, 0, u"NEW 8 12"_s), {});
        VERIFY_CONTAINS(errorOf([&] { store::commitEdit(team.db(), rival, {}); }), u"changed elsewhere");
        QCOMPARE(spansBy(team, 1), QString());

        team.changeOntology([](Ontology& ontology) { ontology.guidelines = u"later"_s; });
        QVERIFY(store::undo(team.db(), own));
        QCOMPARE(labelsOf(team), u"PER LOC ORG"_s);
        QCOMPARE(spansBy(team, 0), QString());
        QCOMPARE(team.ontology().guidelines, u"later"_s);

        QVERIFY(store::undo(team.db()));
        QCOMPARE(labelsOf(team), u"PER LOC ORG"_s);
        QVERIFY(store::redo(team.db(), own) && store::redo(team.db()));
        QCOMPARE(labelsOf(team), u"PER LOC ORG NEW"_s);
        QCOMPARE(spansBy(team, 0), u"NEW 8 12"_s);
        QCOMPARE(team.ontology().guidelines, u"later"_s);
    }

    void undoKeepsANewLabelThatAnotherUses()
    {
        SampleRound team(*m_box);
        const Round round = team.round();
        store::commitEdit(team.db(), labelling(team, 0, u"NEW 8 12"_s), {});
        annotate(team.db(), 1, 0, u"NEW 0 3"_s);
        QVERIFY(store::undo(team.db(), round.members[0].layer));
        QCOMPARE(spansBy(team, 0), QString());
        QCOMPARE(spansBy(team, 1), u"NEW 0 3"_s);

        QVERIFY(store::redo(team.db(), round.members[0].layer) && store::undo(team.db(), round.members[1].layer));
        QVERIFY(store::undo(team.db(), round.members[0].layer) && store::redo(team.db(), round.members[1].layer));
        QCOMPARE(spansBy(team, 1), u"NEW 0 3"_s);
    }

    void undoKeepsANewLabelThatARulingUses()
    {
        SampleRound team(*m_box);
        store::commitEdit(team.db(), labelling(team, 0, u"NEW 8 12"_s), {});
        team.decide(0, [](DocumentReview& review) { review.decisions.added = {{0, 3, 3}}; });
        QVERIFY(store::undo(team.db(), team.round().members[0].layer));
        QCOMPARE(listOf(team.review().verdict(), team.ontology()), u"NEW 0 3"_s);
    }

    void redoJoinsALabelThatTookTheName()
    {
        SampleRound team(*m_box);
        const Round round = team.round();
        store::commitEdit(team.db(), labelling(team, 0, u"NEW 8 12"_s), {});
        QVERIFY(store::undo(team.db(), round.members[0].layer));
        store::commitEdit(team.db(), labelling(team, 1, u"NEW 0 3"_s), {});
        QVERIFY(store::redo(team.db(), round.members[0].layer) && store::undo(team.db(), round.members[1].layer));
        QCOMPARE(labelsOf(team), u"PER LOC ORG NEW"_s);
        QCOMPARE(spansBy(team, 0), u"NEW 8 12"_s);
    }

    void redoDoesNotBringBackALabelThatWasRemoved()
    {
        SampleRound team(*m_box);
        const LayerId own = team.round().members[0].layer;
        store::commitEdit(team.db(), labelling(team, 0, u"NEW 8 12"_s), {});
        team.changeOntology([](Ontology& ontology) { ontology.retire(3); });
        QVERIFY(store::undo(team.db(), own));
        VERIFY_CONTAINS(errorOf([&] { store::redo(team.db(), own); }), u"“NEW” has been removed");
        QCOMPARE(labelsOf(team), u"PER LOC ORG"_s);
    }

    void aSpanWithANewLabelIsUndoneAfterTheOntologyWasReplaced()
    {
        SampleRound team(*m_box);
        store::commitEdit(team.db(), labelling(team, 0, u"NEW 8 12"_s), {});
        team.changeOntology([](Ontology& ontology) { ontology = ontology.replacedBy(Ontology({u"NEW"_s, u"PER"_s})); });
        QVERIFY(store::undo(team.db(), team.round().members[0].layer));
        QCOMPARE(spansBy(team, 0), QString());
        QCOMPARE(labelsOf(team), u"PER"_s);
        QVERIFY(store::redo(team.db(), team.round().members[0].layer));
        QCOMPARE(spansBy(team, 0), u"NEW 8 12"_s);
    }

    void aFailedEditChangesNothing()
    {
        const Change stale = plan(u"PER 0 3"_s, {});
        edit(u"PER 0 3"_s, u"PER 0 7"_s);
        VERIFY_CONTAINS(errorOf([&] {
                            store::commitEdit(*m_db, {u"two"_s, {plan({}, u"PER 8 13"_s), stale}}, {});
                        }),
                        u"changed elsewhere");
        QCOMPARE(gold(), u"PER 0 7"_s);
        QCOMPARE(m_db->scalar("SELECT count(*) FROM edits"), 1);
    }

    void theOntologyDecidesWhatIsAllowed()
    {
        QCOMPARE(plan({}, u"PER 0 7"_s).added.size(), 1U);
        QCOMPARE(plan({}, u"PER 0 2"_s, 1).after, State::Draft);
        m_ontology.structure = Structure::Flat;
        VERIFY_CONTAINS(errorOf([&] { plan({}, u"PER 2 7"_s); }), u"would overlap “Osk” (PER)");
        QCOMPARE(errorOf([&] { plan(u"PER 0 3"_s, u"PER 2 7"_s); }), QString());
        m_ontology.structure = Structure::WholeDocument;
        QCOMPARE(listOf(plan({}, u"PER 2 7"_s).added, m_ontology), u"PER 0 13"_s);
    }

    void migratesWholeOrNotAtAll()
    {
        edit({}, u"PER 8 13"_s);
        m_db.reset();
        auto scripts = store::migrations();
        scripts.emplace_back("CREATE TABLE later (x); SELECT no_such_function()");
        QVERIFY(!errorOf([&] { store::openProject(m_path, store::OpenMode::Existing, scripts); }).isEmpty());
        reopen();
        QCOMPARE(m_db->scalar("SELECT count(*) FROM sqlite_schema WHERE name = 'later'"), 0);

        scripts.back() = "CREATE TABLE later (x)";
        m_db = store::openProject(m_path, store::OpenMode::Existing, scripts);
        QCOMPARE(gold(), u"PER 0 3, PER 8 13"_s);
        VERIFY_CONTAINS(errorOf([&] { store::openProject(m_path); }), u"newer Spanbench");
        m_db = store::openProject(store::restoreBackup(m_path, store::backups(m_path).at(0)));
        QCOMPARE(gold(), u"PER 0 3, PER 8 13"_s);
    }

    void leavesOtherFilesAlone()
    {
        const QString foreign = m_box->path(u"foreign.spanbench"_s);
        Database(foreign, true).runScript("CREATE TABLE theirs (x)");
        for (const QString& path : {foreign, m_box->path(u"g"_s)}) {
            const QByteArray before = readBytes(path);
            VERIFY_CONTAINS(errorOf([&] { store::openProject(path, store::OpenMode::CreateIfMissing); }),
                            u"not a Spanbench project");
            QCOMPARE(readBytes(path), before);
        }
    }

    void storedSpansKeepTheirBytes()
    {
        const SpanList spans{{3, 200, 1}, {3, 5, 40, 0.0, "\"a\":1"}};
        const QByteArray bytes = store::encodeSpans(spans);
        QCOMPARE(bytes.toHex(), "0203c501040002a30100052261223a31");
        QCOMPARE(store::decodeSpans(viewOf(bytes)).back().extra, spans.back().extra);
        for (int size = 1; size < bytes.size(); ++size)
            VERIFY_CONTAINS(errorOf([&] { store::decodeSpans(viewOf(bytes.left(size))); }), u"damaged");
    }
};

REGISTER_TEST(ProjectTest)
#include "ProjectTest.moc"
