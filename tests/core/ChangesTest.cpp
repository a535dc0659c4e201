#include "core/project/Changes.h"
#include "core/project/Analysing.h"
#include "core/project/DatasetEditing.h"
#include "core/project/EditableDocument.h"
#include "core/project/Exporting.h"
#include "core/project/History.h"
#include "core/project/Importing.h"
#include "core/project/Running.h"
#include "core/project/SpanEditing.h"
#include "core/project/StoreAccess.h"
#include "core/runs/method/Run.h"
#include "core/store/Annotations.h"
#include "tests/support/Fixtures.h"
#include "tests/support/SampleRound.h"
#include "tests/support/TestRunner.h"

#include <QTest>

using namespace spanbench;
using namespace spanbench::test;

/// What the use cases return, and the kinds of their errors.
class ChangesTest : public QObject {
    Q_OBJECT

    static Project withGold(const Sandbox& box)
    {
        Project project = Project::openOrCreate(box.path(u"p.spanbench"_s));
        importInto(databaseOf(project),
                   box.writeLines(u"g.jsonl"_s, {record(u"a"_s, u"Osk met Tave"_s, u"LOC 0 3, PER 8 12"_s)}),
                   u"gold"_s);
        return project;
    }

    static SpanEdit labelling(const Project& project, const EditableDocument& editable, Range range,
                              const QString& name)
    {
        return planNamedLabel(project, editable, Selection::ofText(editable, range), name, false);
    }

    static std::optional<Error::Kind> kindOf(const std::function<void()>& work)
    {
        const auto result = attempt(work);
        return result ? std::nullopt : std::optional(result.failure().kind());
    }

private slots:
    void anEditSpellsOutItsSpansAndNothingElse()
    {
        const Sandbox box;
        Project project = withGold(box);
        EditableDocument editable = editableLayer(project, 1, 0, EditedBy::Corrector);
        const Changes changes = saveSpanEdit(project, editable, labelling(project, editable, {4, 7}, u"PER"_s));
        const Ontology ontology = project.dataset(1).ontology;
        QCOMPARE(listOf(changes.spans.at(0).added, ontology), u"PER 4 7"_s);
        QVERIFY(changes.touches(1, 0) && !changes.touches(1, 1));
        QVERIFY(changes.rewrittenLayers.isEmpty() && changes.ontologies.isEmpty() && changes.layers.isEmpty());

        // A view that holds the document needs no file for it.
        store::putAnnotation(databaseOf(project), 1, 0, {State::Finished});
        QVERIFY(catchUp(editable, project, changes));
        QCOMPARE(listOf(editable.annotation.spans, ontology), u"LOC 0 3, PER 4 7, PER 8 12"_s);
    }

    void aViewFollowsUndoAcrossMergedLabels()
    {
        const Sandbox box;
        Project project = withGold(box);
        EditableDocument editable = editableLayer(project, 1, 0, EditedBy::Corrector);
        const auto follow = [&](const Changes& changes) {
            catchUp(editable, project, changes);
            return listOf(editable.annotation.spans, project.dataset(1).ontology);
        };
        const Ontology before = project.dataset(1).ontology;
        QCOMPARE(follow(retireLabel(project, 1, *before.find(u"LOC"_s), *before.find(u"PER"_s))),
                 u"PER 0 3, PER 8 12"_s);
        const SpanEdit removal =
            planRemoval(editable, project.dataset(1).ontology, {}, editable.annotation.spans.front());
        QCOMPARE(follow(saveSpanEdit(project, editable, removal)), u"PER 8 12"_s);
        QCOMPARE(follow(undo(project).changes), u"PER 0 3, PER 8 12"_s);
        QCOMPARE(follow(undo(project).changes), u"LOC 0 3, PER 8 12"_s);
    }

    void manyDocumentsCountAsARewrite()
    {
        Changes changes;
        changes.addDocuments(1, std::vector<DocumentIndex>(500));
        QVERIFY(changes.rewrittenLayers.isEmpty() && !changes.touches(1, 7));
        changes.addDocuments(1, {3});
        QVERIFY(changes.documents.isEmpty() && changes.touches(1, 7));
    }

    void onlyItsAnnotatorEditsALayerInARound()
    {
        const Sandbox box;
        const SampleRound team(box);
        Project project = Project::open(team.db().path());
        const LayerId layer = team.round().members[0].layer;
        const EditableDocument foreign = editableLayer(project, layer, 0, EditedBy::Corrector);
        QVERIFY(kindOf([&] { labelling(project, foreign, {0, 3}, u"PER"_s); }) == Error::Refused);
        const EditableDocument own = editableLayer(project, layer, 0, EditedBy::ItsAnnotator);
        QVERIFY(saveSpanEdit(project, own, labelling(project, own, {0, 3}, u"PER"_s)).touches(layer, 0));
        QCOMPARE(listOf(project.annotation(layer, 0).spans, team.ontology()), u"PER 0 3"_s);
    }

    void errorsHaveTheirKind()
    {
        const Sandbox box;
        Project project = withGold(box);
        const EditableDocument stale = editableLayer(project, 1, 0, EditedBy::Corrector);
        const SpanEdit edit = labelling(project, stale, {0, 3}, u"PER"_s);
        std::ignore = saveSpanEdit(project, stale, edit);
        QVERIFY(kindOf([&] { std::ignore = saveSpanEdit(project, stale, edit); }) == Error::Conflict);

        Progress progress;
        QVERIFY(kindOf([&] {
                    std::ignore = importLayer(project, {box.path(u"none.jsonl"_s), u"d"_s, u"l"_s}, progress);
                }) == Error::BadInput);
        QVERIFY(kindOf([&] { exportLayer(project, {1, box.path(u"no/folder.jsonl"_s)}, progress); }) == Error::Storage);
        progress.cancel();
        QVERIFY(kindOf([&] { computeScoreboard(project, 1, 0, progress); }) == Error::Cancelled);
    }

    void aQueueWaitsAfterAPauseAndEndsWithACancel()
    {
        RunQueue queue({4, 5, 6});
        QCOMPARE(queue.next(), 4);
        QCOMPARE(queue.next(RunEnding::Paused), 0);
        QCOMPARE(queue.next(RunEnding::Finished), 5);
        QCOMPARE(queue.next(RunEnding::Cancelled), 0);
        QCOMPARE(queue.waitingCount(), 0);
    }
};

REGISTER_TEST(ChangesTest)
#include "ChangesTest.moc"
