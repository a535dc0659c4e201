#include "core/base/Files.h"
#include "tests/support/Fixtures.h"
#include "tests/support/FullDisk.h"
#include "tests/ui/WindowDriver.h"
#include "ui/widgets/ChartView.h"

#include <QDir>

using namespace spanbench;
using namespace spanbench::test;

/// The files that only the window writes, on a full disk and under a misleading name.
class WindowWritesTest : public QObject {
    Q_OBJECT

private slots:
    void charts()
    {
        const Sandbox box;
        const Chart chart{.title = u"Spans"_s, .categories = {u"PER"_s}, .series = {{.values = {3.0}}}};
        for (const QString& suffix : {u"svg"_s, u"png"_s})
            verifyFailsWhole(box.path(suffix), [&] { ui::saveChart(chart, box.path(suffix + "/chart."_L1 + suffix)); });
        VERIFY_CONTAINS(errorOf([&] { ui::saveChart(chart, box.path(u"chart.pdf"_s)); }), u".svg, .png");
    }

    void settingsSurviveAFullDisk()
    {
        const Sandbox box;
        const QString path = box.path(u"config/spanbench/settings.ini"_s);
        ui::Preferences().setKeys({{u"file.open"_s, u"Ctrl+U"_s}});
        ui::Preferences().setZoom(110);
        const QByteArray before = readBytes(path);
        WindowDriver user;
        for (const qint64 room : {qint64(0), before.size() / 2, before.size() - 1}) {
            {
                const FullDisk full(room);
                ui::Preferences().setZoom(120);
            }
            QCOMPARE(readBytes(path), before);
            QCOMPARE(QDir(box.path(u"config/spanbench"_s)).count(), 3);
        }
        TRY_SHOWS(user, "bannerText", u"The settings were not saved");
    }

    void twoWindowsKeepEachOthersSettings()
    {
        const Sandbox box;
        ui::Preferences first;
        ui::Preferences second;
        first.setKeys({{u"file.open"_s, u"Ctrl+U"_s}, {u"file.quit"_s, u"Ctrl+Y"_s}});
        second.setZoom(130);
        first.setKeys({{u"file.quit"_s, u"Ctrl+Y"_s}});
        QCOMPARE(ui::Preferences().zoom(), 130);
        QCOMPARE(ui::Preferences().keys().keys(), QStringList{u"file.quit"_s});
    }

    void aFailedExportIsShown()
    {
        const Sandbox box;
        WindowDriver user({box.writeLines(u"g.jsonl"_s, {record(u"a"_s, u"Osk met Tave"_s, u"PER 0 3"_s)})});
        user.waitForDocument(u"a"_s);
        const auto exportTo = [&](const QString& path) {
            user.press("Ctrl+E");
            user.click("export");
            user.chooseFile(path);
        };

        const FullDisk full(50);
        exportTo(box.path(u"out.jsonl"_s));
        TRY_SHOWS(user, "bannerText", u"out.jsonl: File too large");
        QVERIFY(QDir(box.path({})).entryList({u"out*"_s}).isEmpty());
    }
};

REGISTER_TEST(WindowWritesTest)
#include "WindowWritesTest.moc"
