#include "tests/ui/WindowDriver.h"
#include "ui/widgets/FigureTable.h"

#include <QAbstractItemModelTester>
#include <QDir>
#include <QFile>
#include <QLabel>
#include <QProgressBar>

using namespace spanbench;
using namespace spanbench::test;

class OpeningFilesTest : public QObject {
    Q_OBJECT

    std::optional<Sandbox> m_box;
    QString m_gold;
    QString m_model;

private slots:
    void init()
    {
        m_gold = m_box.emplace().writeLines(u"gold.jsonl"_s, {record(u"a"_s, u"Osk met Tave"_s, u"PER 0 3, PER 8 12"_s),
                                                              record(u"<b>b</b>"_s, u"In Ildra"_s, u"LOC 3 8"_s)});
        m_model = m_box->writeLines(u"a-model.jsonl"_s, {record(u"a"_s, u"Osk met Tave"_s, u"PER 0 3, PER 8 11"_s),
                                                         record(u"<b>b</b>"_s, u"In Ildra"_s)});
    }

    void opensByDialogAndAddsPredictions()
    {
        WindowDriver user;
        user.press("Ctrl+O");
        user.chooseFile(m_gold);
        user.waitForDocument(u"a"_s);
        user.press("Ctrl+I");
        user.chooseFile(m_model);
        TRY_SHOWS(user, "exactF1", u"40.0");
        QCOMPARE(user.text("relaxedF1"), u"80.0"_s);
        QCOMPARE(user.rows("labelScores"), QStringList({u"LOC|–|0.0|0.0"_s, u"PER|50.0|50.0|50.0"_s}));
        user.choose("matching", u"relaxed"_s);
        QCOMPARE(user.rows("labelScores").last(), u"PER|100.0|100.0|100.0"_s);

        user.choose("referenceLayer", u"a-model"_s);
        user.waitForScore(u"100.0"_s);
        user.press("Right 1");
        TRY_SHOWS(user, "hints", u"cannot be edited");
    }

    void movedPredictionsAreNotAddedTwice()
    {
        for (const QString& folder : {u"here/"_s, u"there/"_s}) {
            QDir().mkpath(m_box->path(folder));
            const QString model = m_box->write(folder + u"model.jsonl"_s, readBytes(m_model));
            WindowDriver user({m_gold, model});
            user.waitForScore(u"40.0"_s);
            QCOMPARE(user.text("predictionLayer"), u"model"_s);
            QVERIFY(QFile::remove(model));
        }
    }

    void opensDroppedFilesAndFiltersThem()
    {
        WindowDriver user;
        user.drop({m_model, m_gold});
        TRY_SHOWS(user, "exactF1", u"40.0");
        user.waitForDocument(u"<b>b</b>"_s);
        const QAbstractItemModelTester documents(user.find<QAbstractItemView>("documents")->model());
        const QAbstractItemModelTester differences(user.find<QAbstractItemView>("differences")->model());
        for (const QLabel* label : user.window().findChildren<QLabel*>())
            QVERIFY2(label->textFormat() == Qt::PlainText || !label->text().contains(u'<'), qPrintable(label->text()));

        auto* errors = user.find<ui::FigureTable>("errorKinds");
        QTest::mouseClick(errors->viewport(), Qt::LeftButton, {}, errors->visualItemRect(errors->item(2, 0)).center());
        user.waitForDocument(u"a"_s);
        QCOMPARE(user.text("search"), u"error:boundary"_s);
        QCOMPARE(user.rows("differences"), QStringList{u"Boundary, too short|Tave · PER|Tav · PER"_s});
        QCOMPARE(user.text("documentScore").simplified(),
                 u"exact P 50.0 R 50.0 F1 50.0 relaxed P 100.0 R 100.0 F1 100.0"_s);
        user.press("/");
        user.type(u"label:loc ildra"_s);
        user.waitForDocument(u"<b>b</b>"_s);
        QTRY_COMPARE(user.text("documentCount"), u"1 of 2"_s);
        user.press("Esc");

        user.drop({m_box->writeLines(u"second.jsonl"_s, {record(u"a"_s, u"Osk met Tave"_s, u"PER 0 3, PER 8 12"_s)})});
        user.answer(u"Predictions"_s);
        TRY_SHOWS(user, "exactF1", u"100.0");
        QCOMPARE(user.text("leftOut"), u"1 left out"_s);
    }

    void listsBadRecordsAndCanGoOn()
    {
        WindowDriver user({m_box->write(u"mixed.jsonl"_s, readBytes(m_gold) + "{oops\n")});
        VERIFY_CONTAINS(user.rows("problems").value(0), u"3|Not valid JSON");
        user.click("skipInvalid");
        TRY_SHOWS(user, "documentCount", u"2 documents");
        TRY_SHOWS(user, "bannerText", u"mixed.jsonl:3");
    }

    void aLongImportCanBeCancelled()
    {
        const QByteArray line = QByteArray::fromStdString(
            dumpJson({{"doc_text", u"Osk met Tave. "_s.repeated(100)}, {"reply", u"Osk saw Tave! "_s.repeated(100)}}) +
            '\n');
        WindowDriver user({m_box->write(u"long.jsonl"_s, line.repeated(5000))});
        QVERIFY(user.find<QProgressBar>()->maximum() > 0);
        user.click("cancelTask");
        TRY_SHOWS(user, "status", u"Cancelled");
        QVERIFY(QDir(ui::Preferences::projectsFolder()).isEmpty());
    }

    void savesACopyAndEditsTheOntology()
    {
        WindowDriver user({m_gold, m_model});
        TRY_SHOWS(user, "exactF1", u"40.0");
        user.press("Ctrl+Shift+S");
        user.chooseFile(m_box->path(u"mine.spanbench"_s));
        QTRY_VERIFY(user.window().windowTitle().startsWith(u"mine"));
        TRY_SHOWS(user, "exactF1", u"40.0");

        user.press("Ctrl+1");
        user.click("loadOntology");
        user.chooseFile(m_box->write(u"o.json"_s, R"({"labels": [{"name": "PER", "definition": "A person"}, "LOC"]})"));
        QTRY_COMPARE(user.rows("labels").first(), u"PER|1|||||A person"_s);
        user.find<QAbstractItemView>("layers")->setFocus();
        user.press("Down");
        user.click("editLayer");
        user.fill("layerMergeGap", u"10"_s);
        user.press("Return Ctrl+3");
        TRY_SHOWS(user, "ceiling", u"exact F1 of 40.0");
        QCOMPARE(user.text("exactF1"), u"0.0"_s);
    }

    void showsTheExpectedScoresOfRealData()
    {
        REQUIRE_TEST_DATA();
        const Json expected = Json::parse(viewOf(readBytes(realData(u"expected.json"_s)))).at("score");
        for (const auto& item : expected.items()) {
            const QStringList names = fromUtf8(item.key()).split(u' ');
            const Json& figures = item.value();
            const auto shown = [&](const char* matching) {
                return QString::number(100 * figures.at(matching).at("f1").get<double>(), 'f', 1);
            };
            WindowDriver user({realData(names[0] + ".jsonl"_L1), realData(names[1] + ".jsonl"_L1)});
            TRY_SHOWS(user, "predictionLayer", names[1].section(u'/', 1));
            TRY_SHOWS(user, "exactF1", shown("exact"));
            QCOMPARE(user.text("relaxedF1"), shown("relaxed"));
            QCOMPARE(user.text("scored"), grouped(figures.at("documents")) + u" scored"_s);
            const QStringList rows = user.rows("errorKinds");
            int row = 0;
            for (const char* kind :
                 {"missed", "spurious", "boundary", "label", "label_and_boundary", "split", "merged", "tangled"})
                QCOMPARE(rows[row++].section(u'|', 1), grouped(figures.at("errors").at(kind)));
        }
    }

    void opensRecordedRepliesBesideTheirGold()
    {
        REQUIRE_TEST_DATA();
        WindowDriver user({realData(u"vaers/gold.jsonl"_s), realData(u"vaers/gpt4-zero-shot.replies.jsonl"_s)});
        TRY_SHOWS(user, "scored", u"286 scored");
        QCOMPARE(user.text("failed"), u"0 failed"_s);
        user.click("view.reply");
        QVERIFY(user.find("replyText") && !user.text("replyText").isEmpty());
    }
};

REGISTER_TEST(OpeningFilesTest)
#include "OpeningFilesTest.moc"
