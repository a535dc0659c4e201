#include "core/formats/read/Inception.h"

#include <QSet>

#include <QRegularExpression>
#include <algorithm>

namespace spanbench {

namespace {

bool isCurated(const SourceFile& file)
{
    return file.stem().startsWith(u"CURATION_USER");
}

/// The document as it was uploaded, before anyone worked on it.
bool isInitialState(const SourceFile& file)
{
    return file.stem() == u"INITIAL_CAS";
}

QString folderOf(const SourceFile& file)
{
    return file.name.section(u'/', -2, -2);
}

std::vector<SourceFile> annotatedFiles(ReadContext& context, const QStringList& suffixes)
{
    const std::vector<SourceFile>& all = context.source().files();
    const bool exported = std::ranges::any_of(all, isInInceptionExport);
    const bool worked = std::ranges::any_of(
        all, [&](const SourceFile& file) { return suffixes.contains(file.suffix()) && !isInitialState(file); });
    std::vector<SourceFile> files;
    for (const SourceFile& file : all) {
        if (all.size() > 1 &&
            (!suffixes.contains(file.suffix()) || file.stem().compare(u"TypeSystem", Qt::CaseInsensitive) == 0))
            continue;
        if (worked && isInitialState(file))
            context.skip(file, tr("INCEpTION's copy from before anyone annotated"));
        else if (!exported || folderOf(file) != u"source" || isInInceptionExport(file))
            files.push_back(file);
    }
    return files;
}

} // namespace

bool isInInceptionExport(const SourceFile& file)
{
    const QString top = file.name.section(u'/', -3, -3);
    return (top == u"annotation" || top == u"curation") &&
           (file.suffix() == u"tsv" || file.suffix() == u"xmi" || file.suffix() == u"zip");
}

bool tagsSingleWords(const QString& layer)
{
    static const QRegularExpression names(u"^(POS|Lemma|Morph|Stem|SurfaceForm)"_s);
    return layer.contains(names);
}

void readInceptionFiles(ReadContext& context, const QStringList& suffixes,
                        const std::function<Record(const SourceFile&)>& read)
{
    const std::vector<SourceFile> files = annotatedFiles(context, suffixes);
    QSet<QString> stems;
    for (const SourceFile& file : files)
        stems << file.stem();
    const bool repeats = stems.size() < std::ssize(files);
    // People tend to keep USER/DOCUMENT.tsv. INCEpTION's own files show its layout, also in a part of its export.
    const bool foldersAreDocuments = std::ranges::any_of(
        context.source().files(), [](const SourceFile& file) { return isCurated(file) || isInitialState(file); });
    std::vector<Record> records;
    for (const SourceFile& file : files) {
        Record& record = records.emplace_back(read(file));
        const QString folder = folderOf(file);
        const bool byDocument = isInInceptionExport(file) || (foldersAreDocuments && files.size() > 1);
        record.name = (byDocument && !folder.isEmpty() ? folder
                       : byDocument                    ? u"document"_s
                                                       : file.stem())
                          .toStdString();
        record.file = context.source().files().size() > 1 ? file.name : QString();
        record.looseName = true;
        if (isCurated(file)) {
            // Gold is the main layer, which --part still finds by INCEpTION's name.
            record.part = context.options().part == u"CURATION_USER"_s ? *context.options().part : QString();
            record.role = Role::Gold;
            context.note(tr("Documents whose CURATION_USER was read as gold: %1."));
        } else if (byDocument || repeats) {
            record.part = byDocument ? file.stem() : folder;
            record.role = Role::Annotator;
        }
    }
    giveAll(context, records);
}

} // namespace spanbench
