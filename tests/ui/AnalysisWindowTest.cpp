#include "core/base/Files.h"
#include "tests/support/ScriptedServer.h"
#include "tests/ui/WindowDriver.h"

#include <QAbstractItemModel>
#include <QListWidget>
#include <QMenu>
#include <QSpinBox>
#include <QTableView>

using namespace spanbench;
using namespace spanbench::test;

class AnalysisWindowTest : public QObject {
    Q_OBJECT

    static void clickCell(WindowDriver& user, const char* table, const QString& rowName, const QString& columnName)
    {
        auto* view = user.find<QTableView>(table);
        const QAbstractItemModel* model = view->model();
        int place = 0;
        while (place < model->columnCount() && model->headerData(place, Qt::Horizontal) != columnName)
            ++place;
        const QModelIndex cell =
            model->match(model->index(0, 0), Qt::DisplayRole, rowName).value(0).siblingAtColumn(place);
        QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, view->visualRect(cell).center());
    }

    static QStringList files(const Sandbox& box)
    {
        const auto layer = [&](const QString& name, const QString& first, const QString& second) {
            return box.writeLines(
                name, {record(u"a"_s, u"Osk met Tave"_s, first), record(u"b"_s, u"Ildra and Osk"_s, second)});
        };
        return {layer(u"gold.jsonl"_s, u"PER 0 3, PER 8 12"_s, u"PER 0 5"_s),
                layer(u"one.jsonl"_s, u"PER 0 3, PER 8 12"_s, u"LOC 0 5"_s),
                layer(u"two.jsonl"_s, u"PER 0 3"_s, u"LOC 0 5"_s)};
    }

private slots:
    void aMatrixCellLeadsToItsSpans()
    {
        REQUIRE_TEST_DATA();
        const Sandbox box;
        WindowDriver user({realData(u"wnut17/gold.jsonl"_s), realData(u"wnut17/uh_ritual.jsonl"_s)});
        TRY_SHOWS(user, "exactF1", u"41.9");
        TRY_SHOWS(user, "exactF1Parts", u"38.4–45.2");
        user.press("Ctrl+6 Alt+2");
        clickCell(user, "matrix", u"person"_s, u"creative-work"_s);
        TRY_SHOWS(user, "spanSummary", u"2 place");
        const QStringList lines = user.rows("spanTable");
        QCOMPARE(lines.size(), 2);
        VERIFY_CONTAINS(lines[0], u"|Burns|Celebrate [Burns] Night");
        user.press("Down Return");
        user.waitForDocument(u"wnut-922"_s);
    }

    void twoRunsOpenInThreePanes()
    {
        const Sandbox box;
        WindowDriver user(files(box));
        TRY_SHOWS(user, "predictionLayer", u"two");
        user.waitForDialogs();
        user.press("Ctrl+6 Alt+5");
        TRY_SHOWS(user, "summary", u"“two” is within noise of “one”: -26.7");
        clickCell(user, "changes", u"Broke: no longer found"_s, u"Spans"_s);
        QTRY_COMPARE(user.rows("spanTable"), QStringList{u"|Tave|Osk met [Tave]|PER|Missed: PER|a"_s});
        user.press("Return");
        TRY_SHOWS(user, "secondLayer", u"one");
        QVERIFY(user.view().hitTest(user.at(9, 2)).mark.value().style == ui::Mark::Quiet);
        user.press("Ctrl+6 Ctrl+S");
        user.chooseFile(box.path(u"r.html"_s));
        TRY_SHOWS(user, "status", u"Wrote");
        VERIFY_CONTAINS(readTextFile(box.path(u"r.html"_s)), u"is within noise");
    }

    void doubtsAreFixedOrDismissedForGood()
    {
        const Sandbox box;
        WindowDriver user(files(box));
        TRY_SHOWS(user, "predictionLayer", u"two");
        user.waitForDialogs();
        user.press("Ctrl+6 Alt+7");
        TRY_SHOWS(user, "doubtSummary", u"2 places");
        QCOMPARE(user.rows("concordance"),
                 (QStringList{u"b|Ildra and [Osk]|Add PER"_s, u"b|[Ildra] and Osk|PER → LOC"_s}));
        user.press("X A Alt+1 Alt+7");
        TRY_SHOWS(user, "doubtSummary", u"No doubts");
        QCOMPARE(listOf(user.exportTo(box.path(u"o.jsonl"_s)).at(1)), u"LOC 0 5"_s);
        user.press("Ctrl+Z");
        TRY_SHOWS(user, "doubtSummary", u"1 place ");
    }

    void anExperimentIsInterruptedAndResumes()
    {
        const Sandbox box;
        const QString project = box.path(u"p.spanbench"_s);
        const QString ontology = box.write(
            u"o.json"_s, dumpJson({{"labels", Json::array({{{"name", "PER"}, {"definition", "A person"}}})}}).c_str());
        for (const QString& name : {u"north"_s, u"south"_s}) {
            std::vector<Json> records;
            for (int i = 0; i < 11; ++i)
                records.emplace_back(record(QString::number(i), u"Osk met Tave %1 %2"_s.arg(name).arg(i),
                                            u"PER 0 3, PER 8 12"_s))["split"] = i < 3 ? "train" : "test";
            QCOMPARE(command({u"import"_s, project, box.writeLines(name + ".jsonl"_L1, records), u"--layer"_s,
                              u"gold"_s, u"--dataset"_s, name, u"--ontology"_s, ontology})
                         .code,
                     0);
        }
        std::atomic<int> answers = 30;
        const ScriptedServer server([&](const ScriptedServer::Request& request) {
            QString reply = QString(request.text).replace(u"Osk"_s, u"<PER>Osk</PER>"_s);
            if (request.body["model"] == "large" && dumpJson(request.body).find("A person") != std::string::npos)
                reply.replace(u"Tave"_s, u"<PER>Tave</PER>"_s);
            auto response = ScriptedServer::stream(reply);
            response.held = --answers < 0;
            return response;
        });
        {
            WindowDriver user({project});
            user.waitForDocument(u"0"_s);
            user.press("Ctrl+Shift+E");
            for (const QString& model : {u"small"_s, u"large"_s}) {
                user.click("addModel");
                user.fill("baseUrl", server.baseUrl());
                user.fill("model", model);
                user.click("addVariant");
            }
            user.find<QListWidget>("experimentDatasets")
                ->findItems(u"south"_s, Qt::MatchExactly)
                .first()
                ->setCheckState(Qt::Checked);
            user.find<QSpinBox>("mergeGap")->setValue(0);
            TRY_SHOWS(user, "experimentEstimate", u"12 runs. About 96 requests");
            user.click("startExperiment");
            TRY_SHOWS(user, "summary", u"3 of 12 runs finished");
            QTRY_COMPARE(server.requestCount(), 32);
            QTest::qWait(300);
        }
        answers = 1000;
        WindowDriver user({project});
        TRY_SHOWS(user, "datasets", u"north");
        user.press("Ctrl+6 Alt+6");
        user.click("pauseExperiment");
        TRY_SHOWS(user, "summary", u"12 of 12 runs finished");
        QCOMPARE(server.requestCount(), 96 + 2);
        QCOMPARE(user.rows("results").mid(6),
                 (QStringList{u"Macro average|zero-shot|66.7|66.7"_s, u"Macro average|definitions|66.7|100.0"_s,
                              u"Macro average|few-shot|66.7|100.0"_s}));
        clickCell(user, "results", u"south"_s, u"large"_s);
        TRY_SHOWS(user, "predictionLayer", u"large · zero-shot");
        QCOMPARE(user.text("datasets"), u"south"_s);

        user.press("Ctrl+6");
        QTRY_VERIFY(user.rows("results").join(u' ').contains(u"Macro average"));
        clickCell(user, "results", u"Macro average"_s, u"small"_s);
        QCOMPARE(user.find<QMenu>()->actions().size(), 2);
        user.press("Return");
        TRY_SHOWS(user, "predictionLayer", u"small · zero-shot");
        QCOMPARE(user.text("datasets"), u"north"_s);
    }
};

REGISTER_TEST(AnalysisWindowTest)
#include "AnalysisWindowTest.moc"
