#include "core/project/OpeningPlan.h"

#include "core/base/Progress.h"
#include "core/formats/ImportRequest.h"
#include "core/formats/read/Formats.h"
#include "core/project/KnownProjects.h"
#include "core/project/Project.h"
#include "core/project/StoreAccess.h"
#include "core/store/Catalog.h"
#include "core/store/ImportedFiles.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

namespace spanbench {
namespace {

enum class Contents { RawText, Unannotated, FinishedEmpty, Other };

struct Glimpse {
    Contents contents = Contents::Other;
    /// Of its first record.
    QString text;
};

/// It reads no further than the first span.
Glimpse glimpseOf(const QString& path, Progress& progress)
{
    std::optional<QString> firstText;
    const auto found = attempt([&] {
        const OpenSource source(path, {}, progress);
        if (source.format().isRawText())
            return Contents::RawText;
        // Where a format spreads over several files, they would be taken for each other's parts.
        if (!source.format().readFile)
            return Contents::Other;
        Contents contents = Contents::Unannotated;
        const auto look = [&](const Record& record) {
            if (!firstText && record.text)
                firstText = fromUtf8(*record.text);
            if (record.annotation.state == State::Finished)
                contents = Contents::FinishedEmpty;
            if (!record.spans.empty() || record.reply || !record.text || record.annotation.state == State::Failed ||
                record.annotation.state == State::Unreviewed) {
                contents = Contents::Other;
                throw ReadContext::Enough();
            }
        };
        source.read(look, progress);
        return contents;
    });
    progress.throwIfCancelled();
    // A file that cannot be read says why when its turn comes.
    return {found ? *found : Contents::Other, firstText.value_or(QString())};
}

bool saysNothingOfData(const QString& name)
{
    static const QRegularExpression generic(
        u"\\A(gold|golden|expert|reference|annotations?|annotated|labell?ed|data|datasets?|corpus|all|admin|export|input|output|raw|texts?|train|dev|valid|validation|test|standard|[\\W_0-9])*\\z"_s,
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    return name.contains(generic);
}

} // namespace

QString datasetNameFor(const OpenRequest& request)
{
    if (!request.datasetName.trimmed().isEmpty())
        return request.datasetName.trimmed();
    QString own = nameOfFile(request.file);
    const bool alone = request.read.together.isEmpty();
    if (alone && !saysNothingOfData(own))
        return own;
    // "test" of a corpus is not that corpus.
    const QString part = alone && !splitInName(own).empty() ? u' ' + own : QString();
    QDir folder = QFileInfo(QDir::cleanPath(request.file)).absoluteDir();
    while (saysNothingOfData(folder.dirName()) && folder.cdUp() && !folder.isRoot()) {
    }
    return folder.isRoot() || folder == QDir::home() ? own : folder.dirName() + part;
}

void takeNextSource(OpenRequest& request, QStringList& files, Progress& progress)
{
    request.file = files.takeFirst();
    if (files.isEmpty())
        return;
    const auto [first, firstText] = glimpseOf(request.file, progress);
    const bool mayBePredictions = request.dataset != 0 && !request.asDocuments;
    if (first == Contents::Other || (mayBePredictions && first != Contents::RawText))
        return;
    QStringList together{QFileInfo(request.file).absoluteFilePath()};
    for (const QString& path : std::exchange(files, {})) {
        const auto [contents, text] = glimpseOf(path, progress);
        // A file that says "no spans" of the same text, or beside text that is not annotated, is a prediction.
        const bool predictsNone = contents == Contents::FinishedEmpty && text == firstText;
        if (!predictsNone &&
            (contents == first || (!mayBePredictions && std::max(contents, first) <= Contents::Unannotated)))
            together << QFileInfo(path).absoluteFilePath();
        else
            files << path;
    }
    together.removeDuplicates();
    if (together.size() < 2)
        return;
    request.read.together = together = inNaturalOrder(together);
    request.file =
        QDir(commonFolder(together))
            .filePath(u"%1 … %2"_s.arg(QFileInfo(together.first()).fileName(), QFileInfo(together.last()).fileName()));
}

Cut earlierCut(const OpenRequest& request)
{
    const bool addsDocuments = request.asDocuments && request.dataset != 0;
    const QString known = request.project.isEmpty()
                              ? KnownProjects(request.projectsFolder).find(request.file, {}).project
                              : request.project;
    const auto cut = attempt([&] {
        const Project project = Project::open(known);
        Cut last = Cut::None;
        for (const Dataset& dataset : project.datasets()) {
            for (const store::ImportedFile& file : store::importedFiles(databaseOf(project), dataset.id)) {
                if (addsDocuments ? dataset.id == request.dataset && file.cut != Cut::None
                                  : file.path == QFileInfo(request.file).absoluteFilePath())
                    last = file.cut;
            }
        }
        return last;
    });
    return cut ? *cut : Cut::None;
}

} // namespace spanbench
