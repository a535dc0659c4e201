#include "tests/support/PostgresServer.h"

#include "core/base/Files.h"
#include "core/base/Progress.h"
#include "core/team/server/Postgres.h"

#include <QDir>
#include <QFile>
#include <QFileInfoList>
#include <QHostAddress>
#include <QTcpServer>
#include <QThread>

#include <csignal>
#include <pwd.h>
#include <unistd.h>

namespace spanbench::test {

PostgresServer::PostgresServer(const QStringList& roles)
{
    QTcpServer probe;
    probe.listen(QHostAddress::LocalHost);
    m_port = probe.serverPort();
    probe.close();
    writeFile(m_folder.filePath(u"password"_s), password().toStdString());
    QFile::setPermissions(m_folder.filePath(u"password"_s), QFile::ReadOwner | QFile::ReadOther);
    if (geteuid() == 0 &&
        chown(QFile::encodeName(m_folder.path()).constData(), getpwnam("nobody")->pw_uid, gid_t(-1)) != 0)
        throw Error(Error::Unexpected, u"Cannot hand the server its folder"_s);
    QProcess setup;
    launch(setup, u"initdb"_s,
           {u"-D"_s, u"data"_s, u"-U"_s, u"admin"_s, u"-A"_s, u"scram-sha-256"_s, u"--pwfile=password"_s,
            u"--no-sync"_s, u"--no-locale"_s, u"-E"_s, u"UTF8"_s});
    if (!setup.waitForFinished(120'000) || setup.exitCode() != 0)
        throw Error(Error::Unexpected, u"initdb failed. Is PostgreSQL installed? "_s + setup.errorString() +
                                           QString::fromUtf8(setup.readAllStandardError()));
    start();
    const Progress progress;
    Postgres admin(connection(u"admin"_s), progress);
    for (const QString& role : roles + QStringList{u"judge"_s})
        admin.runScript("CREATE ROLE " + admin.identifier(role) + " LOGIN PASSWORD $$" + password().toStdString() +
                        "$$");
    admin.runScript("ALTER DATABASE postgres OWNER TO judge");
}

PostgresServer::~PostgresServer()
{
    stop();
}

void PostgresServer::launch(QProcess& process, const QString& program, const QStringList& arguments) const
{
    // It refuses to run as root.
    if (const passwd* nobody = getpwnam("nobody"); geteuid() == 0)
        process.setChildProcessModifier([user = nobody->pw_uid, group = nobody->pw_gid] {
            if (setgid(group) != 0 || setuid(user) != 0)
                _exit(1);
        });
    const QFileInfoList versions = QDir(u"/usr/lib/postgresql"_s).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot);
    const QString folder = qEnvironmentVariable(
        "SPANBENCH_TEST_POSTGRES", versions.isEmpty() ? QString() : versions.last().filePath() + "/bin"_L1);
    process.setWorkingDirectory(m_folder.path());
    process.start(folder.isEmpty() ? program : folder + u'/' + program, arguments);
}

QString PostgresServer::connection(const QString& role) const
{
    return withPassword(u"host=127.0.0.1 port=%1 dbname=postgres user=%2"_s.arg(m_port).arg(role), password());
}

void PostgresServer::start()
{
    m_process.setStandardErrorFile(QProcess::nullDevice());
    launch(m_process, u"postgres"_s,
           {u"-D"_s, u"data"_s, u"-h"_s, u"127.0.0.1"_s, u"-p"_s, QString::number(m_port), u"-k"_s, QString()});
    const Progress progress;
    for (int tries = 0; !attempt([&] { Postgres(connection(u"admin"_s), progress).runScript("SELECT"); });
         QThread::msleep(50)) {
        if (++tries > 1200)
            throw Error(Error::Unexpected, u"The server did not start"_s);
    }
}

void PostgresServer::copyFolder(const QString& from, const QString& to)
{
    stop();
    QDir(m_folder.filePath(to)).removeRecursively();
    if (QProcess::execute(u"cp"_s, {u"-a"_s, m_folder.filePath(from), m_folder.filePath(to)}) != 0)
        throw Error(Error::Unexpected, u"Cannot copy the server's files"_s);
    start();
}

void PostgresServer::backUp()
{
    copyFolder(u"data"_s, u"backup"_s);
}

void PostgresServer::restore()
{
    copyFolder(u"backup"_s, u"data"_s);
}

std::string PostgresServer::dump() const
{
    QProcess process;
    launch(process, u"pg_dump"_s, {u"--schema=spanbench"_s, u"--inserts"_s, connection(u"admin"_s)});
    if (!process.waitForFinished() || process.exitCode() != 0)
        throw Error(Error::Unexpected, u"pg_dump failed: "_s + QString::fromUtf8(process.readAllStandardError()));
    std::string script;
    for (const QByteArray& line : process.readAllStandardOutput().split('\n')) {
        // Only psql understands the commands that begin with a backslash.
        if (!line.isEmpty() && !line.startsWith("--") && !line.startsWith('\\'))
            script += line.toStdString() + '\n';
    }
    return script;
}

void PostgresServer::stop()
{
    if (m_process.processId() > 0)
        kill(pid_t(m_process.processId()), SIGQUIT);
    m_process.waitForFinished();
}

} // namespace spanbench::test
