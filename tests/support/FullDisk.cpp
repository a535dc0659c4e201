#include "tests/support/FullDisk.h"

#include "core/base/Files.h"
#include "tests/support/Fixtures.h"

#include <QDir>
#include <QDirIterator>
#include <QMap>
#include <QRegularExpression>
#include <QTest>

#include <csignal>

namespace spanbench::test {
namespace {

/// A folder within is listed with no bytes.
QMap<QString, QByteArray> contentOfFolder(const QString& folder)
{
    QMap<QString, QByteArray> content;
    for (QDirIterator entries(folder, QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot,
                              QDirIterator::Subdirectories);
         entries.hasNext();) {
        const QString path = entries.next();
        content[path] = readBytes(path);
    }
    return content;
}

} // namespace

FullDisk::FullDisk(qint64 bytes)
{
    getrlimit(RLIMIT_FSIZE, &m_usual);
    const rlimit full{rlim_t(bytes), m_usual.rlim_max};
    if (std::signal(SIGXFSZ, SIG_IGN) == SIG_ERR || setrlimit(RLIMIT_FSIZE, &full) != 0)
        throw Error(Error::Unexpected, u"Cannot limit the size of files"_s);
}

FullDisk::~FullDisk()
{
    setrlimit(RLIMIT_FSIZE, &m_usual);
}

void verifyFailsWhole(const QString& folder, const std::function<void()>& write, bool replaces)
{
    QDir().mkpath(folder);
    write();
    const QMap<QString, QByteArray> written = contentOfFolder(folder);
    qint64 size = 0;
    for (auto file = written.begin(); file != written.end(); ++file) {
        size = std::max<qint64>(size, file->size());
        if (replaces)
            writeFile(file.key(), "{}");
    }
    QVERIFY2(size > 2, qPrintable(folder));
    if (!replaces)
        QVERIFY(QDir(folder).removeRecursively() && QDir().mkpath(folder));

    const QMap<QString, QByteArray> before = contentOfFolder(folder);
    for (const qint64 room : {qint64(0), size / 2, size - 1}) {
        const QString error = errorOf([&] {
            const FullDisk full(room);
            write();
        });
        const QByteArray context = u"%1, %2 of %3 bytes: %4"_s.arg(folder).arg(room).arg(size).arg(error).toUtf8();
        QVERIFY2(error.contains(QRegularExpression(u"File too large|free space"_s)), context.constData());
        QCOMPARE(contentOfFolder(folder).keys(), before.keys());
        QVERIFY2(contentOfFolder(folder) == before, context.constData());
    }
}

} // namespace spanbench::test
