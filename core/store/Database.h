#pragma once

#include "core/base/Error.h"
#include "core/store/SharedFile.h"

#include <QByteArray>

#include <atomic>
#include <optional>
#include <unordered_map>
#include <vector>

struct sqlite3;
struct sqlite3_stmt;

namespace spanbench {

class Progress;
class Database;

/// A prepared statement with its arguments bound. Views of its columns last until the next step.
class Query {
public:
    Query(Database& db, const char* sql);
    Query(Query&& other) noexcept;
    Query& operator=(Query&&) = delete;
    ~Query();

    void bind(int place, qint64 value);
    void bind(int place, std::string_view text);
    void bind(int place, const std::string& text) { bind(place, std::string_view(text)); }
    void bind(int place, const QString& text);
    void bind(int place, const QByteArray& blob);
    template <class T>
    requires std::is_enum_v<T>
    void bind(int place, T value) { bind(place, qint64(value)); }
    template <class T>
    void bind(int place, const std::optional<T>& value)
    {
        if (value)
            bind(place, *value);
    }

    /// Steps to the next row, if there is one.
    bool next();
    bool isNull(int column) const;
    qint64 int64(int column) const;
    int integer(int column) const { return int(int64(column)); }
    std::string_view bytes(int column) const;
    QByteArray blob(int column) const;
    QString text(int column) const { return fromUtf8(bytes(column)); }

private:
    friend class Database;

    Database& m_db;
    const char* m_sql;
    sqlite3_stmt* m_statement;
    bool m_valuesOutliveIt = false; // so that SQLite need not copy them
};

/// One connection, for one thread at a time. Every failure throws Error.
class Database {
public:
    /// An empty path gives a temporary database that is gone when closed.
    Database(const QString& path, bool create);
    ~Database();
    Database(const Database&) = delete;
    Database& operator=(const Database&) = delete;

    /// As it was given, for as long as that leads to the file. After a move, the new one.
    QString path() const;
    FileState fileState() const;
    /// Null for a temporary database.
    SharedFile* sharedFile() const { return m_file.get(); }
    /// Throws unless the file is still in use.
    void refuseIfLost() const;

    /// `sql` must be a literal: statements are cached by its address, and values can only be bound.
    template <class... Values>
    Query query(const char* sql, const Values&... values)
    {
        Query query(*this, sql);
        [[maybe_unused]] int place = 0;
        (query.bind(++place, values), ...);
        return query;
    }

    /// Returns the number of rows changed.
    template <class... Values>
    int run(const char* sql, const Values&... values)
    {
        if (!inTransaction())
            refuseIfLost();
        Query statement(*this, sql);
        statement.m_valuesOutliveIt = true;
        [[maybe_unused]] int place = 0;
        (statement.bind(++place, values), ...);
        statement.next();
        return changes();
    }

    /// The first column of the first row; 0 if there is none.
    template <class... Values>
    qint64 scalar(const char* sql, const Values&... values)
    {
        Query rows = query(sql, values...);
        return rows.next() ? rows.int64(0) : 0;
    }

    void runScript(const std::string& sql);
    qint64 lastInsertId() const;
    bool isReadOnly() const;
    bool inTransaction() const;

    /// The number of commits by the connections that work for one window.
    using OwnCommits = std::shared_ptr<std::atomic<quint32>>;
    const OwnCommits& ownCommits() const { return m_ownCommits; }
    void countCommitsIn(OwnCommits own) { m_ownCommits = std::move(own); }
    /// A number that changes when a connection that counts its commits elsewhere has committed.
    qint64 commitsOfOthers();

    /// Also in the middle of a statement. `progress` must outlive the connection.
    void stopWhenCancelled(const Progress& progress);

private:
    friend class Query;
    friend class Transaction;

    int changes() const;
    void afterCommit(int pagesInLog);
    void check(int status) const;

    QString m_path;
    SharedFile::Handle m_file;
    sqlite3* m_handle = nullptr;
    OwnCommits m_ownCommits = std::make_shared<std::atomic<quint32>>(0);
    bool m_committed = false;
    const Progress* m_progress = nullptr;
    std::unordered_map<const char*, std::vector<sqlite3_stmt*>> m_idle;
};

/// Rolls back unless committed. Inside another transaction it becomes part of that one.
class Transaction {
public:
    enum Mode { Read, Write };

    explicit Transaction(Database& db, Mode mode = Write);
    ~Transaction();
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;

    void commit();

private:
    Database& m_db;
    Mode m_mode;
    bool m_nested;
    bool m_open = true;
};

} // namespace spanbench
