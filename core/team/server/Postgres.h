#pragma once

#include "core/base/Json.h"

#include <QDeadlineTimer>

#include <memory>
#include <vector>

struct pg_conn;
struct pg_result;

namespace spanbench {

class Progress;

/// What a statement gave.
class Rows {
public:
    Rows() = default;
    explicit Rows(pg_result* result);

    bool next();
    bool isNull(int column) const;
    qint64 number(int column) const;
    QByteArray blob(int column) const;
    QString text(int column) const { return fromUtf8(viewOf(blob(column))); }

private:
    std::shared_ptr<pg_result> m_result;
    int m_row = -1;
};

/// One connection, for one thread. Every failure throws Error, and every wait can be cancelled.
/// Nothing that it sets outlives a transaction, since a pooler may give the next one to another session of the server.
class Postgres {
public:
    /// `connection` is as libpq reads it.
    Postgres(const QString& connection, const Progress& progress);

    /// Values go apart from the statement. Bytes are given through bytea(), and rows as a JSON array.
    Rows run(const std::string& sql, const std::vector<Json>& values = {});
    /// A script runs in a transaction, which it may leave open with BEGIN. Nothing may follow its COMMIT.
    void runScript(const std::string& sql);
    /// For the few statements that take no values.
    std::string identifier(const QString& name) const;
    void listen(const std::string& channel);
    /// The payloads that other connections have sent, waiting at most that long for the first. None come through a
    /// pooler, so there an empty one stands for any transaction that has written to the server.
    QList<QByteArray> notifications(int milliseconds);
    /// Empty for this machine.
    QString remoteHost() const;

private:
    bool wait(bool toWrite, int milliseconds) const;
    Rows finish(int sent);
    bool isInTransaction() const;
    bool hasAnyoneWritten();
    [[noreturn]] void fail() const;

    std::shared_ptr<pg_conn> m_connection;
    const Progress& m_progress;
    bool m_pooled = false;
    QString m_addressBehindPooler;
    QByteArray m_lastSnapshot;
    QDeadlineTimer m_nextLook;
};

Json bytea(const QByteArray& bytes);

/// The form to store: without passwords. Throws if it is no connection string.
QString withoutSecrets(const QString& connection);
QString withPassword(const QString& connection, const QString& password);

} // namespace spanbench
