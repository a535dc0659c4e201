#include "core/team/server/Postgres.h"

#include "core/base/Progress.h"

#include <QDeadlineTimer>
#include <QRegularExpression>
#include <QtEndian>

#include <libpq-fe.h>
#include <utility>

#ifdef Q_OS_WIN
#include <winsock2.h>
#define poll WSAPoll
#else
#include <poll.h>
#endif

namespace spanbench {

namespace {

// With this path, no function or table of a member's making can stand in for ours. None of these takes a snapshot, so a
// BEGIN that follows can still choose the isolation level.
constexpr const char* transactionSettings =
    "SET LOCAL search_path = pg_catalog, spanbench, pg_temp; SET LOCAL client_min_messages = error; "
    "SET LOCAL jit = off; SET LOCAL idle_in_transaction_session_timeout = '10min'; ";

/// An empty address is a Unix socket.
bool isLoopback(const QString& address)
{
    return address.isEmpty() || address.startsWith(u"127.") || address.startsWith(u"::ffff:127.") || address == u"::1";
}

QString connectionPair(const char* key, QString value)
{
    static const QRegularExpression plain(uR"(\A[^\s'\\]+\z)"_s);
    if (!value.contains(plain))
        value = u'\'' + value.replace(u'\\', u"\\\\"_s).replace(u'\'', u"\\'"_s) + u'\'';
    return fromUtf8(key) + u'=' + value;
}

QString connectionPairs(const QString& connection, bool withSecrets)
{
    const std::unique_ptr<PQconninfoOption, decltype(&PQconninfoFree)> options(
        PQconninfoParse(connection.trimmed().toUtf8().constData(), nullptr), PQconninfoFree);
    // libpq's own complaint could quote the password.
    if (!options)
        throw Error(Error::BadInput, tr("That is no connection string. Write it as postgresql://user@host/database, or "
                                        "as host=… user=… dbname=…"));
    QStringList pairs;
    for (const PQconninfoOption* option = options.get(); option->keyword; ++option) {
        if (option->val && (withSecrets || *option->dispchar != '*'))
            pairs << connectionPair(option->keyword, fromUtf8(option->val));
    }
    return pairs.join(u' ');
}

} // namespace

Rows::Rows(pg_result* result) : m_result(result, PQclear) {}

bool Rows::next()
{
    return ++m_row < PQntuples(m_result.get());
}

bool Rows::isNull(int column) const
{
    return PQgetisnull(m_result.get(), m_row, column) != 0;
}

qint64 Rows::number(int column) const
{
    const char* value = PQgetvalue(m_result.get(), m_row, column);
    const int size = PQgetlength(m_result.get(), m_row, column);
    return size == 8   ? qFromBigEndian<qint64>(value)
           : size == 4 ? qFromBigEndian<qint32>(value)
                       : size == 1 && *value != 0;
}

QByteArray Rows::blob(int column) const
{
    return {PQgetvalue(m_result.get(), m_row, column), PQgetlength(m_result.get(), m_row, column)};
}

Postgres::Postgres(const QString& connection, const Progress& progress) : m_progress(progress)
{
    // What comes before "dbname" is a default, and what comes after is fixed.
    const QByteArray given = connectionPairs(connection, true).toUtf8();
    const std::array<const char*, 8> keys{
        "fallback_application_name", "keepalives_idle", "keepalives_interval", "keepalives_count",
        "tcp_user_timeout",          "dbname",          "client_encoding"};
    const std::array<const char*, 8> values{"spanbench", "20", "5", "3", "30000", given.constData(), "UTF8"};
    m_connection.reset(PQconnectStartParams(keys.data(), values.data(), 1), PQfinish);
    for (auto state = PGRES_POLLING_WRITING; state != PGRES_POLLING_OK; state = PQconnectPoll(m_connection.get())) {
        if (PQstatus(m_connection.get()) == CONNECTION_BAD)
            fail();
        if (!wait(state == PGRES_POLLING_WRITING, 10'000))
            throw Error(Error::External, tr("The server did not answer within 10 seconds."));
    }
    if (PQserverVersion(m_connection.get()) < 130'000)
        throw Error(Error::External, tr("The team server must be PostgreSQL 13 or later."));
    PQsetnonblocking(m_connection.get(), 1);
    PQsetNoticeProcessor(
        m_connection.get(), [](void*, const char*) {}, nullptr);
    // A pooler greets its clients with a process id of its own making.
    Rows session = run("SELECT pg_backend_pid(), host(inet_server_addr())");
    m_pooled = session.next() && session.number(0) != PQbackendPID(m_connection.get());
    if (m_pooled)
        m_addressBehindPooler = session.text(1);
}

bool Postgres::wait(bool toWrite, int milliseconds) const
{
    pollfd socket{.fd = decltype(pollfd::fd)(PQsocket(m_connection.get())),
                  .events = short(toWrite ? POLLIN | POLLOUT : POLLIN)};
    for (const QDeadlineTimer deadline(milliseconds); !deadline.hasExpired();) {
        m_progress.throwIfCancelled();
        if (poll(&socket, 1, 50) > 0)
            return true;
    }
    return false;
}

void Postgres::fail() const
{
    throw Error(Error::External, QString::fromUtf8(PQerrorMessage(m_connection.get())).simplified());
}

Rows Postgres::finish(int sent)
{
    pg_conn* connection = m_connection.get();
    Rows last;
    QString complaint;
    if (sent == 0)
        fail();
    for (;;) {
        for (int unsent = PQflush(connection); unsent != 0 || PQisBusy(connection); unsent = PQflush(connection)) {
            if (unsent >= 0 && !wait(unsent > 0, 300'000))
                throw Error(Error::External, tr("The server has not answered for five minutes."));
            if (unsent < 0 || PQconsumeInput(connection) == 0)
                fail();
        }
        pg_result* result = PQgetResult(connection);
        if (!result)
            break;
        last = Rows(result);
        if (PQresultStatus(result) == PGRES_FATAL_ERROR && complaint.isEmpty())
            complaint = QString::fromUtf8(PQresultErrorMessage(result)).section(u'\n', 0, 0).simplified();
    }
    if (!complaint.isEmpty())
        throw Error(Error::External, tr("The server says: %1").arg(complaint));
    return last;
}

Rows Postgres::run(const std::string& sql, const std::vector<Json>& values)
{
    std::vector<std::string> texts;
    std::vector<const char*> pointers;
    texts.reserve(values.size());
    pointers.reserve(values.size());
    for (const Json& value : values)
        pointers.push_back(
            value.is_null()
                ? nullptr
                : texts.emplace_back(value.is_string() ? value.get<std::string>() : dumpJson(value)).c_str());
    const auto send = [&] {
        return finish(PQsendQueryParams(m_connection.get(), sql.c_str(), int(values.size()), nullptr, pointers.data(),
                                        nullptr, nullptr, 1));
    };
    if (isInTransaction())
        return send();
    runScript("BEGIN");
    const auto rows = attempt(send);
    // After a complaint, this rolls back.
    if (rows || PQtransactionStatus(m_connection.get()) == PQTRANS_INERROR)
        runScript("COMMIT");
    if (!rows)
        throw Error(rows.failure());
    return *rows;
}

void Postgres::runScript(const std::string& sql)
{
    // The statements of one message share a transaction.
    finish(PQsendQuery(m_connection.get(), (isInTransaction() ? sql : transactionSettings + sql).c_str()));
}

bool Postgres::isInTransaction() const
{
    return PQtransactionStatus(m_connection.get()) != PQTRANS_IDLE;
}

std::string Postgres::identifier(const QString& name) const
{
    const QByteArray bytes = name.toUtf8();
    const std::unique_ptr<char, decltype(&PQfreemem)> quoted(
        PQescapeIdentifier(m_connection.get(), bytes.constData(), bytes.size()), PQfreemem);
    if (!quoted)
        fail();
    return quoted.get();
}

void Postgres::listen(const std::string& channel)
{
    // LISTEN would stay with a session that goes on to serve others.
    if (m_pooled)
        hasAnyoneWritten();
    else
        runScript("LISTEN " + channel);
}

bool Postgres::hasAnyoneWritten()
{
    m_nextLook = QDeadlineTimer(1000);
    // A snapshot changes whenever a transaction that has written ends.
    Rows row = finish(PQsendQuery(m_connection.get(), "SELECT pg_catalog.pg_current_snapshot()"));
    const QByteArray snapshot = row.next() ? row.blob(0) : QByteArray();
    return std::exchange(m_lastSnapshot, snapshot) != snapshot;
}

QList<QByteArray> Postgres::notifications(int milliseconds)
{
    if (wait(false, milliseconds) && PQconsumeInput(m_connection.get()) == 0)
        fail();
    QList<QByteArray> payloads;
    while (PGnotify* notice = PQnotifies(m_connection.get())) {
        if (notice->be_pid != PQbackendPID(m_connection.get()))
            payloads << notice->extra;
        PQfreemem(notice);
    }
    if (m_pooled && m_nextLook.hasExpired() && hasAnyoneWritten())
        payloads << QByteArray();
    return payloads;
}

QString Postgres::remoteHost() const
{
    if (!isLoopback(fromUtf8(PQhostaddr(m_connection.get()))))
        return fromUtf8(PQhost(m_connection.get()));
    return isLoopback(m_addressBehindPooler) ? QString() : m_addressBehindPooler;
}

Json bytea(const QByteArray& bytes)
{
    return "\\x" + bytes.toHex().toStdString();
}

QString withoutSecrets(const QString& connection)
{
    return connectionPairs(connection, false);
}

QString withPassword(const QString& connection, const QString& password)
{
    return connectionPairs(connection, true) +
           (password.isEmpty() ? QString() : u' ' + connectionPair("password", password));
}

} // namespace spanbench
