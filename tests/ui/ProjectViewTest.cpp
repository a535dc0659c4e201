#include "tests/support/Fixtures.h"
#include "tests/support/TestRunner.h"
#include "tests/ui/WindowDriver.h"
#include "ui/shared/Workspace.h"

#include <QSplitter>
#include <QTest>

using namespace spanbench;
using namespace spanbench::test;

/// What holds across the workspaces of an open project.
class ProjectViewTest : public QObject {
    Q_OBJECT

    static int workspaceCount(WindowDriver& user)
    {
        return int(std::ranges::count_if(user.window().findChildren<QWidget*>(), [](const QWidget* each) {
            return dynamic_cast<const ui::Workspace*>(each) != nullptr;
        }));
    }

    std::optional<Sandbox> m_box;
    QString m_project;

private slots:
    void init()
    {
        m_project = m_box.emplace().path(u"p.spanbench"_s);
        std::vector<Json> records(10);
        for (size_t i = 0; i < records.size(); ++i)
            records[i] = record(u"d%1"_s.arg(i), u"Osk met Tave"_s, u"PER 0 3"_s);
        QCOMPARE(
            command({u"import"_s, m_project, m_box->writeLines(u"g.jsonl"_s, records), u"--layer"_s, u"gold"_s}).code,
            0);
    }

    void aWorkspaceIsBuiltWhenFirstShownAndIsUpToDate()
    {
        WindowDriver user({m_project});
        user.waitForDocument(u"d0"_s);
        user.press("End 1 F");
        QCOMPARE(workspaceCount(user), 1);
        user.press("Ctrl+2");
        TRY_SHOWS(user, "progress", u"9 of 10 finished");
        QVERIFY(user.view().hitTest(user.at(9)).mark);
        user.press("Ctrl+3 Ctrl+2");
        QCOMPARE(workspaceCount(user), 2);
    }

    void aLabelTypedIntoThePickerIsUndoneWithItsSpan()
    {
        {
            WindowDriver user({m_project});
            user.waitForDocument(u"d0"_s);
            user.press("End L");
            user.type(u"Sailor"_s);
            user.press("Ctrl+Return");
            VERIFY_CONTAINS(user.text("status"), u"label “Tave” as Sailor");
        }
        WindowDriver user({m_project});
        user.waitForDocument(u"d0"_s);
        user.press("Ctrl+Z");
        QVERIFY(!user.view().hitTest(user.at(9)).mark);
        user.press("Ctrl+1");
        QCOMPARE(user.rows("labels"), QStringList{u"PER|1|||||"_s});
        user.press("Ctrl+Shift+Z");
        QCOMPARE(listOf(user.exportTo(m_box->path(u"out.jsonl"_s)).at(0)), u"PER 0 3, Sailor 8 12"_s);
    }

    void splittingIsUndone()
    {
        WindowDriver user({m_project});
        user.waitForDocument(u"d0"_s);
        user.press("Ctrl+K");
        user.type(u"split"_s);
        user.press("Return");
        TRY_SHOWS(user, "splitSummary", u"8 train");
        user.click("split");
        user.waitForDialogs();
        user.press("Ctrl+Z");
        VERIFY_CONTAINS(user.text("status"), u"Undone: split the dataset");
        QTRY_COMPARE(user.rows("splits").size(), 1);
        user.press("Ctrl+Shift+Z");
        QTRY_VERIFY(user.rows("splits").join(u' ').contains(u"train|8|"));
    }

    void aNewKeyShowsAtOnceAndKeepsTheSelection()
    {
        WindowDriver user({m_project});
        user.waitForDocument(u"d0"_s);
        const QPointer<QWidget> view = &user.view();
        user.press("End Ctrl+Shift+K");
        user.fill("keySearch", u"Run a model"_s);
        user.press("Return F7 Esc");
        user.waitForDialogs();
        QVERIFY(view);
        VERIFY_CONTAINS(user.find("run.start")->toolTip(), u"(F7)");
        user.press("1");
        VERIFY_CONTAINS(user.text("status"), u"label “Tave” as PER");
    }

    void paneSizesOfTheFirstReleaseStillHoldAndOutlastAnUnbuiltWorkspace()
    {
        const Json annotate = {400, 500, 378};
        const Json sizes = {nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, annotate, nullptr, nullptr};
        ui::Preferences().setPlace(m_project, {{"workspace", "view.compare"}, {"dataset", 1}, {"splitters", sizes}});
        WindowDriver({m_project}).waitForDocument(u"d0"_s);

        WindowDriver user({m_project});
        user.waitForDocument(u"d0"_s);
        user.press("Ctrl+2");
        QCOMPARE(user.find<QSplitter>()->sizes().first(), 400);
    }
};

REGISTER_TEST(ProjectViewTest)
#include "ProjectViewTest.moc"
