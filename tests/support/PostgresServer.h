#pragma once

#include "core/base/Strings.h"

#include <QProcess>
#include <QTemporaryDir>

namespace spanbench::test {

/// A real PostgreSQL of the test's own, on loopback. Its roles are "judge", who owns the database, and those added.
class PostgresServer {
public:
    /// Throws if PostgreSQL is not installed.
    explicit PostgresServer(const QStringList& roles);
    ~PostgresServer();

    /// With the role's password.
    QString connection(const QString& role) const;
    static QString password() { return u"pass 'word"_s; }
    void start();
    /// As a crash would.
    void stop();
    /// Of its files, so that restoring takes even its transaction numbers back.
    void backUp();
    void restore();
    /// Spanbench's schema and data, as a script that restores them.
    std::string dump() const;

private:
    void copyFolder(const QString& from, const QString& to);
    void launch(QProcess& process, const QString& program, const QStringList& arguments) const;

    QTemporaryDir m_folder;
    QProcess m_process;
    int m_port = 0;
};

} // namespace spanbench::test
