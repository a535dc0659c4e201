#include "tests/support/Stories.h"
#include "tests/support/TestRunner.h"
#include "tests/ui/WindowDriver.h"

#include <QListWidget>

using namespace spanbench;
using namespace spanbench::test;

/// The learner as a run method, and as a witness against gold.
class LearnerWindowTest : public QObject {
    Q_OBJECT

private slots:
    void theLearnerMendsARun()
    {
        const Sandbox box;
        WindowDriver user({box.writeLines(u"gold.jsonl"_s, splitAt(stories(50), 45)),
                           box.writeLines(u"gpt.jsonl"_s, stories(50, true))});
        TRY_SHOWS(user, "exactF1", u"50.0");
        user.waitForDialogs();
        user.press("Ctrl+R");
        user.choose("configuration", u"Learner"_s);
        user.choose("split", u"The 5 of split “test”"_s);
        TRY_SHOWS(user, "runSummary", u"learns from 45 documents");
        user.find<QListWidget>("runsToRead")->setFocus();
        user.press("Space");
        TRY_SHOWS(user, "preview", u"It reads “gpt”.");
        user.click("start");
        TRY_SHOWS(user, "exactF1", u"100.0");
    }

    void doubtsComeWithoutAnyRun()
    {
        const Sandbox box;
        auto records = stories(60);
        records[7]["annotations"][1]["label"] = "PER";
        WindowDriver user({box.writeLines(u"gold.jsonl"_s, records)});
        user.waitForDocument(u"d0"_s);
        user.press("Ctrl+6 Alt+7");
        TRY_SHOWS(user, "doubtSummary", u"1 place ");
        VERIFY_CONTAINS(user.rows("concordance").first(), u"PER → LOC");
        TRY_SHOWS(user, "doubtReasons", u"The learner");
        user.press("A");
        TRY_SHOWS(user, "doubtSummary", u"No doubts");
    }
};

REGISTER_TEST(LearnerWindowTest)
#include "LearnerWindowTest.moc"
