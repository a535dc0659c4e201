#pragma once

#include "core/base/Json.h"
#include "core/store/Import.h"
#include "core/store/ProjectFile.h"
#include "tests/support/TestRunner.h"

#include <QTemporaryDir>
#include <QTest>

/// The real corpora are not part of the repository; SPANBENCH_TEST_DATA names their folder.
#define REQUIRE_TEST_DATA()                                                                                            \
    if (qEnvironmentVariableIsEmpty("SPANBENCH_TEST_DATA"))                                                            \
    QSKIP("SPANBENCH_TEST_DATA is not set")

#define VERIFY_CONTAINS(text, part)                                                                                    \
    do {                                                                                                               \
        const QString whole = QString(text);                                                                           \
        QVERIFY2(whole.contains(part), qPrintable(whole));                                                             \
    } while (false)

namespace spanbench::test {

/// A path under the real data's unified/ folder.
QString realData(const QString& name);

/// A folder of its own, which also holds the settings and data of whatever runs meanwhile.
class Sandbox {
public:
    Sandbox();

    QString path(const QString& name) const { return m_folder.filePath(name); }
    QString write(const QString& name, const QByteArray& bytes) const;
    QString writeLines(const QString& name, const std::vector<Json>& records) const;

private:
    QTemporaryDir m_folder;
};

/// While it lives, file permissions bind this process even if root started it.
class Unprivileged {
public:
    Unprivileged();
    ~Unprivileged();
    Unprivileged(const Unprivileged&) = delete;
    Unprivileged& operator=(const Unprivileged&) = delete;

private:
    bool m_wasRoot;
};

QByteArray readBytes(const QString& path);
std::vector<Json> readLines(const QString& path);

/// Reads "PER 0 5, LOC 10 15", adding the labels.
SpanList spansOf(const QString& list, Ontology& ontology);
/// Writes that form.
QString listOf(const SpanList& spans, const Ontology& ontology);
QString listOf(const Json& record);
/// A record of unified JSONL, with spans in that form.
Json record(const QString& id, const QString& text, const QString& spans = {});

ImportReport importInto(Database& db, const QString& path, const QString& layer, bool skipInvalid = false);
/// The message of the Error that `work` throws; empty if it throws none.
QString errorOf(const std::function<void()>& work);

struct CommandResult {
    int code = 0;
    QString out;
    QString err;

    Json json() const { return parseJson(out.toStdString()); }
};

[[nodiscard]] CommandResult command(const QStringList& arguments);
/// Runs a command with `-o output`, and returns that path. It removes an earlier output first and throws if the
/// command fails, so what is read from there is this command's work.
QString outputOf(const QStringList& arguments, const QString& output);

} // namespace spanbench::test
