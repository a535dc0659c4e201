#include "tests/ui/WindowDriver.h"
#include "ui/foundation/Language.h"
#include "ui/workspaces/runs/RunsPage.h"

#include <QAccessible>
#include <QAccessibleInterface>
#include <QComboBox>
#include <QDialog>
#include <QScopeGuard>
#include <QScrollArea>

using namespace spanbench;
using namespace spanbench::test;

class UsabilityTest : public QObject {
    Q_OBJECT

    static QString twoDocuments(const Sandbox& box)
    {
        QString project = box.path(u"p.spanbench"_s);
        importInto(*store::openProject(project, store::OpenMode::CreateIfMissing),
                   box.writeLines(u"g.jsonl"_s,
                                  {record(u"a"_s, u"Osk met Tave"_s, u"PER 0 3"_s), record(u"b"_s, u"Tave left"_s)}),
                   u"gold"_s);
        return project;
    }

    /// Follows the Tab key once around, and lists the stops that a screen reader could not name or that lie outside.
    static QStringList faultsOf(QWidget* window)
    {
        QStringList faults;
        if (const QSize size = window->minimumSizeHint(); size.width() > 1280 || size.height() > 720)
            faults << window->windowTitle() + " is too large"_L1;
        for (QWidget* stop = window->nextInFocusChain(); stop != window; stop = stop->nextInFocusChain()) {
            if (!stop->isVisible() || !stop->isEnabled() || !(stop->focusPolicy() & Qt::TabFocus) ||
                stop->focusProxy() || stop->window() != window || qobject_cast<QScrollArea*>(stop))
                continue;
            const QAccessibleInterface* face = QAccessible::queryAccessibleInterface(stop);
            const bool related = !face->relations(QAccessible::Label).isEmpty();
            if (stop->accessibleName().isEmpty() && !related &&
                (qobject_cast<QComboBox*>(stop) || face->text(QAccessible::Name).isEmpty()))
                faults << u"%1: %2 %3"_s.arg(window->windowTitle(), fromUtf8(stop->metaObject()->className()),
                                             stop->objectName());
        }
        return faults;
    }

private slots:
    void thePaletteRunsWhatApplies()
    {
        const Sandbox box;
        WindowDriver user({twoDocuments(box)});
        user.waitForDocument(u"a"_s);
        user.press("Ctrl+K");
        user.type(u"reopen"_s);
        QVERIFY(user.rows("commands").isEmpty());
        user.fill("commandQuery", u"next doc"_s);
        user.press("Return");
        user.waitForDocument(u"b"_s);
    }

    void keysZoomAndPlaceAreRemembered()
    {
        const Sandbox box;
        const QString project = twoDocuments(box);
        int height = 0;
        {
            WindowDriver user({project});
            user.waitForDocument(u"a"_s);
            user.press("Ctrl+Shift+K");
            user.fill("keySearch", u"Next document"_s);
            user.press("Return N");
            VERIFY_CONTAINS(user.text("keyNote"), u"taken from: Next difference");
            user.press("Esc");
            user.waitForDialogs();
            QTest::qWait(50);
            user.waitForDocument(u"a"_s);
            user.press("J");
            QCOMPARE(user.text("documentTitle"), u"a"_s);
            user.press("N");
            user.waitForDocument(u"b"_s);
            height = user.view().rectOf(0, {0, 1}).height();
            user.press("Ctrl+= Ctrl+= Ctrl+= Ctrl+5");
        }
        WindowDriver user({project});
        QVERIFY(user.find<ui::RunsPage>());
        user.press("Ctrl+3");
        user.waitForDocument(u"b"_s);
        QVERIFY(user.view().rectOf(0, {0, 1}).height() > height * 1.2);
        user.press("K N");
        user.waitForDocument(u"b"_s);
    }

    void speaksChinese()
    {
        const Sandbox box;
        ui::Preferences().setLanguage(u"zh_CN"_s);
        const auto english = qScopeGuard([] { ui::applyLanguage(u"en"_s); });
        WindowDriver user({twoDocuments(box)});
        TRY_SHOWS(user, "documentCount", u"2 篇文档");
        QCOMPARE(user.text("view.compare"), u"对比"_s);
    }

    void everyStopHasANameAndEverythingFits()
    {
        const Sandbox box;
        WindowDriver user;
        QStringList faults = faultsOf(&user.window());
        user.press("Ctrl+Shift+D");
        TRY_SHOWS(user, "exactF1", u".");
        for (const char* keys : {"Ctrl+1", "Alt+2", "Ctrl+2", "Ctrl+3", "Ctrl+4", "Alt+2", "Alt+3", "Ctrl+5", "Alt+2",
                                 "Ctrl+6", "Alt+2", "Alt+3", "Alt+4", "Alt+5", "Alt+6", "Alt+7", "Ctrl+7"}) {
            user.press(keys);
            QTest::qWait(300);
            faults << faultsOf(&user.window());
        }
        for (const char* keys : {"Ctrl+R", "Ctrl+E", "Ctrl+N", "Ctrl+T", "Ctrl+Shift+G", "Ctrl+Shift+E", "Ctrl+Shift+U",
                                 "Ctrl+J", "Ctrl+K", "Ctrl+Shift+K", "F1"}) {
            user.press(keys);
            faults << faultsOf(user.find<QDialog>());
            user.press("Esc");
            user.waitForDialogs();
        }
        faults.removeDuplicates();
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));
    }
};

REGISTER_TEST(UsabilityTest)
#include "UsabilityTest.moc"
