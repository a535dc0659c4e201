#include "core/analysis/Scoreboard.h"
#include "core/review/RoundSetup.h"
#include "core/store/Annotations.h"
#include "core/team/server/Postgres.h"
#include "core/team/server/Sync.h"
#include "tests/bench/Measure.h"
#include "tests/support/BackgroundSync.h"
#include "tests/support/PostgresServer.h"
#include "tests/support/SampleRound.h"
#include "tests/support/ScriptedServer.h"
#include "tests/ui/WindowDriver.h"
#include "ui/widgets/SearchBox.h"
#include "ui/workspaces/adjudicate/RulingFeed.h"
#include "ui/workspaces/annotate/SuggestionFeed.h"

#include <QAction>
#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QFile>
#include <QLabel>
#include <QSpinBox>
#include <QStringLiteral>
#include <QTableView>
#include <QTableWidget>

#include <QRegularExpression>
#include <iostream>

using namespace spanbench;
using namespace spanbench::test;

/// Times the real window on real files against the budgets, and prints the figures. CTest does not run it.
class WindowBench : public QObject {
    Q_OBJECT

    /// From the key to the end of painting.
    static double p95(WindowDriver& user, const QList<const char*>& keys)
    {
        std::vector<double> times(200);
        for (size_t i = 0; i < times.size(); ++i) {
            times[i] = milliseconds([&] { user.press(keys[qsizetype(i) % keys.size()]); });
            QTest::qWait(5);
        }
        return percentile(times, 95);
    }

    /// More finely than QTest does.
    static void until(const std::function<bool()>& condition)
    {
        for (const QDeadlineTimer deadline(120'000); !condition(); QThread::msleep(2)) {
            QCoreApplication::processEvents();
            if (deadline.hasExpired())
                throw Error(Error::Unexpected, u"Waited in vain"_s);
        }
        QCoreApplication::processEvents();
    }

    /// Searching all widgets at each turn would take a core from the work that is timed.
    static void untilShown(WindowDriver& user, const char* name, const QString& pattern)
    {
        const QRegularExpression wanted(pattern);
        const QWidget* widget = nullptr;
        until([&] {
            widget = widget ? widget : user.shown(name, QWidget::staticMetaObject);
            QThread::msleep(widget ? 0 : 15);
            return widget && widget->property("text").toString().contains(wanted);
        });
    }

    /// Times another process until it prints or ends, and gives its peak memory.
    static void watch(const QString& name, const QString& program, const QStringList& arguments)
    {
        QProcess process;
        double megabytes = 0;
        const auto readPeak = [&] {
            if (QFile status(u"/proc/%1/status"_s.arg(process.processId())); status.open(QIODevice::ReadOnly))
                megabytes = std::max(megabytes, QString::fromLatin1(status.readAll())
                                                        .section(u"VmHWM:"_s, 1)
                                                        .simplified()
                                                        .section(u' ', 0, 0)
                                                        .toDouble() /
                                                    1024);
        };
        reportFigure(name, milliseconds([&] {
                         process.start(program, arguments);
                         while (!process.waitForFinished(5) && !process.readAllStandardOutput().contains("usable"))
                             readPeak();
                     }));
        while (process.state() != QProcess::NotRunning && !process.waitForFinished(5))
            readPeak();
        QCOMPARE(process.exitCode(), 0);
        reportFigure(name + ", peak"_L1, megabytes, "MB");
    }

    static void importBoth(const Sandbox& box)
    {
        watch(u"import, by command"_s, QStringLiteral(SPANBENCH_PROGRAM),
              {u"import"_s, box.path(u"p.spanbench"_s), box.path(u"0.jsonl"_s), u"--layer"_s, u"gold"_s});
        QCOMPARE(
            command({u"import"_s, box.path(u"p.spanbench"_s), box.path(u"1.jsonl"_s), u"--layer"_s, u"model"_s}).code,
            0);
        for (const auto& [name, file] : {std::pair(u"import, to a usable window"_s, u"0.jsonl"_s),
                                         std::pair(u"start, to a usable window"_s, u"p.spanbench"_s)}) {
            qputenv("BENCH_FILE", box.path(file).toUtf8());
            watch(name, QCoreApplication::applicationFilePath(), {u"WindowBench"_s, u"startOnly"_s});
        }
        qunsetenv("BENCH_FILE");
    }

    static void timeScoring(const Sandbox& box, int count)
    {
        const auto db = store::openProject(box.path(u"p.spanbench"_s));
        Progress progress;
        reportFigure(u"score from the file"_s, milliseconds([&] {
                         QCOMPARE(Scoreboard::compute(*db, 1, 2, progress).score().documents, count);
                     }));
        std::array cursors{store::LayerCursor(*db, 1), store::LayerCursor(*db, 2)};
        std::vector<std::array<Annotation, 2>> loaded;
        loaded.reserve(count);
        for (int i = 0; i < count; ++i)
            loaded.push_back({cursors[0].take(i).value(), cursors[1].take(i).value()});
        const Ontology ontology = store::dataset(*db, 1).ontology;
        Score score;
        reportFigure(u"score loaded layers"_s, milliseconds([&] {
                         for (const auto& [reference, prediction] : loaded)
                             score.add(scoreDocument(reference, prediction, 0, ontology));
                     }));
        reportFigure(u"exact F1"_s, score.total.exact().f1().value_or(0) * 100, "%");
        QProcess python;
        if (const QStringList script = QProcess::splitCommand(qEnvironmentVariable("BENCH_BASELINES"));
            !script.isEmpty()) {
            python.start(script.first(), script.mid(1) << box.path(u"0.jsonl"_s) << box.path(u"1.jsonl"_s));
            python.waitForFinished(-1);
            qInfo().noquote() << '\n' << python.readAllStandardOutput() << python.readAllStandardError();
        }
    }

    static void untilSuggested(WindowDriver& user)
    {
        const ui::SpanView* view = &user.view();
        const auto* feed = user.window().findChild<ui::SuggestionFeed*>();
        const auto hasSuggestions = [feed](const DocumentRange& line) { return !feed->offered(line.document).empty(); };
        until([&] { return view->document() >= 0 && std::ranges::any_of(user.view().linesInSight(), hasSuggestions); });
    }

    /// In Annotate, in a layer that is made of the file "own".
    static void timeSuggesting(const Sandbox& box, const QString& source)
    {
        QCOMPARE(command({u"import"_s, box.path(u"p.spanbench"_s), box.path(u"own.jsonl"_s), u"--layer"_s, u"own"_s,
                          u"--role"_s, u"annotator"_s})
                     .code,
                 0);
        std::optional<WindowDriver> driver(QStringList{box.path(u"p.spanbench"_s)});
        WindowDriver& user = *driver;
        untilShown(user, "documentTitle", u"."_s);
        user.press("Ctrl+2");
        user.choose("annotator", u"own"_s);
        const auto* feed = user.window().findChild<ui::SuggestionFeed*>();
        reportFigure(u"Annotate, to the first suggestions"_s, milliseconds([&] {
                         user.choose("suggestionSource", source);
                         untilSuggested(user);
                     }));
        reportFigure(u"Annotate, until the layer is studied"_s,
                     milliseconds([&] { until([&] { return feed->isIdle(); }); }));
        user.press("Tab");
        reportFigure(u"Annotate, edit (p95)"_s, p95(user, {"1", "2"}));
        std::vector<double> turns;
        std::vector<double> waits;
        for (int turn = 0; turn < 100; ++turn) {
            turns.push_back(milliseconds([&] { user.press("Shift+Space"); }));
            waits.push_back(milliseconds([&] { until([&] { return feed->isIdle(); }); }));
        }
        reportFigure(u"Annotate, finish and turn the page (p95)"_s, percentile(turns, 95));
        reportFigure(u"Annotate, new suggestions after that (p95)"_s, percentile(waits, 95));
        driver.reset();
        reportFigure(u"Annotate, from reopening to the first suggestions"_s, milliseconds([&] {
                         driver.emplace(QStringList{box.path(u"p.spanbench"_s)});
                         driver->find("suggestionSource");
                         untilSuggested(*driver);
                     }));
    }

    static double residentMegabytes()
    {
        QFile status(u"/proc/self/status"_s);
        status.open(QIODevice::ReadOnly);
        return QString::fromLatin1(status.readAll())
                   .section(u"RssAnon:"_s, 1)
                   .simplified()
                   .section(u' ', 0, 0)
                   .toDouble() /
               1024;
    }

private slots:
    /// The other process of "to a usable window". It stays until all is scored.
    void startOnly()
    {
        if (qEnvironmentVariableIsEmpty("BENCH_FILE"))
            return;
        const Sandbox box;
        WindowDriver user({qEnvironmentVariable("BENCH_FILE")});
        untilShown(user, "documentTitle", u"."_s);
        std::cout << "usable" << '\n' << std::flush;
        untilShown(user, "documentCount", u"document"_s);
    }

    void big_data()
    {
        QTest::addColumn<int>("count");
        for (const int count : {10'000, 100'000, 1'121'256})
            QTest::addRow("%d", count) << count;
    }

    void big()
    {
        QFETCH(int, count);
        const Sandbox box;
        for (const int variant : {0, 1})
            writeBigFile(box.path(u"%1.jsonl"_s.arg(variant)), count, variant);
        importBoth(box);
        timeScoring(box, count);

        std::optional<WindowDriver> driver(QStringList{box.path(u"p.spanbench"_s)});
        WindowDriver& user = *driver;
        reportFigure(u"open, scored and sorted"_s,
                     milliseconds([&] { untilShown(user, "documentCount", u"documents"_s); }));
        QTest::qWait(1000);
        reportFigure(u"next document (p95)"_s, p95(user, {"J"}));
        reportFigure(u"next page (p95)"_s, p95(user, {"PgDown"}));
        const double before = residentMegabytes();
        for (int page = 0; page < 2000; ++page)
            user.press("PgDown");
        reportFigure(u"memory gained over 2,000 pages"_s, residentMegabytes() - before, "MB");
        user.press("J");
        user.press("S");
        reportFigure(u"edit (p95)"_s, p95(user, {"1", "2"}));
        VERIFY_CONTAINS(user.text("status"), u"Saved: ");
        const QLabel* shown = user.find<QLabel>("documentCount");
        const double first = milliseconds([&] {
            user.find<ui::SearchBox>()->setText(u"77 Dollars"_s.prepend(u'"'));
            until([&] { return shown->text().contains(u" of ") || shown->text().contains(u"so far"); });
        });
        reportFigure(u"search, first hits"_s, first);
        reportFigure(u"search, all"_s,
                     first + milliseconds([&] { until([&] { return shown->text().contains(u" of "); }); }));
        auto* list = user.find<QTableView>("documents");
        list->setCurrentIndex(list->model()->index(std::max(0, list->model()->rowCount() - 201), 0));
        user.view().setFocus();
        reportFigure(u"next document, at the end (p95)"_s, p95(user, {"J"}));
        const QString matching = shown->text();
        reportFigure(u"search by a pattern, all"_s, milliseconds([&] {
                         user.find<ui::SearchBox>()->setText(uR"(/owed \d+777 /)"_s);
                         until([&] { return shown->text() != matching && shown->text().contains(u" of "); });
                     }));
        driver.reset();
        writeBigFile(box.path(u"own.jsonl"_s), count / 2, 0);
        timeSuggesting(box, u"Learned from you"_s);
    }

    void oneLongDocument()
    {
        const Sandbox box;
        for (const int variant : {0, 1}) {
            QStringList spans;
            for (int i = 0; i < 100'000; ++i)
                spans << u"L%1 %2 %3"_s.arg(i % 2).arg(i * 10).arg(i * 10 + (i % 10 == 0 && variant == 1 ? 8 : 5));
            box.writeLines(u"%1.jsonl"_s.arg(variant),
                           {record(u"d"_s, u"Tavel is. "_s.repeated(100'000), spans.join(u", "_s))});
        }
        importBoth(box);
        QCOMPARE(
            command({u"import"_s, box.path(u"p.spanbench"_s), box.path(u"1.jsonl"_s), u"--layer"_s, u"other"_s}).code,
            0);
        box.writeLines(u"own.jsonl"_s, {{{"doc_id", "d"}, {"doc_text", u"Tavel is. "_s.repeated(100'000)}}});
        std::optional<WindowDriver> driver(std::in_place);
        WindowDriver& user = *driver;
        reportFigure(u"open, scored"_s, milliseconds([&] {
                         user.window().openFiles({box.path(u"p.spanbench"_s)});
                         untilShown(user, "documentScore", u"F1"_s);
                     }));
        user.press("S");
        reportFigure(u"edit (p95)"_s, p95(user, {"1", "2"}));
        VERIFY_CONTAINS(user.text("status"), u"Saved: ");
        user.window().findChild<QAction*>(u"view.chooseThird"_s)->trigger();
        user.press("Esc");
        user.find("secondLayer");
        for (const QString& search : {QString(), u"label:L0"_s, u"Tavel"_s}) {
            user.fill("search", search);
            QTest::qWait(1000);
            user.view().setFocus();
            reportFigure(u"edit, three panes, search “%1” (p95)"_s.arg(search), p95(user, {"1", "2"}));
            VERIFY_CONTAINS(user.text("status"), u"Saved: ");
        }
        user.press("Ctrl+2");
        user.choose("annotator", u"gold"_s);
        QTest::qWait(1000);
        user.view().setFocus();
        user.press("S");
        reportFigure(u"Annotate, edit in gold (p95)"_s, p95(user, {"1", "2"}));
        driver.reset();
        timeSuggesting(box, u"Learned, reading “model”"_s);
    }

    void judge()
    {
        const Sandbox box;
        const auto db = store::openProject(box.path(u"p.spanbench"_s), store::OpenMode::CreateIfMissing);
        RoundRequest request{1, u"round"_s, u"judge"_s};
        for (const int variant : {0, 1, 2}) {
            writeBigFile(box.path(u"f.jsonl"_s), 100'000, variant);
            request.layers << importInto(*db, box.path(u"f.jsonl"_s), QString::number(variant)).layer;
        }
        Progress progress;
        createRound(*db, request, progress);
        WindowDriver user({db->path()});
        untilShown(user, "documentTitle", u"."_s);
        QTest::qWait(1000);
        reportFigure(u"open the queue"_s, milliseconds([&] {
                         user.press("Ctrl+4 Alt+1");
                         untilShown(user, "queueSums", u"^20,000 open"_s);
                     }));
        QTest::qWait(1000);
        reportFigure(u"ruling (p95)"_s, p95(user, {"1"}));
        VERIFY_CONTAINS(user.text("queueSums"), u"200 ruled");
        const auto* feed = user.window().findChild<ui::RulingFeed*>();
        until([&] { return feed->isIdle(); });
        reportFigure(u"the queue reordered after a ruling"_s, milliseconds([&] {
                         user.press("1");
                         until([&] { return feed->isIdle(); });
                     }));
    }

    void judgeOneLongDocument()
    {
        const Sandbox box;
        const auto db = store::openProject(box.path(u"p.spanbench"_s), store::OpenMode::CreateIfMissing);
        RoundRequest request{1, u"round"_s, u"judge"_s};
        for (const int variant : {0, 1, 2}) {
            QStringList spans;
            for (int i = 0; i < 30'000; ++i)
                spans << u"L%1 %2 %3"_s.arg(i % 2).arg(i * 10).arg(i * 10 + (i % 9 == variant ? 8 : 5));
            const QString file =
                box.writeLines(u"f.jsonl"_s, {record(u"d"_s, u"Tavel is. "_s.repeated(30'000), spans.join(u", "_s))});
            request.layers << importInto(*db, file, QString::number(variant)).layer;
        }
        Progress progress;
        createRound(*db, request, progress);
        WindowDriver user({db->path()});
        untilShown(user, "documentTitle", u"."_s);
        reportFigure(u"open the queue"_s, milliseconds([&] {
                         user.press("Ctrl+4 Alt+1");
                         untilShown(user, "queueSums", u"^10,002 open"_s);
                     }));
        reportFigure(u"ruling (p95)"_s, p95(user, {"1"}));
    }

    void run()
    {
        constexpr int calls = 400;
        constexpr int latency = 250;
        const Sandbox box;
        const ScriptedServer server([](const ScriptedServer::Request& request) {
            auto response = ScriptedServer::stream(request.text);
            response.delay = latency;
            return response;
        });
        writeBigFile(box.path(u"f.jsonl"_s), calls, 0);
        WindowDriver user({box.path(u"f.jsonl"_s)});
        TRY_SHOWS(user, "documentCount", u"400");
        user.setUpRun(server.baseUrl());
        user.find<QSpinBox>("sample")->setValue(0);
        TRY_SHOWS(user, "runSummary", u"400");
        const double time = milliseconds([&] {
            user.click("start");
            untilShown(user, "status", u"finished"_s);
        });
        reportFigure(u"a run, over calls x latency / concurrency"_s, (time / (calls * latency / 4.0) - 1) * 100, "%");
    }

    void team()
    {
        constexpr int clients = 20;
        RoundRequest request{.dataset = 1, .name = u"round"_s, .judge = u"judge"_s, .perDocument = 3};
        for (int i = 0; i < clients; ++i)
            request.annotators << u"member%1"_s.arg(i);
        const PostgresServer server(request.annotators);
        const Sandbox box;
        const auto db = store::openProject(box.path(u"judge.spanbench"_s), store::OpenMode::CreateIfMissing);
        writeBigFile(box.path(u"f.jsonl"_s), 100'000, 0);
        importInto(*db, box.path(u"f.jsonl"_s), u"gold"_s);
        Progress progress;
        const Round round = store::round(*db, createRound(*db, request, progress));
        reportFigure(u"publish"_s, milliseconds([&] { publishProject(*db, server.connection(u"judge"_s), progress); }));

        Postgres judge(server.connection(u"judge"_s), progress);
        std::vector<std::unique_ptr<Database>> shares;
        std::vector<std::unique_ptr<BackgroundSync>> loops;
        std::vector<double> joins;
        for (const MemberAccess& seat : listMemberAccess(judge)) {
            grantMemberAccess(judge, seat.layer, seat.annotator);
            joins.push_back(milliseconds(
                [&] { joinTeam(box.path(seat.annotator), server.connection(seat.annotator), seat.layer, progress); }));
            shares.push_back(store::openProject(box.path(seat.annotator)));
            loops.push_back(std::make_unique<BackgroundSync>(
                box.path(seat.annotator), server.connection(seat.annotator), [](const SyncState&, const SyncNews&) {}));
        }
        reportFigure(u"join (median)"_s, percentile(joins, 50));
        reportFigure(u"join (longest)"_s, percentile(joins, 100));

        WindowDriver user({db->path()});
        untilShown(user, "documentTitle", u"."_s);
        user.press("Ctrl+4 Alt+3 Ctrl+Shift+U");
        user.fill("password", PostgresServer::password());
        user.click("connect");
        until([&] { return user.text("serverResult").startsWith(u"Published"); });
        user.press("Esc");
        const QTableWidget* table = user.find<QTableWidget>("members");
        until([&] { return user.text("syncStatus") == u"Synced" && table->rowCount() == clients; });
        std::vector<double> delays;
        for (int turn = 1; turn <= 20; ++turn) {
            // All finish a document at once, and the clock runs until the judge sees the last.
            delays.push_back(milliseconds([&] {
                for (const auto& share : shares)
                    annotate(*share, 0, turn, u"L%1 0 3"_s.arg(turn));
                for (int member = 0; member < clients; ++member)
                    until([&] { return table->item(member, 1)->text().startsWith(u"%1 of"_s.arg(turn)); });
            }));
        }
        reportFigure(u"20 edits to the judge's screen (median)"_s, percentile(delays, 50));
        reportFigure(u"20 edits to the judge's screen (longest)"_s, percentile(delays, 100));
        for (int member = 0; member < clients; ++member) {
            const auto contents = [&](Database& where, const Round& own, LayerId layer) {
                QList<std::tuple<QByteArray, QByteArray, State>> all;
                for (const PacketContents::Entry& entry : collectPacket(where, own, layer, progress).entries) {
                    for (const DocumentVersion& copy : entry.copies)
                        all.append({entry.uid, store::encodeSpans(copy.spans), copy.state});
                }
                return all;
            };
            const auto own = contents(*shares[member], store::round(*shares[member], 1), 1);
            QVERIFY(own.size() > 14'000 && own == contents(*db, round, round.members[member].layer));
        }
    }
};

REGISTER_TEST(WindowBench)
#include "WindowBench.moc"
