#include "core/learning/Lessons.h"
#include "core/project/DatasetEditing.h"
#include "core/project/DocumentEditing.h"
#include "core/project/History.h"
#include "core/project/Judging.h"
#include "core/project/Rounds.h"
#include "core/project/StoreAccess.h"
#include "core/project/Suggesting.h"
#include "tests/support/SampleRound.h"
#include "tests/support/Stories.h"
#include "tests/support/TestRunner.h"

#include <QTest>

using namespace spanbench;
using namespace spanbench::test;

/// How the suggestions follow a project.
class SuggestionEngineTest : public QObject {
    Q_OBJECT

    static constexpr LayerId own = 1;

    void open(const std::vector<Json>& records)
    {
        m_project.emplace(Project::openOrCreate(m_box->path(u"p.spanbench"_s)));
        importInto(databaseOf(*m_project), m_box->writeLines(u"g.jsonl"_s, records), u"gold"_s);
        changeOntology(databaseOf(*m_project), [](Ontology& each) {
            each.findOrAdd(u"PER"_s);
            each.findOrAdd(u"LOC"_s);
        });
        m_engine.emplace(own, SuggestionSource{true});
    }

    Ontology ontology() const { return m_project->dataset(1).ontology; }

    SpanList spans(const QString& list) const
    {
        Ontology labels = ontology();
        return spansOf(list, labels);
    }

    void edit(DocumentIndex document, const QString& list, State state = State::Finished)
    {
        const Annotation now = m_project->annotation(own, document);
        follow(commitEdit(*m_project, {u"edit"_s, {{own, document, now.state, state, now.spans, spans(list)}}}));
    }

    void follow(const Changes& changes) { m_engine->follow(*m_project, changes); }

    void study()
    {
        Progress progress;
        while (m_engine->study(*m_project, progress)) {
        }
    }

    std::vector<Suggestion> suggestions(DocumentIndex document)
    {
        return m_engine->suggest(*m_project, document, m_project->document(1, document).text.whole());
    }

    QString suggested(DocumentIndex document) { return listOf(learning::spansOf(suggestions(document)), ontology()); }

    std::optional<Sandbox> m_box;
    std::optional<Project> m_project;
    std::optional<SuggestionEngine> m_engine;

private slots:
    void init() { m_box.emplace(); }
    void cleanup() { m_project.reset(); }

    void finishingOneByOneIsTheReplay()
    {
        const auto gold = stories(12);
        const auto replayed =
            readLines(outputOf({u"suggest"_s, m_box->writeLines(u"all.jsonl"_s, gold), u"--replay=documents"_s},
                               m_box->path(u"o.jsonl"_s)));
        open(annotatedUpTo(gold, 0));
        for (int i = 0; i < std::ssize(gold); ++i) {
            study();
            suggestions(std::min(i + 1, 11));
            QCOMPARE(suggested(i), listOf(replayed.at(i)));
            if (const auto given = suggestions(i); !given.empty())
                QCOMPARE(*given.front().span.confidence, replayed[i]["annotations"][0]["confidence"].get<double>());
            edit(i, listOf(gold[i]));
        }
        QCOMPARE(listOf(replayed.back()), listOf(gold.back()));
    }

    void studiesWhatTheLayerHoldsAndFollowsTheLabels()
    {
        open(annotatedUpTo(stories(11), 10));
        QCOMPARE(suggested(10), QString());
        study();
        QCOMPARE(suggested(10), u"PER 5 11, LOC 20 26"_s);
        QVERIFY(originOf(suggestions(10).front().span) == SpanOrigin{true});

        follow(retireLabel(*m_project, 1, *ontology().find(u"LOC"_s), *ontology().find(u"PER"_s)));
        study();
        QCOMPARE(suggested(10), u"PER 5 11, PER 20 26"_s);
        follow(undo(*m_project).changes);
        follow(retireLabel(*m_project, 1, *ontology().find(u"PER"_s), noLabel));
        study();
        QCOMPARE(suggested(10), u"LOC 20 26"_s);
    }

    void learnsOnlyWhatIsFinishedAndCounts()
    {
        open(annotatedUpTo({record(u"a"_s, u"Then Osk left."_s), record(u"b"_s, u"Then Osk left!"_s)}, 0));
        edit(0, u"PER 5 8"_s, State::Draft);
        study();
        QCOMPARE(suggested(1), QString());
        edit(0, u"PER 5 8"_s);
        QCOMPARE(suggested(1), u"PER 5 8"_s);
        follow(toggleExcluded(*m_project, 1, 0));
        QCOMPARE(suggested(1), QString());
        follow(undo(*m_project).changes);
        study();
        QCOMPARE(suggested(1), u"PER 5 8"_s);
        edit(0, u"LOC 5 8"_s);
        QCOMPARE(suggested(1), u"LOC 5 8"_s);
        follow(undo(*m_project).changes);
        QCOMPARE(suggested(1), u"PER 5 8"_s);
        follow(undo(*m_project).changes);
        QCOMPARE(suggested(1), QString());
    }

    void learnsFromWhatWasPassedInALongDocument()
    {
        open(annotatedUpTo({record(u"a"_s, u"Then Osk left. "_s.repeated(20'000))}, 0));
        const auto inSight = [&] {
            return listOf(learning::spansOf(m_engine->suggest(*m_project, 0, {150'002, 150'004})), ontology());
        };
        edit(0, u"PER 5 8"_s, State::Draft);
        m_engine->pass(*m_project, 0, 10, spans(u"PER 5 8"_s));
        QCOMPARE(inSight(), QString());
        m_engine->pass(*m_project, 0, 20, spans(u"PER 5 8"_s));
        QCOMPARE(inSight(), u"PER 150005 150008"_s);
        m_engine->pass(*m_project, 0, 0, spans(u"PER 5 8"_s));
        QCOMPARE(inSight(), QString());
        m_engine->pass(*m_project, 0, 20, spans(u"PER 5 8"_s));
        follow(undo(*m_project).changes);
        QCOMPARE(inSight(), QString());
    }

    void givesALayersSpansUntilItIsRemoved()
    {
        open(annotatedUpTo(stories(2), 0));
        const LayerId run =
            importInto(databaseOf(*m_project), m_box->writeLines(u"r.jsonl"_s, stories(2, true)), u"run 2"_s).layer;
        for (const bool learns : {false, true}) {
            m_engine.emplace(own, SuggestionSource{learns, {run}});
            study();
            QCOMPARE(suggested(1), u"PER 5 11, LOC 17 26"_s);
            QCOMPARE(suggestions(1).front().reason, u"“run 2” says PER."_s);
            QVERIFY((originOf(suggestions(1).front().span) == SpanOrigin{learns, {u"run 2"_s}}));
        }
        follow(removeLayer(*m_project, run));
        QCOMPARE(suggested(1), QString());
    }

    void inARoundItLearnsFromTheJudgeAndNoOtherMember()
    {
        SampleRound sample(*m_box);
        const Round round = sample.round();
        annotate(sample.db(), 1, 0, u"PER 8 12"_s);
        annotate(sample.db(), 2, 0, u"PER 8 12"_s);
        annotate(sample.db(), 0, 0, {});
        m_project.emplace(Project::open(m_box->path(u"judge.spanbench"_s)));
        m_engine.emplace(round.members[0].layer, SuggestionSource{true, {round.members[1].layer}});
        study();
        QCOMPARE(suggested(0), QString());

        Progress progress;
        std::ignore = ruleByMajority(*m_project, round, progress);
        follow(shareVerdicts(*m_project, round.id, progress).changes);
        QCOMPARE(suggested(0), u"PER 8 12"_s);
    }
};

REGISTER_TEST(SuggestionEngineTest)
#include "SuggestionEngineTest.moc"
