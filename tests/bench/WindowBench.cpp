#include "core/base/Files.h"
#include "tests/ui/Driver.h"

#include <QElapsedTimer>

using namespace spanbench;
using namespace spanbench::test;

/// Times the real window on large data, and prints the figures. CTest does not run it.
class WindowBench : public QObject {
    Q_OBJECT

    static double milliseconds(const std::function<void()>& work)
    {
        QElapsedTimer timer;
        timer.start();
        work();
        return double(timer.nsecsElapsed()) / 1e6;
    }

    static void report(const char* name, double value) { qInfo("%-28s %9.1f ms", name, value); }

    /// From the key to the end of painting.
    static double p95(Driver& user, const QList<const char*>& keys)
    {
        std::vector<double> times(200);
        for (size_t i = 0; i < times.size(); ++i)
            times[i] = milliseconds([&] { user.press(keys[qsizetype(i) % keys.size()]); });
        std::ranges::sort(times);
        return times[times.size() * 95 / 100];
    }

    static void measure(const QString& project, const QString& gold, const QString& model)
    {
        report("import gold", milliseconds([&] {
                   QCOMPARE(command({u"import"_s, project, gold, u"--layer"_s, u"gold"_s}).code, 0);
               }));
        report("import a prediction", milliseconds([&] {
                   QCOMPARE(command({u"import"_s, project, model, u"--layer"_s, u"model"_s}).code, 0);
               }));
        std::optional<Driver> user;
        report("open, scored and sorted", milliseconds([&] {
                   user.emplace(QStringList{project});
                   Driver::waitFor([&] { return !user->text("documentScore").isEmpty(); }, "the score");
               }));
        report("next document (p95)", p95(*user, {"J"}));
        user->press("S");
        const QString before = user->text("status");
        report("edit (p95)", p95(*user, {"1", "2"}));
        QVERIFY(user->text("status") != before);
    }

private slots:
    void manyDocuments()
    {
        const Sandbox box;
        const int count =
            qEnvironmentVariableIsSet("BENCH_DOCUMENTS") ? qEnvironmentVariableIntValue("BENCH_DOCUMENTS") : 1'121'256;
        for (const int shift : {0, 1}) {
            AtomicFile file(box.path(QString::number(shift)));
            for (int i = 0; i < count; ++i) {
                const QString spans = (i + shift) % 10 < 3 ? u"L%1 4 11"_s.arg(i / 10 % 139) : QString();
                file.write(
                    dumpJson(record(
                        u"doc-%1"_s.arg(i),
                        u"The company owed %1 dollars at the end of the year, as before. "_s.arg(i).repeated(4).left(
                            240),
                        spans)) +
                    '\n');
            }
            file.commit();
        }
        measure(box.path(u"p.spanbench"_s), box.path(u"0"_s), box.path(u"1"_s));
    }

    void oneLongDocument()
    {
        const Sandbox box;
        std::array<QStringList, 2> spans;
        for (int i = 0; i < 100'000; ++i) {
            spans[0] << u"L%1 %2 %3"_s.arg(i % 2).arg(i * 10).arg(i * 10 + 5);
            spans[1] << u"L%1 %2 %3"_s.arg(i % 2).arg(i * 10).arg(i * 10 + (i % 10 == 0 ? 8 : 5));
        }
        const QString text = u"Tavel is. "_s.repeated(100'000);
        measure(box.path(u"p.spanbench"_s), box.writeLines(u"0"_s, {record(u"d"_s, text, spans[0].join(u", "_s))}),
                box.writeLines(u"1"_s, {record(u"d"_s, text, spans[1].join(u", "_s))}));
    }
};

REGISTER_TEST(WindowBench)
#include "WindowBench.moc"
