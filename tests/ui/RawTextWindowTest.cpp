#include "tests/support/Fixtures.h"
#include "tests/ui/WindowDriver.h"

#include <QDir>
#include <QListWidget>
#include <QPlainTextEdit>

using namespace spanbench;
using namespace spanbench::test;

class RawTextWindowTest : public QObject {
    Q_OBJECT

    std::optional<Sandbox> m_box;

    QStringList tales() const
    {
        QDir().mkpath(m_box->path(u"tales"_s));
        return {m_box->write(u"tales/10.txt"_s, "Yes. Ildra froze."), m_box->write(u"tales/9.txt"_s, "Osk left. Yes."),
                m_box->write(u"tales/film.srt"_s, "1\n00:00:07,000 --> 00:00:08,000\nTave\n")};
    }

    static void importAs(WindowDriver& user, const QString& cut, const QString& summary)
    {
        user.find("import");
        if (!cut.isEmpty())
            user.choose("cut", cut);
        TRY_SHOWS(user, "importSummary", summary);
        user.click("import");
        user.waitForDialogs();
    }

    QStringList scoredPair() const
    {
        QDir().mkpath(m_box->path(u"harbour/data"_s));
        return {m_box->writeLines(u"harbour/data/gold.jsonl"_s,
                                  {record(u"a"_s, u"Osk"_s, u"PER 0 3"_s), record(u"b"_s, u"Tave"_s, u"PER 0 4"_s),
                                   record(u"c"_s, u"Ildra"_s, u"LOC 0 5"_s)}),
                m_box->writeLines(u"model.jsonl"_s, {record(u"a"_s, u"Osk"_s), record(u"b"_s, u"Tave"_s, u"PER 0 4"_s),
                                                     record(u"c"_s, u"Ildra"_s, u"LOC 0 5"_s)})};
    }

private slots:
    void init() { m_box.emplace(); }

    void startsAProjectFromPastedTextAndFiles()
    {
        WindowDriver user;
        user.press("Ctrl+Alt+N");
        user.fill("projectName", u"Sea tales"_s);
        user.fill("projectLabels", u"PER, LOC"_s);
        user.press("Return");
        user.find<QPlainTextEdit>("pastedText")->setPlainText(u"青岚来了。Yes."_s);
        user.press("Ctrl+Return");
        importAs(user, u"Sentences"_s, u"2 records"_s);
        TRY_SHOWS(user, "progress", u"0 of 2 finished");
        QVERIFY(user.window().windowTitle().startsWith(u"Sea tales"));
        QVERIFY(user.text("bannerText").isEmpty());

        user.press("Ctrl+Alt+A");
        user.click("addFiles");
        user.chooseFile(tales().first());
        // Cut as the last ones were.
        importAs(user, {}, u"2 records"_s);
        TRY_SHOWS(user, "progress", u"0 of 4 finished");
        user.press("Ctrl+Z");
        TRY_SHOWS(user, "progress", u"0 of 2 finished");
        user.press("Ctrl+Z");
        TRY_SHOWS(user, "progress", u"0 of 0 finished");
        user.press("Ctrl+Y Ctrl+Y");
        TRY_SHOWS(user, "progress", u"0 of 4 finished");

        QFile::remove(m_box->path(u"tales/film.srt"_s));
        user.drop({m_box->path(u"tales"_s)});
        user.answer(u"More documents"_s);
        importAs(user, {}, u"4 records"_s);
        TRY_SHOWS(user, "progress", u"0 of 6 finished");
        QCOMPARE(user.exportTo(m_box->path(u"out.jsonl"_s)).size(), 6);
        user.press("Ctrl+1");
        QCOMPARE(user.rows("layers").size(), 1);
        QCOMPARE(user.rows("labels").size(), 2);
    }

    void filesOpenedTogetherAreOneDataset()
    {
        QStringList files = tales();
        {
            WindowDriver user(files);
            importAs(user, u"Sentences"_s, u"5 records"_s);
            TRY_SHOWS(user, "progress", u"0 of 5 finished");
            QCOMPARE(user.text("datasets"), u"tales"_s);
            user.waitForDocument(u"9#1"_s);
            user.press("Space");
            TRY_SHOWS(user, "progress", u"1 of 5 finished");
            user.press("Ctrl+1");
            QCOMPARE(user.rows("layers").size(), 1);
        }
        std::ranges::reverse(files);
        WindowDriver user(files);
        importAs(user, {}, u"5 records"_s);
        TRY_SHOWS(user, "progress", u"1 of 5 finished");
        const QString project =
            QDir(ui::Preferences::projectsFolder()).entryInfoList({u"*.spanbench"_s}).value(0).filePath();
        VERIFY_CONTAINS(command({u"export"_s, project, u"--layer=gold"_s, u"-o"_s, files.last()}).err,
                        u"was imported here");
    }

    void excludesAndRemovesDocuments()
    {
        WindowDriver user(scoredPair());
        TRY_SHOWS(user, "exactF1", u"80.0");
        user.waitForDocument(u"a"_s);
        user.press("Ctrl+Del");
        TRY_SHOWS(user, "exactF1", u"100.0");
        TRY_SHOWS(user, "scored", u"2 scored");
        QTRY_COMPARE(user.rows("documents").size(), 3);
        user.press("F F");
        QCOMPARE(user.text("scored"), u"2 scored"_s);
        user.press("Ctrl+Del");
        TRY_SHOWS(user, "exactF1", u"80.0");

        user.press("Ctrl+2");
        user.waitForDocument(u"a"_s);
        user.press("J Ctrl+Shift+Del");
        TRY_SHOWS(user, "progress", u"2 of 2 finished");
        user.waitForDocument(u"c"_s);
        user.press("Ctrl+Del");
        TRY_SHOWS(user, "progress", u"1 of 1 finished");
        QCOMPARE(user.rows("assignments").size(), 2);
        user.press("Ctrl+Z Ctrl+Z");
        TRY_SHOWS(user, "progress", u"3 of 3 finished");
    }

    void offersALayerThatHoldsSomething()
    {
        WindowDriver user(
            {m_box->writeLines(u"texts.jsonl"_s, {Json{{"doc_id", "b"}, {"doc_text", "Tave"}}}), scoredPair().last()});
        TRY_SHOWS(user, "predictionLayer", u"model");
        user.press("Ctrl+E");
        TRY_SHOWS(user, "exportLayer", u"model");
        user.choose("exportLayer", u"gold (empty)"_s);
        TRY_SHOWS(user, "losses", u"This layer is empty");
        user.press("Esc");
        user.waitForDialogs();
        user.press("Ctrl+1 Alt+2");
        TRY_SHOWS(user, "statisticsLayer", u"model");
    }

    void namesDatasetsAndSharesAnOntology()
    {
        WindowDriver user(scoredPair().first(1));
        TRY_SHOWS(user, "datasets", u"harbour");
        user.press("Ctrl+Shift+I");
        user.chooseFile(m_box->writeLines(u"new.jsonl"_s, {record(u"d"_s, u"Bay"_s)}));
        user.fill("datasetName", u"second"_s);
        user.choose("ontology", u"That of “harbour”"_s);
        importAs(user, {}, u"1 record"_s);
        TRY_SHOWS(user, "datasets", u"second");
        user.press("Ctrl+1");
        QCOMPARE(user.rows("labels").size(), 2);

        user.press("F2");
        user.fill("datasetName", u"harbour"_s);
        user.press("Return");
        TRY_SHOWS(user, "renameNote", u"already");
        user.fill("datasetName", u"bays"_s);
        user.press("Return");
        TRY_SHOWS(user, "datasets", u"bays");
        user.press("Ctrl+Z");
        TRY_SHOWS(user, "datasets", u"second");
    }

    void pinsAGroupAndExportsEachSplit()
    {
        WindowDriver user(tales());
        importAs(user, u"Sentences"_s, u"5 records"_s);
        user.press("Ctrl+Alt+S");
        QTRY_COMPARE(user.rows("pinned"), (QStringList{u"9"_s, u"10"_s, u"film"_s}));
        user.find<QListWidget>("pinned")->item(1)->setCheckState(Qt::Checked);
        TRY_SHOWS(user, "splitSummary", u"3 train, 0 dev, 2 test");
        user.click("split");
        user.waitForDialogs();

        m_box->write(u"out.test.jsonl"_s, "old");
        user.press("Ctrl+E");
        user.click("exportBySplit");
        user.click("export");
        user.chooseFile(m_box->path(u"out.jsonl"_s));
        user.answer(u"Replace"_s);
        TRY_SHOWS(user, "status", u"out.test.jsonl, out.train.jsonl");
        QVERIFY(readLines(m_box->path(u"out.test.jsonl"_s)).at(1).at("doc_text") == "Ildra froze.");
        QCOMPARE(readLines(m_box->path(u"out.train.jsonl"_s)).size(), 3);
    }
};

REGISTER_TEST(RawTextWindowTest)
#include "RawTextWindowTest.moc"
