#include "core/formats/Source.h"

#include "core/base/Progress.h"
#include "core/formats/Archives.h"
#include "core/formats/FileNames.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QIODevice>
#include <QRegularExpression>
#include <QSet>

#include <filesystem>
#include <map>

namespace spanbench {

namespace {

bool isHiddenFile(const QString& name)
{
    static const QRegularExpression hidden(uR"((^|/)(\.[^./]|__MACOSX/|Thumbs\.db$))"_s,
                                           QRegularExpression::CaseInsensitiveOption);
    return name.contains(hidden);
}

bool isLicenceOrReadme(const QString& name)
{
    static const QRegularExpression exactly(uR"((^|/)(LICEN[CS]E|README)(\.(txt|md|rst))?$)"_s,
                                            QRegularExpression::CaseInsensitiveOption);
    return name.contains(exactly);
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

/// With slashes. It is UTF-8 on Windows, and elsewhere whatever bytes the file system has.
QByteArray bytesOf(const std::filesystem::path& path)
{
#ifdef Q_OS_WIN
    return QString::fromStdWString(path.generic_wstring()).toUtf8();
#else
    return QByteArray::fromStdString(path.native());
#endif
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
        take(listFolder(path, progress));
    } else {
        QFile file(path);
        if (!file.open(QIODevice::ReadOnly))
            throw Error(Error::BadInput, tr("Cannot read %1: %2.").arg(path, file.errorString()));
        // A pipe can be read only once.
        m_files = {{info.fileName(), path, file.isSequential() ? std::optional(file.readAll()) : std::nullopt}};
        const Packing packing = packingOf(file.peek(262), path);
        if (packing == Packing::None) {
            const QString partner = info.completeBaseName() + (info.suffix() == u"ann" ? ".txt"_L1 : ".ann"_L1);
            if ((info.suffix() == u"ann" || info.suffix() == u"txt") && info.dir().exists(partner))
                m_files.push_back({partner, info.dir().filePath(partner)});
            return;
        }
        const std::vector<ListedFile> listed = unpackArchive(
            path, packing, [this] { return scratchFile(); }, progress);
        // An Office document is a zip, but to its user it is one file.
        if (std::ranges::count(listed, "[Content_Types].xml", &ListedFile::name) > 0)
            return;
        if (listed.size() == 1 && listed[0].name.isEmpty())
            m_files = {{info.completeBaseName(), listed[0].path}};
        else
            take(listed);
    }
    if (m_files.empty() && m_skipped.isEmpty())
        throw Error(Error::BadInput, tr("%1 holds no files.").arg(path));
    if (m_files.empty())
        throw Error(Error::BadInput, tr("%1 holds only files that are left out, such as %2 (%3).")
                                         .arg(path, excerpt(m_skipped.first().first(), 200), m_skipped.firstKey()));
}

Source::Source(const QStringList& paths, Progress& progress)
{
    if (paths.size() == 1) {
        *this = Source(paths.first(), progress);
        return;
    }
    const QDir common(commonFolder(paths));
    for (const QString& path : paths) {
        const Source& member = m_members.emplace_back(path, progress);
        const QFileInfo info(path);
        const bool holdsFiles = info.isDir() || member.files().size() > 1;
        const QDir place(common.relativeFilePath(holdsFiles ? info.absoluteFilePath() : info.absolutePath()));
        for (SourceFile file : member.files()) {
            file.name = QDir::cleanPath(place.filePath(file.name));
            m_files.push_back(std::move(file));
        }
        for (const auto& [reason, names] : member.skipped().asKeyValueRange())
            m_skipped[reason] << names;
    }
}

// Not with QDirIterator, which passes over names that are not UTF-8 and folders that it may not read.
std::vector<ListedFile> Source::listFolder(const QString& path, Progress& progress)
try {
    namespace fs = std::filesystem;
    constexpr size_t mostFiles = 1'000'000;
    const fs::path root = QFileInfo(path).filesystemFilePath() / "";
    const qsizetype rootSize = bytesOf(root).size();
    std::vector<ListedFile> listed;
    for (fs::recursive_directory_iterator walk(root), end; walk != end; ++walk) {
        progress.throwIfCancelled();
        const QByteArray whole = bytesOf(walk->path());
        const QByteArray name = whole.mid(rootSize);
        const bool isFolder = !walk->is_symlink() && walk->is_directory();
        const bool hidden = isHiddenFile(QString::fromUtf8(name));
        if (isFolder && !hidden)
            continue;
        walk.disable_recursion_pending();
        ListedFile& file = listed.emplace_back(ListedFile{isFolder ? QByteArray(name + '/') : name});
        if (listed.size() > mostFiles)
            throw Error(Error::BadInput, tr("%1 holds more than a million files.").arg(path));
        if (std::error_code brokenLink; hidden || !walk->is_regular_file(brokenLink))
            continue;
        // Qt can open only what it can spell.
        file.path = whole.isValidUtf8() ? QString::fromUtf8(whole) : scratchFile();
        if (!whole.isValidUtf8())
            fs::create_symlink(fs::absolute(walk->path()), QFileInfo(file.path).filesystemFilePath());
    }
    return listed;
} catch (const std::filesystem::filesystem_error& error) {
    throw Error(Error::BadInput,
                tr("Cannot read all of %1: %2.").arg(path, QString::fromStdString(error.code().message())));
}

void Source::take(const std::vector<ListedFile>& listed)
{
    QByteArrayList given;
    for (const ListedFile& file : listed)
        given << file.name;
    const auto [names, encoding] = decodeFileNames(given);
    m_encodingOfNames = encoding;
    const QSet<QString> all(names.begin(), names.end());
    std::multimap<QString, SourceFile> sorted;
    for (qsizetype i = 0; i < names.size(); ++i)
        sorted.emplace(naturalKey(names[i]), SourceFile{names[i], listed[i].path});
    m_files.clear();
    for (auto& [key, file] : sorted) {
        const bool annotated = file.name.endsWith(u".txt") && all.contains(file.name.chopped(3) + "ann"_L1);
        if (isHiddenFile(file.name))
            m_skipped[tr("hidden, or the system's own")] << file.name;
        else if (file.path.isEmpty())
            m_skipped[tr("a link, or no plain file")] << file.name;
        else if (isLicenceOrReadme(file.name) && !annotated)
            m_skipped[tr("a licence or a README")] << file.name;
        else
            m_files.push_back(std::move(file));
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

QString commonFolder(const QStringList& paths)
{
    QString folder = QFileInfo(QDir::cleanPath(paths.first())).absolutePath();
    for (const QString& path : paths) {
        while (!QDir(folder).isRoot() && !QFileInfo(path).absoluteFilePath().startsWith(folder + u'/'))
            folder = QFileInfo(folder).path();
    }
    return folder;
}

QStringList inNaturalOrder(QStringList paths)
{
    std::ranges::stable_sort(paths, {}, naturalKey);
    return paths;
}

} // namespace spanbench
