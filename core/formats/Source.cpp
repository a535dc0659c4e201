#include "core/formats/Source.h"

#include "core/base/Progress.h"

#include <QDir>
#include <QDirIterator>
#include <QFile>
#include <QFileInfo>
#include <QIODevice>
#include <QRegularExpression>

#include <archive.h>
#include <archive_entry.h>
#include <map>

namespace spanbench {

namespace {

constexpr qint64 mostUnpacked = qint64(16) << 30;
constexpr size_t mostFiles = 1'000'000;

bool isClutter(const QString& name)
{
    static const QRegularExpression clutter(uR"((^|/)(\.[^./]|__MACOSX/|(LICEN[CS]E|README|Thumbs\.db)[^/]*$))"_s,
                                            QRegularExpression::CaseInsensitiveOption);
    return name.contains(clutter);
}

/// So that chapter 10 follows chapter 9, in any locale.
QString naturalKey(const QString& name)
{
    static const QRegularExpression runs(uR"(\d+|\D+)"_s);
    QString key;
    for (const auto& run : runs.globalMatch(name))
        key += run.captured().at(0).isDigit() ? run.captured().rightJustified(20, u'0') : run.captured();
    return key;
}

} // namespace

QString SourceFile::stem() const
{
    return QFileInfo(name).completeBaseName();
}

QString SourceFile::suffix() const
{
    return QFileInfo(name).suffix().toLower();
}

Source::Source(const QString& path, Progress& progress)
{
    const QFileInfo info(path);
    if (info.isDir()) {
        for (QDirIterator walk(path, QDir::Files, QDirIterator::Subdirectories); walk.hasNext();
             progress.throwIfCancelled()) {
            const QString file = walk.next();
            m_files.push_back({QDir(path).relativeFilePath(walk.fileInfo().absoluteFilePath()), file});
            if (m_files.size() > mostFiles)
                throw Error(Error::BadInput, tr("%1 holds more than a million files.").arg(path));
        }
    } else {
        QFile file(path);
        if (!file.open(QIODevice::ReadOnly))
            throw Error(Error::BadInput, tr("Cannot read %1: %2.").arg(path, file.errorString()));
        // A pipe can be read only once.
        m_files = {{info.fileName(), path, file.isSequential() ? std::optional(file.readAll()) : std::nullopt}};
        const QByteArray head = file.peek(262);
        if (!head.startsWith("\x1f\x8b") && !head.startsWith("PK\x03\x04") && !head.startsWith("PK\x05\x06") &&
            head.mid(257) != "ustar") {
            const QString partner = info.completeBaseName() + (info.suffix() == u"ann" ? ".txt"_L1 : ".ann"_L1);
            if ((info.suffix() == u"ann" || info.suffix() == u"txt") && info.dir().exists(partner))
                m_files.push_back({partner, info.dir().filePath(partner)});
            return;
        }
        m_files.clear();
        unpack(path, progress);
    }
    std::map<std::pair<QString, size_t>, SourceFile> sorted;
    for (SourceFile& file : std::exchange(m_files, {})) {
        if (!isClutter(file.name))
            sorted.emplace(std::pair(naturalKey(file.name), sorted.size()), file);
    }
    for (auto& entry : sorted)
        m_files.push_back(std::move(entry.second));
    if (m_files.empty())
        throw Error(Error::BadInput, tr("%1 holds no files.").arg(path));
}

void Source::unpack(const QString& path, Progress& progress)
{
    const std::unique_ptr<archive, decltype(&archive_read_free)> reader(archive_read_new(), archive_read_free);
    const auto damaged = [&] {
        return Error(
            Error::BadInput,
            tr("%1 cannot be unpacked: %2.").arg(path, QString::fromLocal8Bit(archive_error_string(reader.get()))));
    };
    archive_read_support_filter_gzip(reader.get());
    archive_read_support_format_zip(reader.get());
    archive_read_support_format_tar(reader.get());
    archive_read_support_format_raw(reader.get());
    if (archive_read_open_filename(reader.get(), QFile::encodeName(path).constData(), 1 << 16) != ARCHIVE_OK)
        throw damaged();
    const qint64 packed = QFileInfo(path).size();
    const qint64 most = std::min(mostUnpacked, std::max(qint64(128) << 20, packed * 200));
    qint64 unpacked = 0;
    std::vector<char> block(1 << 18);
    archive_entry* entry = nullptr;
    for (int status = 0; (status = archive_read_next_header(reader.get(), &entry)) != ARCHIVE_EOF;) {
        if (status < ARCHIVE_WARN)
            throw damaged();
        if (archive_entry_filetype(entry) != AE_IFREG)
            continue;
        const char* name =
            archive_entry_pathname_utf8(entry) ? archive_entry_pathname_utf8(entry) : archive_entry_pathname(entry);
        // Under a name of our own, so that no entry can choose where it lands.
        m_files.push_back({archive_format(reader.get()) == ARCHIVE_FORMAT_RAW ? QFileInfo(path).completeBaseName()
                                                                              : QString::fromUtf8(name),
                           scratchFile()});
        QFile file(m_files.back().path);
        const bool opened = file.open(QIODevice::WriteOnly | QIODevice::Unbuffered);
        for (qint64 size = 0; (size = archive_read_data(reader.get(), block.data(), block.size())) != 0;) {
            progress.report(archive_filter_bytes(reader.get(), -1), 4 * packed);
            if (size < 0)
                throw damaged();
            unpacked += size;
            if (unpacked > most || m_files.size() > mostFiles)
                throw Error(Error::BadInput,
                            tr("%1 unpacks to more than 200 times its size, 16 GB or a million files. If that is "
                               "right, unpack it yourself.")
                                .arg(path));
            if (!opened || file.write(block.data(), size) != size)
                throw Error(Error::Storage,
                            tr("Cannot unpack %1 into a temporary folder: %2.").arg(path, file.errorString()));
        }
    }
}

qint64 Source::size() const
{
    qint64 total = 0;
    for (const SourceFile& file : m_files)
        total += file.bytes ? file.bytes->size() : QFileInfo(file.path).size();
    return total;
}

QString Source::scratchFile()
{
    if (!m_scratch)
        m_scratch.emplace();
    if (!m_scratch->isValid())
        throw Error(Error::Storage, tr("Cannot make a temporary folder: %1.").arg(m_scratch->errorString()));
    return m_scratch->filePath(QString::number(m_scratchFiles++));
}

} // namespace spanbench
