#include "tests/support/FullDisk.h"
#include "core/base/Files.h"
#include "core/formats/write/Writer.h"
#include "core/llm/Presets.h"
#include "core/project/Analysing.h"
#include "core/project/Exporting.h"
#include "core/project/ProjectCopies.h"
#include "core/report/TableText.h"
#include "core/runs/PromptFile.h"
#include "core/runs/method/Templates.h"
#include "core/store/Backups.h"
#include "core/store/ProjectFile.h"
#include "core/team/Packets.h"
#include "tests/support/Fixtures.h"
#include "tests/support/SampleRound.h"

#include <QDir>
#include <QFileInfo>
#include <QProcess>

#include <csignal>
#include <unistd.h>

using namespace spanbench;
using namespace spanbench::test;

/// Every writer, with the disk filling at the first, a middle and the last byte.
class FullDiskTest : public QObject {
    Q_OBJECT

    std::optional<Sandbox> m_box;
    QString m_gold;
    QString m_project;
    Progress m_progress;

    void verifyWriter(const QString& name, const std::function<void(const QString&)>& write, bool replaces = true) const
    {
        const QString folder = m_box->path(u"for-"_s + name);
        verifyFailsWhole(
            folder, [&] { write(folder + u'/' + name); }, replaces);
    }

    /// The real program. `prepare` runs in its process.
    static CommandResult runProgram(const QStringList& arguments, const std::function<void()>& prepare,
                                    const QString& standardOutput = {})
    {
        QProcess process;
        process.setChildProcessModifier(prepare);
        process.setStandardOutputFile(standardOutput, QIODevice::Append);
        process.start(QStringLiteral(SPANBENCH_PROGRAM), arguments);
        const bool ended = process.waitForFinished() && process.exitStatus() == QProcess::NormalExit;
        return {ended ? process.exitCode() : -1, {}, QString::fromUtf8(process.readAllStandardError())};
    }

    static std::function<void()> ulimit(qint64 bytes)
    {
        return [bytes] {
            const rlimit limit{rlim_t(bytes), rlim_t(bytes)};
            std::signal(SIGXFSZ, SIG_DFL);
            setrlimit(RLIMIT_FSIZE, &limit);
        };
    }

private slots:
    void init()
    {
        // Several buffers, so that the middle byte and the last fail in different calls.
        std::vector<Json> records(60);
        for (size_t i = 0; i < records.size(); ++i)
            records[i] = record(u"d%1"_s.arg(i), u"Osk met Tave. "_s.repeated(80), u"PER 0 3"_s);
        m_gold = m_box.emplace().writeLines(u"gold.jsonl"_s, records);
        m_project = m_box->path(u"p.spanbench"_s);
        for (const QString& layer : {u"gold"_s, u"model"_s})
            QCOMPARE(command({u"import"_s, m_project, m_gold, u"--layer"_s, layer}).code, 0);
    }

    void everyFormatOfALayer()
    {
        const Project project = Project::open(m_project);
        for (const OutputFormat& format : outputFormats()) {
            const QString name = fromUtf8(format.name);
            const auto write = [&](const QString& path) {
                exportLayer(project, {.layer = 1, .path = path, .format = name}, m_progress);
            };
            verifyWriter(name, write, *format.suffix != '\0');
        }
    }

    void tablesReportsAndOntologies()
    {
        const Project project = Project::open(m_project);
        const ResultTable table{.title = u"Scores"_s, .columns = {u"Run"_s, u"F1"_s}, .rows = {{{u"a"_s}, {u"1.5"_s}}}};
        for (const QString& suffix : tableSuffixes())
            verifyWriter(u"table."_s + suffix, [&](const QString& path) { saveTable(table, path); });
        verifyWriter(u"report.html"_s, [&](const QString& path) { writeReport(project, {1, 2}, path, m_progress); });
        verifyWriter(u"ontology.json"_s, [&](const QString& path) { exportOntology(project, 1, path); });
    }

    void promptsPresetsAndTemporaryCopies()
    {
        verifyWriter(u"prompt.json"_s, [](const QString& path) { writePromptFile(path, {}); });
        verifyFailsWhole(m_box->path(u"config/spanbench"_s), [] {
            savePreset({u"mine"_s, {.baseUrl = u"http://127.0.0.1:8080/v1"_s}});
        });
        verifyWriter(u"copy"_s, [&](const QString& path) { copyFile(m_gold, path); });
    }

    void copiesAndBackupsOfAProject()
    {
        const Project project = Project::open(m_project);
        verifyWriter(u"copy.spanbench"_s, [&](const QString& path) { saveCopy(project, path); });
        verifyFailsWhole(
            store::backupFolder(m_project), [&] { backUp(m_project, m_progress); }, false);
        backUp(m_project, m_progress);
        const Backup backup = listBackups(m_project).first();
        verifyWriter(
            u"lost.spanbench"_s, [&](const QString& path) { restoreBackup(path, backup); }, false);
    }

    void packetsAreWrittenAllOrNone()
    {
        SampleRound team(*m_box);
        const QString last = QFileInfo(team.packets().last()).fileName();
        const QString folder = m_box->path(u"out"_s);
        const auto write = [&] { writePackets(team.db(), team.round().id, folder, m_progress); };
        verifyFailsWhole(folder, write, false);

        m_box->write(u"out/"_s + last + "-wal"_L1, "in the way");
        VERIFY_CONTAINS(errorOf(write), last);
        QCOMPARE(QDir(folder).entryList(QDir::Files), QStringList{last + "-wal"_L1});
    }

    void aPacketThatCannotBeCopiedWholeIsNotMerged()
    {
        SampleRound team(*m_box);
        const QString packet = team.packets().first();
        const QString error = errorOf([&] {
            const FullDisk full(QFileInfo(packet).size() - 1);
            team.merge(packet);
        });
        VERIFY_CONTAINS(error, u"File too large");
    }

    void theProgramOutlivesALimitOnFileSize()
    {
        const QString folder = m_box->path(u"out"_s);
        const QString out = folder + "/out.jsonl"_L1;
        QDir().mkpath(folder);
        const QStringList arguments{u"export"_s, m_project, u"--layer"_s, u"gold"_s};
        const qint64 size = QFileInfo(outputOf(arguments, out)).size();
        // So that its index is there, which the limit would not let be made.
        const Project open = Project::open(m_project);
        writeFile(out, "old");
        for (const qint64 room : {qint64(0), size / 2, size - 1}) {
            const CommandResult result = runProgram(arguments + QStringList{u"-o"_s, out}, ulimit(room));
            QCOMPARE(result.code, 1);
            VERIFY_CONTAINS(result.err, u"File too large");
            QCOMPARE(readBytes(out), "old");
            QCOMPARE(QDir(folder).entryList(QDir::Files), QStringList{u"out.jsonl"_s});
        }
    }

    void standardOutputIsChecked()
    {
        const QString out = m_box->write(u"printed"_s, {});
        // The limit holds for a command's temporary files too, so it prints at the end of a long file.
        constexpr qint64 earlier = 10'000'000;
        for (const QStringList& arguments : QList<QStringList>{{u"--help"_s},
                                                               {u"--version"_s},
                                                               {u"team"_s, u"sync"_s, u"--help"_s},
                                                               {u"validate"_s, m_gold},
                                                               {u"score"_s, m_gold, m_gold},
                                                               {u"agree"_s, m_gold, m_gold, u"--json"_s}}) {
            QVERIFY(QFile::resize(out, 0));
            QCOMPARE(runProgram(arguments, {}, out).code, 0);
            const qint64 size = QFileInfo(out).size();
            for (const qint64 room : {qint64(0), size / 2, size - 1}) {
                QVERIFY(QFile::resize(out, earlier));
                const CommandResult result = runProgram(arguments, ulimit(earlier + room), out);
                VERIFY_CONTAINS(result.err, u"Cannot write to standard output: File too large");
                QCOMPARE(result.code, 1);
            }
            VERIFY_CONTAINS(runProgram(arguments, {}, u"/dev/full"_s).err, u"No space left");
        }
    }

    void aClosedStandardOutputHarmsNoFile()
    {
        const CommandResult result = runProgram({u"split"_s, m_project}, [] { close(STDOUT_FILENO); });
        QCOMPARE(result.code, 1);
        VERIFY_CONTAINS(result.err, u"standard output");
        QCOMPARE(Project::open(m_project).layers(1).size(), 2);
    }

    void aProjectFileThatCannotGrowIsNamed()
    {
        const QString more = m_box->writeLines(u"more.jsonl"_s, {record(u"x"_s, u"Osk "_s.repeated(20'000))});
        const QStringList import{u"import"_s, m_project, more, u"--layer"_s, u"gold"_s, u"--dataset"_s, u"more"_s};
        const CommandResult result = runProgram(import, ulimit(QFileInfo(m_project).size()));
        QCOMPARE(result.code, 0);
        VERIFY_CONTAINS(result.err, u"p.spanbench-wal");
        QCOMPARE(Project::open(m_project).datasets().size(), 2);
    }
};

REGISTER_TEST(FullDiskTest)
#include "FullDiskTest.moc"
