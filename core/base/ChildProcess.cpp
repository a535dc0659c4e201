#include "core/base/ChildProcess.h"

#include "core/base/Error.h"

#include <QFile>

#if defined(Q_OS_LINUX)
#include <csignal>
#include <sys/prctl.h>
#elif defined(Q_OS_WIN)
#include <windows.h>
#endif

namespace spanbench {

QString pythonProgram()
{
    if (QString named = qEnvironmentVariable("SPANBENCH_PYTHON"); !named.isEmpty())
        return named;
#ifdef Q_OS_WIN
    return u"python"_s;
#else
    return u"python3"_s;
#endif
}

ChildProcess::ChildProcess()
{
    if (!m_log.open())
        throw Error(Error::Storage, spanbench::tr("Cannot make a temporary file: %1.").arg(m_log.errorString()));
    setStandardErrorFile(m_log.fileName(), Append);
    endWithUs();
}

void ChildProcess::endWithUs()
{
#if defined(Q_OS_LINUX)
    setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGKILL); });
#elif defined(Q_OS_WIN)
    // Never closed by us. Windows closes it when we end, however we do, and that ends the job's processes.
    static const HANDLE job = [] {
        HANDLE made = CreateJobObjectW(nullptr, nullptr);
        JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
        limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
        SetInformationJobObject(made, JobObjectExtendedLimitInformation, &limits, sizeof limits);
        return made;
    }();
    connect(this, &QProcess::started, this, [this] {
        if (HANDLE child = OpenProcess(PROCESS_SET_QUOTA | PROCESS_TERMINATE, FALSE, DWORD(processId()))) {
            AssignProcessToJobObject(job, child);
            CloseHandle(child);
        }
    });
#else
    // macOS has no such service. A shell reads from a pipe that closes when we end, and then ends the child.
    auto* watcher = new QProcess(this);
    connect(this, &QProcess::started, watcher, [this, watcher] {
        watcher->start(u"/bin/sh"_s,
                       {u"-c"_s, uR"(read -r line; kill -9 "$1")"_s, u"sh"_s, QString::number(processId())});
    });
    connect(this, &QProcess::finished, watcher, [watcher] {
        watcher->kill();
        watcher->waitForFinished();
    });
#endif
}

ChildProcess::~ChildProcess()
{
    terminate();
    if (state() != NotRunning && !waitForFinished(2000)) {
        kill();
        waitForFinished();
    }
}

void ChildProcess::logAllOutput()
{
    setStandardOutputFile(m_log.fileName(), Append);
}

bool ChildProcess::launch(const QString& program, const QStringList& arguments)
{
    start(program, arguments);
    return waitForStarted();
}

QString ChildProcess::log() const
{
    constexpr qint64 most = 1 << 16;
    QFile file(m_log.fileName());
    return file.open(ReadOnly) && file.seek(std::max<qint64>(0, file.size() - most)) ? QString::fromUtf8(file.readAll())
                                                                                     : QString();
}

QString ChildProcess::lastWords() const
{
    return log().trimmed().section(u'\n', -3).right(600);
}

} // namespace spanbench
