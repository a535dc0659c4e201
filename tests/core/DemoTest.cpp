#include "core/project/Demo.h"
#include "core/project/DemoRuns.h"
#include "core/project/History.h"
#include "core/project/PromptResults.h"
#include "core/project/Rounds.h"
#include "core/project/RunRecords.h"
#include "core/project/Running.h"
#include "core/project/StoreAccess.h"
#include "core/runs/RunMethods.h"
#include "tests/support/Fixtures.h"

using namespace spanbench;
using namespace spanbench::test;

class DemoTest : public QObject {
    Q_OBJECT

    static constexpr DatasetId trials = 1;
    static constexpr DatasetId myths = 2;

    Sandbox m_box;
    Project m_project = Project::temporary();
    Progress m_progress;

private slots:
    void initTestCase()
    {
        QVERIFY(!isDemo(m_project));
        std::ignore = addDemo(m_project, m_progress);
        QVERIFY(isDemo(m_project));
    }

    void everyRunIsAnsweredAndSaysThatItIsRecorded()
    {
        const QList<ScoredRun> runs =
            scoreRuns(m_project, trials, m_progress) + scoreRuns(m_project, myths, m_progress);
        QCOMPARE(runs.size(), 6);
        for (const ScoredRun& each : runs) {
            const RunSettings& settings = each.run.plan.settings;
            QCOMPARE(each.totals.states[State::Finished], each.totals.states.total());
            VERIFY_CONTAINS(each.run.layer.name, u"recorded");
            VERIFY_CONTAINS(methodOf(settings).describe(settings, each.totals).first(), u"without sight of gold");
        }
        QCOMPARE(reportStages(m_project, runs.last().run, m_progress).size(), 5U);
    }

    void thePromptHasScoredVersionsAndNoModelToTryThemWith()
    {
        const PromptOverview overview = overviewPrompts(m_project, trials, m_progress);
        QCOMPARE(overview.versions.size(), 3);
        for (const PromptOverview::Version& version : overview.versions) {
            QCOMPARE(version.run.documents, 24);
            QVERIFY(version.run.f1 > overview.others.first().f1);
            QCOMPARE(version.otherModel, u"recorded"_s);
        }
        QCOMPARE(overview.testLooks.size(), 1);
        QVERIFY(!overview.inUse);
    }

    void aReplyServesOnlyThePromptThatItWasWrittenFor()
    {
        Project project = Project::temporary();
        std::ignore = addDemo(project, m_progress);
        m_box.write(u"other.replies.jsonl"_s, readBytes(u":/datasets/demo/trials.replies.jsonl"_s));
        m_box.write(u"other.runs.json"_s, R"({"prompts": [{"config": "zero-shot", "rules": ["Be brief."]}],
                                              "runs": [{"version": 1, "split": "dev", "name": "other"}]})");
        VERIFY_CONTAINS(
            errorOf([&] { addRecordedRuns(databaseOf(project), trials, m_box.path(u"other"_s), m_progress); }),
            u"no recorded reply");
        const auto ignore = [](const RunProgress&) {};
        const Written<Run> resumed =
            executeRun(project, project.layers(trials).last().id, RunOptions::Unanswered, {}, ignore, m_progress);
        VERIFY_CONTAINS(resumed.value.message, u"no model to ask");
    }

    void theCampaignIsInProgress()
    {
        const QList<Round> rounds = m_project.rounds(trials);
        QCOMPARE(rounds.size(), 2);
        QCOMPARE(m_project.countStates(m_project.goldLayer(trials).value_or(Layer()).id)[State::Finished], 48 + 6);
        QCOMPARE(m_project.countStates(rounds.last().members.last().layer)[State::Untouched], 3);
        QCOMPARE(planRound(m_project, nextBatch(m_project, trials), m_progress).documents.size(), 4U);
    }

    void itLeavesNothingToUndo() { QVERIFY(!undo(m_project, 0).value); }
};

REGISTER_TEST(DemoTest)
#include "DemoTest.moc"
