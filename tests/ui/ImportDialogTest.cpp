#include "tests/ui/WindowDriver.h"

#include <QDir>
#include <QFile>

using namespace spanbench;
using namespace spanbench::test;

class ImportDialogTest : public QObject {
    Q_OBJECT

private slots:
    void aTeamsExportOpensInAdjudicate()
    {
        const Sandbox box;
        QDir().mkpath(box.path(u"export"_s));
        for (const auto& [name, spans] :
             {std::pair("ann1", "[0, 3, \"PER\"]"), {"ann2", "[0, 3, \"LOC\"]"}, {"admin", ""}})
            box.write(u"export/%1.jsonl"_s.arg(fromUtf8(name)),
                      QByteArray("{\"id\": 7, \"text\": \"Osk left\", \"label\": [") + spans + "]}");
        for (int time = 0; time < 2; ++time) {
            WindowDriver user({box.path(u"export"_s)});
            TRY_SHOWS(user, "format", u"Doccano (detected)");
            user.click("import");
            TRY_SHOWS(user, "queueSums", u"1 open");
            VERIFY_CONTAINS(user.text("readings"), u"ann2");
            user.press("Ctrl+1");
            QCOMPARE(user.rows("layers").size(), 2);
        }
    }

    void showsBothReadingsAndTakesTheChoice()
    {
        const Sandbox box;
        WindowDriver user(
            {box.write(u"a.jsonl"_s, R"({"tokens": ["Osk", "Tave", "left"], "spans": [[0, 1, "PER"]]})")});
        TRY_SHOWS(user, "importSummary", u"1 bad");
        VERIFY_CONTAINS(user.rows("problems").join(u' '), u"but “Osk Tave”");
        user.choose("ends", u"Part of the span"_s);
        TRY_SHOWS(user, "importSummary", u"1 span");
    }

    void showsTheEncodingAndAsksForNumberedTags()
    {
        const Sandbox box;
        WindowDriver user({box.write(u"a.csv"_s, "word,tag\nCaf\xE9,1\nshut,0\n")});
        TRY_SHOWS(user, "encoding", u"windows-1252 (detected)");
        user.fill("tagNames", u"O, B-ORG"_s);
        TRY_SHOWS(user, "importSummary", u"1 span");
        QCOMPARE(user.rows("labelMap"), QStringList{u"ORG|1|ORG"_s});
    }

    void mapsFieldsAndLabelsThenExportsAndCounts()
    {
        const Sandbox box;
        WindowDriver user(
            {box.write(u"posts.csv"_s, "Post;From;To;Kind\nOsk left Monday;0;3;PERSON\nOsk left Monday;9;15;DATE\n")});
        TRY_SHOWS(user, "importSummary", u"bad");
        for (const auto& [field, column] : {std::pair("textField", u"post"_s),
                                            {"startField", u"from"_s},
                                            {"endField", u"to"_s},
                                            {"labelField", u"kind"_s}}) {
            user.choose(field, column);
            TRY_SHOWS(user, "importSummary", u"record");
        }
        QCOMPARE(user.rows("labelMap"), (QStringList{u"DATE|1|DATE"_s, u"PERSON|1|PERSON"_s}));
        user.click("spacyPreset");
        TRY_SHOWS(user, "importSummary", u"1 record, 1 annotated, 1 span");
        user.click("import");
        user.waitForDocument(u"#1"_s);
        user.press("Ctrl+E");
        user.choose("exportFormat", u"Inline"_s);
        user.click("export");
        user.chooseFile(box.path(u"out.xml"_s));
        QTRY_VERIFY(QFile::exists(box.path(u"out.xml"_s)) &&
                    readBytes(box.path(u"out.xml"_s)).contains("<PER>Osk</PER> left Monday"));
        user.waitForDialogs();
        user.press("Ctrl+1 Alt+2");
        QTRY_COMPARE(user.rows("splits"), QStringList{u"all|1|1|15|1|1.0|1|–"_s});
    }

    void showsGoEmotionsAsThePaperDoes()
    {
        REQUIRE_TEST_DATA();
        const Sandbox box;
        WindowDriver user({realData(u"../corpora/goemotions/test.tsv"_s)});
        user.click("import");
        TRY_SHOWS(user, "documentCount", u"5,427");
        user.press("Ctrl+1 Alt+2");
        QTRY_VERIFY(user.rows("splits").value(0).startsWith(u"test|5,427|5,427|68|6,329|1.2|"));
    }
};

REGISTER_TEST(ImportDialogTest)
#include "ImportDialogTest.moc"
