#include "core/model/ProjectSuffix.h"
#include "core/project/Importing.h"
#include "tests/support/Fixtures.h"
#include "tests/ui/WindowDriver.h"
#include "ui/workspaces/annotate/SuggestionFeed.h"

#include <QTextEdit>

using namespace spanbench;
using namespace spanbench::test;

class DemoWindowTest : public QObject {
    Q_OBJECT

    static void openDemo(WindowDriver& user)
    {
        user.click("file.demo");
        WindowDriver::waitFor([&] { return user.text("scored").contains(u"24 scored"); }, "the demo", 60'000);
    }

    std::optional<Sandbox> m_box;

private slots:
    void init() { m_box.emplace(); }

    void opensOnGoldBesideAModelsSpans()
    {
        WindowDriver user;
        openDemo(user);
        QCOMPARE(user.text("referenceLayer"), u"gold (model-labelled)"_s);
        QCOMPARE(user.text("predictionLayer"), u"v1 (recorded)"_s);
        TRY_SHOWS(user, "documentTitle", u"trial-");
        QCOMPARE(user.text("asImported"), QString());
        const QString before = user.text("exactF1");
        user.press("N A");
        QTRY_VERIFY(user.text("exactF1").toDouble() > before.toDouble());
        user.press("R");
        TRY_SHOWS(user, "replyFacts", u"without sight of gold");
        user.press("Esc");
        user.waitForDialogs();
        user.choose("datasets", u"Myths"_s);
        TRY_SHOWS(user, "scored", u"32 scored");
        QCOMPARE(user.text("predictionLayer"), u"agents (recorded)"_s);
    }

    void hasTenSuggestionsToReview()
    {
        WindowDriver user;
        openDemo(user);
        user.press("Ctrl+2");
        user.waitForDocument(u"new-1"_s);
        const auto* feed = user.window().findChild<ui::SuggestionFeed*>();
        const DocumentIndex first = user.view().document();
        for (int i = 0; i < 3; ++i) {
            QTRY_VERIFY_WITH_TIMEOUT(feed->isIdle() && !user.view().contentOf(first + i).suggestions.empty(), 60'000);
            user.press("Space");
        }
        qsizetype accepted = 0;
        for (const Json& each : user.exportTo(m_box->path(u"gold.jsonl"_s))) {
            accepted += std::ranges::count_if(member(each, "annotations"),
                                              [](const Json& span) { return span.contains("suggested_by"); });
        }
        QVERIFY2(accepted >= 10, qPrintable(QString::number(accepted)));
    }

    void tryingAPromptAsksForARealModel()
    {
        WindowDriver user;
        openDemo(user);
        user.press("Ctrl+5");
        TRY_SHOWS(user, "promptGain", u"F1");
        // A zero-shot prompt sends no definitions, so none are shown.
        QVERIFY(!user.find<QTextEdit>("promptLines")->toPlainText().contains(u"The disease"));
        user.press("Ctrl+Return");
        TRY_SHOWS(user, "preview", u"Keep to these rules");
        QCOMPARE(user.text("model"), QString());
    }

    void eachWorkspaceHasAHintUntilTheyAreHidden()
    {
        {
            WindowDriver user;
            openDemo(user);
            QSet<QString> hints;
            for (const char* key : {"Ctrl+1", "Ctrl+2", "Ctrl+4", "Ctrl+5", "Ctrl+6", "Ctrl+7", "Ctrl+3"}) {
                user.press(key);
                hints << user.text("demoHint");
            }
            QCOMPARE(hints.size(), 7);
            user.click("help.hints");
        }
        WindowDriver user;
        openDemo(user);
        QCOMPARE(user.text("demoHint"), QString());
    }

    void aDisputeIsInSightAmongItsNeighbours()
    {
        WindowDriver user;
        openDemo(user);
        user.choose("datasets", u"Myths"_s);
        user.press("Ctrl+4");
        TRY_SHOWS(user, "itemPrompt", u"reading");
        QTRY_VERIFY(!user.view().visibleRange().isEmpty());
        QCOMPARE(user.window().size(), QSize(1280, 720));
    }

    void everyReadingThatFitsIsInSight()
    {
        WindowDriver user;
        openDemo(user);
        user.window().resize(1280, 480);
        user.press("Ctrl+4");
        TRY_SHOWS(user, "suggestedRuling", u"Suggested");
        const QWidget* readings = user.find("readings");
        QTRY_VERIFY(!readings->visibleRegion().contains(QPoint(20, 0)));
        user.window().resize(1280, 680);
        QTRY_COMPARE(readings->visibleRegion().boundingRect(), readings->rect());
    }

    void anEarlierDemoIsKept()
    {
        QDir().mkpath(ui::Preferences::projectsFolder());
        const QString earlier = ui::Preferences::projectsFolder() + "/Demo"_L1 + projectSuffix;
        Progress progress;
        {
            Project project = Project::openOrCreate(earlier);
            std::ignore = importLayer(project, {u":/datasets/demo/trials.jsonl"_s, u"Trials"_s, u"gold"_s}, progress);
        }
        WindowDriver user;
        openDemo(user);
        VERIFY_CONTAINS(user.window().windowTitle(), u"Demo 2");
        QCOMPARE(Project::open(earlier).layers(1).size(), 1);
    }
};

REGISTER_TEST(DemoWindowTest)
#include "DemoWindowTest.moc"
