#include "core/formats/Archives.h"

#include "core/base/Progress.h"

#include <QFile>
#include <QFileInfo>
#include <QScopeGuard>

#include <archive.h>
#include <archive_entry.h>
#include <clocale>
#include <memory>
#include <zlib.h>

#ifdef Q_OS_DARWIN
#include <xlocale.h>
#endif

namespace spanbench {

namespace {

constexpr int unpackedBlock = 1 << 18;
constexpr int tarBlock = 512;

/// libarchive converts names to the thread's locale, and gives none for those that it cannot spell there.
class Utf8Locale {
public:
    Utf8Locale(const Utf8Locale&) = delete;
    Utf8Locale& operator=(const Utf8Locale&) = delete;

#ifdef Q_OS_WIN
    Utf8Locale() : m_mode(_configthreadlocale(_ENABLE_PER_THREAD_LOCALE)), m_earlier(std::setlocale(LC_CTYPE, nullptr))
    {
        std::setlocale(LC_CTYPE, ".UTF8");
    }
    ~Utf8Locale()
    {
        std::setlocale(LC_CTYPE, m_earlier.c_str());
        _configthreadlocale(m_mode);
    }

private:
    int m_mode;
    std::string m_earlier;
#else
    Utf8Locale() : m_own(newlocale(LC_CTYPE_MASK, name, nullptr)), m_earlier(uselocale(m_own)) {}
    ~Utf8Locale()
    {
        uselocale(m_earlier);
        if (m_own)
            freelocale(m_own);
    }

private:
#ifdef Q_OS_DARWIN
    static constexpr const char* name = "UTF-8";
#else
    static constexpr const char* name = "C.UTF-8";
#endif
    locale_t m_own;
    locale_t m_earlier;
#endif
};

bool openArchive(archive* reader, const QString& path)
{
    constexpr size_t block = 1 << 16;
#ifdef Q_OS_WIN
    return archive_read_open_filename_w(reader, path.toStdWString().c_str(), block) == ARCHIVE_OK;
#else
    return archive_read_open_filename(reader, QFile::encodeName(path).constData(), block) == ARCHIVE_OK;
#endif
}

class Unpacker {
public:
    Unpacker(const QString& path, const std::function<QString()>& scratchFile, Progress& progress)
        : m_path(path), m_scratchFile(scratchFile), m_progress(progress), m_most(mostUnpacked(QFileInfo(path).size()))
    {
    }

    std::vector<ListedFile> unpack(Packing packing)
    {
        if (packing != Packing::Gzip)
            return entriesOf(m_path, packing);
        QFile content(m_scratchFile());
        gunzipTo(content);
        content.seek(0);
        const Packing inner = packingOf(content.read(tarBlock), m_path);
        if (inner == Packing::Gzip)
            throw damaged(tr("it is a gzip inside a gzip"));
        if (inner == Packing::None)
            return {{{}, content.fileName()}};
        const auto removeContent = qScopeGuard([&] { content.remove(); });
        m_unpacked = 0;
        return entriesOf(content.fileName(), inner);
    }

private:
    Error damaged(const QString& cause) const
    {
        return {Error::BadInput, tr("%1 cannot be unpacked: %2.").arg(m_path, cause)};
    }

    Error noRoom(const QFile& file) const
    {
        return {Error::Storage, tr("Cannot unpack %1 into a temporary folder: %2.").arg(m_path, file.errorString())};
    }

    void create(QFile& file) const
    {
        if (!file.open(QIODevice::ReadWrite | QIODevice::Unbuffered))
            throw noRoom(file);
    }

    void writeBlock(QFile& file, qint64 size)
    {
        m_unpacked += size;
        if (m_unpacked > m_most)
            throw unpacksToTooMuch(m_path);
        if (file.write(m_block.data(), size) != size)
            throw noRoom(file);
    }

    /// With zlib, because libarchive does not check a gzip's checksum. A file may hold several gzips in a row.
    void gunzipTo(QFile& content)
    {
        QFile packed(m_path);
        if (!packed.open(QIODevice::ReadOnly))
            throw damaged(packed.errorString());
        create(content);
        z_stream stream{};
        constexpr int withGzipHeader = MAX_WBITS + 16;
        if (inflateInit2(&stream, withGzipHeader) != Z_OK)
            throw std::bad_alloc();
        const auto release = qScopeGuard([&] { inflateEnd(&stream); });
        bool ended = false;
        for (QByteArray bytes; !(bytes = packed.read(1 << 16)).isEmpty();) {
            m_progress.report(packed.pos(), 4 * packed.size());
            stream.next_in = reinterpret_cast<Bytef*>(bytes.data());
            stream.avail_in = uInt(bytes.size());
            while (stream.avail_in > 0) {
                // Tapes and some tools pad the end with zeros.
                if (ended && *stream.next_in == 0) {
                    ++stream.next_in;
                    --stream.avail_in;
                    continue;
                }
                if (ended)
                    inflateReset(&stream);
                stream.next_out = reinterpret_cast<Bytef*>(m_block.data());
                stream.avail_out = unpackedBlock;
                const int status = inflate(&stream, Z_NO_FLUSH);
                if (status != Z_OK && status != Z_STREAM_END)
                    throw damaged(tr("it is damaged, or fails its checksum (%1)")
                                      .arg(QString::fromLatin1(stream.msg ? stream.msg : zError(status))));
                writeBlock(content, unpackedBlock - stream.avail_out);
                ended = status == Z_STREAM_END;
            }
        }
        if (!ended)
            throw damaged(tr("it is cut short"));
    }

    /// libarchive takes a tar that stops between two files for a whole one.
    void checkEndOfTar(const QString& path) const
    {
        QFile tar(path);
        if (!tar.open(QIODevice::ReadOnly) || !tar.seek(std::max<qint64>(0, tar.size() - tarBlock)) ||
            tar.read(tarBlock).count('\0') != tarBlock)
            throw damaged(tr("it is cut short"));
    }

    std::vector<ListedFile> entriesOf(const QString& path, Packing packing)
    {
        constexpr size_t mostEntries = 1'000'000;
        const Utf8Locale locale;
        const std::unique_ptr<archive, decltype(&archive_read_free)> reader(archive_read_new(), archive_read_free);
        const auto refusal = [&] { return damaged(QString::fromUtf8(archive_error_string(reader.get())).trimmed()); };
        if (packing == Packing::Zip) {
            // By its directory, which stands at the end. Read as a stream, a cut zip would seem to hold fewer files.
            archive_read_support_format_zip_seekable(reader.get());
        } else {
            checkEndOfTar(path);
            archive_read_support_format_tar(reader.get());
            archive_read_set_options(reader.get(), "read_concatenated_archives");
        }
        if (!openArchive(reader.get(), path))
            throw damaged(tr("it is damaged, cut short or empty"));
        const qint64 packed = QFileInfo(path).size();
        std::vector<ListedFile> files;
        archive_entry* entry = nullptr;
        for (int status = 0; (status = archive_read_next_header(reader.get(), &entry)) != ARCHIVE_EOF;) {
            if ((status != ARCHIVE_OK && status != ARCHIVE_WARN) || !archive_entry_pathname(entry))
                throw refusal();
            if (archive_entry_filetype(entry) == AE_IFDIR)
                continue;
            if (files.size() == mostEntries)
                throw unpacksToTooMuch(m_path);
            files.push_back({archive_entry_pathname(entry)});
            if (archive_entry_filetype(entry) != AE_IFREG || archive_entry_hardlink(entry))
                continue;
            // Under a name of our own, so that no entry can choose where it lands.
            QFile file(files.back().path = m_scratchFile());
            create(file);
            for (qint64 size = 0; (size = archive_read_data(reader.get(), m_block.data(), m_block.size())) != 0;) {
                m_progress.report(archive_filter_bytes(reader.get(), -1), 4 * packed);
                if (size < 0)
                    throw refusal();
                writeBlock(file, size);
            }
        }
        return files;
    }

    const QString& m_path;
    const std::function<QString()>& m_scratchFile;
    Progress& m_progress;
    qint64 m_most;
    qint64 m_unpacked = 0;
    std::vector<char> m_block = std::vector<char>(unpackedBlock);
};

} // namespace

qint64 mostUnpacked(qint64 packedSize)
{
    return std::clamp(packedSize * 200, qint64(128) << 20, qint64(16) << 30);
}

Error unpacksToTooMuch(const QString& path)
{
    return {Error::BadInput, tr("%1 unpacks to more than 200 times its size, 16 GB or a million files. If that is "
                                "right, unpack it yourself.")
                                 .arg(path)};
}

Packing packingOf(const QByteArray& head, const QString& path)
{
    const char* other = head.startsWith("\xFD\x37zXZ")                         ? "xz"
                        : head.startsWith("BZh") && head.mid(4, 6) == "1AY&SY" ? "bzip2"
                        : head.startsWith("\x28\xB5\x2F\xFD")                  ? "zstd"
                        : head.startsWith("7z\xBC\xAF")                        ? "7-Zip"
                        : head.startsWith("Rar!\x1A")                          ? "RAR"
                                                                               : nullptr;
    if (other)
        throw Error(Error::BadInput, tr("%1 is packed with %2, and only zip, tar and gzip are read. Unpack it first.")
                                         .arg(path, QLatin1StringView(other)));
    if (head.startsWith("\x1f\x8b"))
        return Packing::Gzip;
    if (head.startsWith("PK\x03\x04") || head.startsWith("PK\x05\x06"))
        return Packing::Zip;
    return head.mid(257, 5) == "ustar" && head.contains('\0') ? Packing::Tar : Packing::None;
}

std::vector<ListedFile> unpackArchive(const QString& path, Packing packing, const std::function<QString()>& scratchFile,
                                      Progress& progress)
{
    return Unpacker(path, scratchFile, progress).unpack(packing);
}

} // namespace spanbench
