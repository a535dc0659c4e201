#include "core/project/SpanFixing.h"
#include "core/project/History.h"
#include "core/project/StoreAccess.h"
#include "core/store/ProjectFile.h"
#include "tests/support/Fixtures.h"
#include "tests/support/SampleRound.h"
#include "tests/support/TestRunner.h"

#include <QTest>

using namespace spanbench;
using namespace spanbench::test;

/// Listing a layer's spans by string, and changing many at once.
class SpanFixingTest : public QObject {
    Q_OBJECT

    void open(const std::vector<Json>& records, Structure structure = Structure::Nested)
    {
        m_project.emplace(Project::openOrCreate(m_box->path(u"p.spanbench"_s)));
        importInto(databaseOf(*m_project), m_box->writeLines(u"g.jsonl"_s, records), u"gold"_s);
        changeOntology(databaseOf(*m_project), [&](Ontology& each) { each.structure = structure; });
    }

    Ontology ontology() const { return m_project->dataset(1).ontology; }

    SpanListing listing(const QString& query, bool onlyMixed = false)
    {
        return listSpans(*m_project, {1, DocumentFilter::parse(query, ontology()), {}, onlyMixed}, m_progress);
    }

    /// Such as "Osk≠ PER2 -1": a mixed string, which is PER twice and has no span once.
    QString strings(const QString& query, bool onlyMixed = false)
    {
        QStringList all;
        for (const StringGroup& group : listing(query, onlyMixed).groups) {
            all << group.text + (group.mixed ? u"≠"_s : group.overlapsSpans ? u"~"_s : QString());
            for (const auto& [id, count] : group.labels)
                all.last() += u' ' + (id == noLabel ? u"-"_s : ontology().label(id).name) + QString::number(count);
        }
        return all.join(u", "_s);
    }

    QString fix(const std::vector<ListedSpan>& rows, const SpanFix& wanted)
    {
        return fixSpans(*m_project, 1, EditedBy::Corrector, rows, wanted, m_progress).description;
    }

    QString gold(DocumentIndex document) const { return listOf(m_project->annotation(1, document).spans, ontology()); }

    std::optional<Sandbox> m_box;
    std::optional<Project> m_project;
    Progress m_progress;

private slots:
    void init() { m_box.emplace(); }
    void cleanup() { m_project.reset(); }

    void groupsByStringAndFindsWhatIsMixed()
    {
        open({record(u"a"_s, u"Osk met Osk at Osk Bay"_s, u"PER 0 3, PER 8 11, LOC 15 22"_s),
              record(u"b"_s, u"Oskar, Osk and Tave"_s, u"LOC 7 10, PER 15 19"_s),
              record(u"c"_s, u"Tave, tave, 云霄洞"_s, u"LOC 12 15, PER 12 15"_s),
              {{"doc_id", "unread"}, {"doc_text", "Osk Bay 云霄洞"}}});
        QCOMPARE(strings({}), u"Osk≠ PER2 LOC1, 云霄洞 PER1 LOC1, Osk Bay LOC1, Tave PER1"_s);
        QCOMPARE(listing({}).rows.front().document, 1);
        QCOMPARE(strings({}, true), u"Osk≠ PER2 LOC1, Tave≠ PER1 -1"_s);
        QCOMPARE(strings(u"label:LOC"_s, true), u"Osk≠ PER2 LOC1"_s);
        QCOMPARE(strings(u"osk"_s), u"Osk≠ PER2 LOC1 -1, Osk Bay LOC1, Osk~ -1"_s);
        QCOMPARE(strings(u"\"osk bay\""_s), u"Osk Bay LOC1 -1"_s);
        QCOMPARE(strings(u"osk label:PER"_s), u"Osk PER2"_s);
        QCOMPARE(strings(u"/[Tt]ave/"_s), u"Tave≠ PER1 -1, tave -1"_s);
    }

    void movesToANewLabelInOneStep()
    {
        Json noted = record(u"a"_s, u"Osk met Tave"_s, u"PER 0 3, PER 8 12"_s);
        noted["annotations"][0]["note"] = "a god?";
        open({noted, record(u"b"_s, u"Osk left"_s)});
        const std::vector<ListedSpan> rows = listing(u"Osk"_s).rows;
        fix(rows, {SpanFix::GiveLabel, u"GOD"_s});
        QCOMPARE(gold(0) + u'/' + gold(1), u"GOD 0 3, PER 8 12/GOD 0 3"_s);
        QCOMPARE(listing(u"note:god label:GOD"_s).remarks.value(1), u"“a god?”"_s);
        VERIFY_CONTAINS(errorOf([&] { fix(rows, {SpanFix::Remove}); }), u"changed in the meantime");
        VERIFY_CONTAINS(errorOf([&] { fix(listing(u"Osk"_s).rows, {SpanFix::GiveLabel, u"GOD"_s}); }), u"nothing");
        std::ignore = undo(*m_project);
        QCOMPARE(gold(0) + u'/' + gold(1), u"PER 0 3, PER 8 12/"_s);
        QVERIFY(!ontology().find(u"GOD"_s));
    }

    void trimsAndSaysWhatItSkipped()
    {
        open({record(u"a"_s, u"the Osk Bay , Tave."_s, u"LOC 0 12, PER 14 19"_s)});
        fix(listing({}).rows, {SpanFix::TrimSpace});
        QCOMPARE(gold(0), u"LOC 0 11, PER 14 19"_s);
        fix(listing({}).rows, {SpanFix::TrimEnd, {}, Granularity::Character});
        QCOMPARE(gold(0), u"LOC 0 10, PER 14 18"_s);
        VERIFY_CONTAINS(fix(listing({}).rows, {SpanFix::TrimStart}), u"nothing would be left");
        QCOMPARE(gold(0), u"LOC 4 10, PER 14 18"_s);
        fix(listing(u"label:LOC"_s).rows, {SpanFix::Remove});
        QCOMPARE(gold(0), u"PER 14 18"_s);
    }

    void aFlatOntologyGetsNoOverlaps()
    {
        open({record(u"a"_s, u"Osk Bay, Osk Sound"_s, u"LOC 0 7"_s)}, Structure::Flat);
        VERIFY_CONTAINS(fix(listing(u"Osk \"Osk Sound\""_s).rows, {SpanFix::GiveLabel, u"LOC"_s}), u"may not overlap");
        QCOMPARE(gold(0), u"LOC 0 7, LOC 9 18"_s);
    }

    void wholeDocumentsAreLabelledWhole()
    {
        open({record(u"a"_s, u"so glad"_s, u"joy 0 7"_s), record(u"b"_s, u"glad too"_s)}, Structure::WholeDocument);
        fix(listing(u"glad"_s).rows, {SpanFix::GiveLabel, u"relief"_s});
        QCOMPARE(gold(0) + u'/' + gold(1), u"relief 0 7/relief 0 8"_s);
        VERIFY_CONTAINS(errorOf([&] { fix(listing({}).rows, {SpanFix::TrimEnd}); }), u"no edges");
    }

    void aRoundsRulesHold()
    {
        SampleRound sample(*m_box);
        for (const int person : {0, 1, 2})
            annotate(sample.db(), person, 1, u"PER 0 4"_s);
        sample.db().run("UPDATE round_documents SET shared = x'' WHERE key = ?", store::rowKey(sample.round().id, 1));
        Project project = Project::open(sample.db().path());
        const LayerId own = sample.round().members[0].layer;
        const auto rows = listSpans(project, {own, {.words = {u"Tave"_s}}}, m_progress).rows;
        const auto labelAs = [&](EditedBy editor) {
            return fixSpans(project, own, editor, rows, {SpanFix::GiveLabel, u"LOC"_s}, m_progress).description;
        };
        VERIFY_CONTAINS(errorOf([&] { labelAs(EditedBy::Corrector); }), u"only in Annotate");
        VERIFY_CONTAINS(labelAs(EditedBy::ItsAnnotator), u"the judge has shared");
        QCOMPARE(spansIn(sample.db(), u"A"_s, 0) + u'/' + spansIn(sample.db(), u"A"_s, 1), u"LOC 8 12/PER 0 4"_s);
    }
};

REGISTER_TEST(SpanFixingTest)
#include "SpanFixingTest.moc"
