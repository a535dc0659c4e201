#include "core/base/ChildProcess.h"

#include "core/base/Error.h"

#include <QFile>

#ifdef Q_OS_LINUX
#include <csignal>
#include <sys/prctl.h>
#endif

namespace spanbench {

ChildProcess::ChildProcess()
{
    if (!m_log.open())
        throw Error(Error::Storage, spanbench::tr("Cannot make a temporary file: %1.").arg(m_log.errorString()));
    setStandardErrorFile(m_log.fileName(), Append);
#ifdef Q_OS_LINUX
    setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGKILL); });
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
