#include "core/base/Files.h"
#include "core/store/Backups.h"
#include "core/store/Ontologies.h"
#include "tests/support/SampleRound.h"
#include "tests/ui/WindowDriver.h"
#include "ui/widgets/Banner.h"

#include <QDir>
#include <QPlainTextEdit>

using namespace spanbench;
using namespace spanbench::test;

/// Files that are opened again, and copies that meet.
class ChangedFileWindowTest : public QObject {
    Q_OBJECT

    std::optional<Sandbox> m_box;
    QString m_gold;

    static Json first() { return record(u"a"_s, u"Osk met Tave"_s, u"PER 0 3"_s); }

    static QString onlyProject()
    {
        return QDir(ui::Preferences::projectsFolder()).entryInfoList({u"*.spanbench"_s}).value(0).filePath();
    }

private slots:
    void init() { m_gold = m_box.emplace().writeLines(u"gold.jsonl"_s, {first()}); }

    void anAppendedLineIsOfferedAndCanBeUndone()
    {
        {
            WindowDriver user({m_gold});
            user.waitForDocument(u"a"_s);
            user.press("End 1");
        }
        m_box->writeLines(u"gold.jsonl"_s, {first(), record(u"<b>b</b>"_s, u"Tave left"_s, u"PER 0 4"_s)});
        {
            WindowDriver user({m_gold});
            QCOMPARE(user.rows("fileDifferences"), QStringList{u"New|<b>b</b>|Tave left"_s});
            user.click("keepProject");
            TRY_SHOWS(user, "status", u"as you left it");
            TRY_SHOWS(user, "documentCount", u"1 document");
        }
        WindowDriver user({m_gold});
        user.click("bringIn");
        TRY_SHOWS(user, "documentCount", u"2 documents");
        user.waitForDialogs();
        QCOMPARE(listOf(user.exportTo(m_box->path(u"out.jsonl"_s)).at(0)), u"PER 0 3, PER 8 12"_s);
        user.press("J");
        user.waitForDocument(u"<b>b</b>"_s);
        user.press("Ctrl+Z Ctrl+3");
        user.waitForDocument(u"a"_s);
        QTRY_COMPARE(user.text("documentCount"), u"1 document"_s);
    }

    void theSameOntologyLeavesEditedGuidelines()
    {
        const QStringList files{m_gold, m_box->write(u"o.json"_s, R"({"guidelines": "first", "labels": ["PER"]})")};
        {
            WindowDriver user(files);
            user.waitForDocument(u"a"_s);
            user.press("Ctrl+Shift+G");
            user.find<QPlainTextEdit>("guidelines")->setPlainText(u"Hours of work"_s);
            // As a sync would, while the dialog is open.
            changeOntology(*store::openProject(onlyProject()),
                           [](Ontology& ontology) { ontology.guidelines = u"From elsewhere"_s; });
            user.click("saveGuidelines");
        }
        WindowDriver user(files);
        TRY_SHOWS(user, "status", u"as you left it");
        QCOMPARE(store::dataset(*store::openProject(onlyProject()), 1).ontology.guidelines,
                 u"From elsewhere\nHours of work"_s);
    }

    void goldLeadsToTheProjectSavedUnderAnotherName()
    {
        {
            WindowDriver user({m_gold});
            user.waitForDocument(u"a"_s);
            user.press("Ctrl+Shift+S");
            user.chooseFile(m_box->path(u"mine.spanbench"_s));
            QTRY_VERIFY(user.window().windowTitle().startsWith(u"mine"));
        }
        WindowDriver user({m_gold});
        user.waitForDocument(u"a"_s);
        VERIFY_CONTAINS(user.window().windowTitle(), u"mine");
    }

    void goldLeadsToTheRestoredProject()
    {
        WindowDriver({m_gold}).waitForDocument(u"a"_s);
        const QString project = onlyProject();
        store::backUp(project, Progress());
        QByteArray bytes = readBytes(project);
        std::fill(bytes.begin() + 200, bytes.end(), 'x');
        writeFile(project, viewOf(bytes));
        {
            WindowDriver user({m_gold});
            TRY_SHOWS(user, "bannerText", u"damaged");
            user.click("bannerRemedy");
            user.click("restore");
            user.waitForDocument(u"a"_s);
        }
        WindowDriver user({m_gold});
        user.waitForDocument(u"a"_s);
        VERIFY_CONTAINS(user.window().windowTitle(), u"restored");
    }

    void conflictsAreShownAndSettled()
    {
        SampleRound team(*m_box);
        const QString backup = m_box->path(u"backup.spanbench"_s);
        store::copyProject(team.db(), backup);
        changeLabel(team.db(), u"ORG"_s, [](Label& label) { label.name = u"FIRM"_s; });
        changeLabel(team.db(), u"LOC"_s, [](Label& label) { label.name = u"PLACE"_s; });
        const QString packet = team.packets().first();
        QTest::qWait(5);
        changeLabel(*store::openProject(backup), u"ORG"_s, [](Label& label) { label.name = u"GROUP"_s; });
        changeLabel(*store::openProject(backup), u"LOC"_s, [](Label& label) { label.name = u"SITE"_s; });

        WindowDriver user({backup});
        user.waitForDocument(u"a"_s);
        user.press("Ctrl+M");
        user.chooseFile(packet);
        TRY_SHOWS(user, "bannerText", u"The name of “GROUP”");
        user.click("bannerRemedy");
        for (const QString& count : {u"1 of 2"_s, u"1 of 1"_s}) {
            TRY_SHOWS(user, "conflictTitle", count);
            user.press("1");
        }
        user.waitForDialogs();
        QVERIFY(user.window().findChild<ui::Banner*>()->isHidden());
        QCOMPARE(labelNames(*store::openProject(backup)), u"PER PLACE FIRM"_s);
        QVERIFY(store::ontologyHistory(*store::openProject(backup), 1).conflicts().isEmpty());
    }
};

REGISTER_TEST(ChangedFileWindowTest)
#include "ChangedFileWindowTest.moc"
