#include "core/store/Annotations.h"
#include "core/store/Backups.h"
#include "core/store/Catalog.h"
#include "core/store/Privacy.h"
#include "tests/support/FullDisk.h"
#include "tests/ui/WindowDriver.h"

#include <QFile>
#include <QScopeGuard>

using namespace spanbench;
using namespace spanbench::test;

/// What the window does when its file is in trouble.
class ProjectFileFailureTest : public QObject {
    Q_OBJECT

    std::optional<Sandbox> m_box;
    QString m_project;

    QString savedSpans() const
    {
        const auto db = store::openProject(m_project);
        return listOf(store::annotation(*db, 1, 0).spans, store::dataset(*db, 1).ontology);
    }

private slots:
    void init()
    {
        m_project = m_box.emplace().path(u"p.spanbench"_s);
        importInto(*store::openProject(m_project, store::OpenMode::CreateIfMissing),
                   m_box->writeLines(u"g.jsonl"_s, {record(u"a"_s, u"Osk met Tave"_s, u"PER 0 3"_s)}), u"gold"_s);
    }

    void aFullDiskRefusesTheEditAndRecovers()
    {
        WindowDriver user({m_project});
        user.waitForDocument(u"a"_s);
        {
            const FullDisk full(1024);
            user.press("End 1");
        }
        VERIFY_CONTAINS(user.text("bannerText") + user.text("hints"), u"disk");
        QVERIFY(!user.text("status").contains(u"Saved:"));
        user.press("End 1");
        QCOMPARE(savedSpans(), u"PER 0 3, PER 8 12"_s);
    }

    void aReadOnlyFileOpensAndRefusesEdits()
    {
        QFile::setPermissions(m_project, QFile::Permissions(0x4044));
        QFile::setPermissions(m_box->path({}), QFile::Permissions(0x5055));
        const auto restore =
            qScopeGuard([&] { QVERIFY(QFile::setPermissions(m_box->path({}), QFile::Permissions(0x7000))); });
        const Unprivileged asAnyUser;
        WindowDriver user({m_project});
        user.waitForDocument(u"a"_s);
        user.press("End 1");
        VERIFY_CONTAINS(user.text("bannerText") + user.text("hints"), u"read-only");
    }

    void aDamagedFileIsRestoredFromItsBackup()
    {
        const Progress progress;
        for (int i = 0; i < 8; ++i) {
            QTest::qWait(15);
            if (i != 1)
                store::allowHost(*store::openProject(m_project), QString::number(i));
            QTest::qWait(15);
            store::backUp(m_project, progress);
            QCOMPARE(store::backups(m_project).size(), std::clamp(i, 1, 5));
        }
        QByteArray bytes = readBytes(m_project);
        std::fill(bytes.begin() + 200, bytes.end(), 'x');
        m_box->write(u"p.spanbench"_s, bytes);
        WindowDriver user({m_project});
        TRY_SHOWS(user, "bannerText", u"damaged");
        user.click("bannerRemedy");
        user.click("restore");
        user.waitForDocument(u"a"_s);
        QCOMPARE(readBytes(m_project), bytes);
    }

    void twoWindowsAndACommandShareAProject()
    {
        WindowDriver first({m_project});
        first.waitForDocument(u"a"_s);
        WindowDriver second({m_project});
        second.waitForDocument(u"a"_s);
        second.press("End 1");
        QCOMPARE(command({u"import"_s, m_project, m_box->path(u"g.jsonl"_s), u"--layer"_s, u"other"_s}).code, 0);
        first.press("Home");
        QTRY_VERIFY(first.view().hitTest(first.at(9)).mark);
        first.choose("predictionLayer", u"other"_s);
        first.press("Home Right 1");
        QCOMPARE(savedSpans(), u"PER 0 3, PER 4 7, PER 8 12"_s);
    }
};

REGISTER_TEST(ProjectFileFailureTest)
#include "ProjectFileFailureTest.moc"
