#include "core/project/OpenFile.h"

#include "core/base/Json.h"
#include "core/formats/ImportRequest.h"
#include "core/model/ProjectSuffix.h"
#include "core/project/Importing.h"
#include "core/project/NewProjectGuard.h"
#include "core/project/Project.h"
#include "core/project/Rounds.h"
#include "core/project/StoreAccess.h"
#include "core/review/RoundSetup.h"
#include "core/store/Catalog.h"
#include "core/store/Rounds.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <Qt>

namespace spanbench {
namespace {

constexpr int fingerprintInName = 12;

QString fingerprintOf(const OpenRequest& request, Progress& progress)
{
    QCryptographicHash hash(QCryptographicHash::Blake2b_160);
    hash.addData(request.read.digest());
    const Source source(request.file, progress);
    for (const SourceFile& each : source.files()) {
        QFile file(each.path);
        if (!file.open(QIODevice::ReadOnly))
            throw Error(Error::BadInput, tr("Cannot read %1: %2.").arg(each.name, file.errorString()));
        hash.addData(source.files().size() > 1 ? each.name.toUtf8() : QByteArray());
        for (QByteArray bytes; !(bytes = file.read(1 << 20)).isEmpty(); progress.throwIfCancelled())
            hash.addData(bytes);
    }
    return QString::fromLatin1(hash.result().toHex());
}

void chooseProject(OpenedFile& opened, const OpenRequest& request, const QString& fingerprint)
{
    const QDir folder(request.projectsFolder);
    if (!folder.mkpath(u"."_s))
        throw Error(Error::Storage, tr("Cannot create the folder %1.").arg(folder.path()));
    const QString name = nameOfFile(request.file).left(60);
    const QString ending = u'.' + fingerprint.left(fingerprintInName) + projectSuffix;
    opened.project = folder.filePath(name + ending);
    // By content alone, so that edits are found again after the file was moved or renamed.
    for (const QString& entry : folder.entryList({u'*' + projectSuffix}, QDir::Files)) {
        if (entry.endsWith(ending))
            opened.project = folder.filePath(entry);
        else if (entry.size() == name.size() + ending.size() && entry.startsWith(name + u'.'))
            opened.supersedes = true;
    }
}

std::optional<Layer> knownLayer(const Project& project, const OpenRequest& request, const QString& fingerprint)
{
    for (const Dataset& dataset : project.datasets()) {
        const QList<Layer> all = project.layers(dataset.id);
        for (const Layer& layer : all) {
            // Two systems can predict the very same, and a prediction can equal gold.
            const bool fits = request.dataset == 0 ? layer.id == all.first().id
                                                   : dataset.id == request.dataset &&
                                                         layer.source == QFileInfo(request.file).absoluteFilePath() &&
                                                         layer.id != all.first().id;
            if (fits && layer.fingerprint == fingerprint)
                return layer;
        }
    }
    return std::nullopt;
}

void reopenLayer(Database& db, const OpenRequest& request, const Layer& layer, OpenedFile& opened, Changes& changes)
{
    if (request.ontology) {
        store::replaceOntology(db, layer.dataset, *request.ontology);
        changes.ontologies << layer.dataset;
    }
    opened.known = true;
    opened.report = {.path = request.file, .imported = true, .dataset = layer.dataset, .layer = layer.id};
    opened.round = store::roundOfMember(db, layer.id);
}

ImportRequest importRequestFor(const Project& project, const OpenRequest& request, const QString& fingerprint)
{
    const QString name = nameOfFile(request.file);
    const bool alone = request.dataset == 0;
    const Role role = request.role.value_or(alone ? Role::Gold : Role::Model);
    return {.path = request.file,
            .datasetName =
                alone ? store::freeDatasetName(databaseOf(project), name) : project.dataset(request.dataset).name,
            .layerName =
                alone && role == Role::Gold ? roleName(Role::Gold) : project.freeLayerName(request.dataset, name),
            .role = role,
            .ontology = request.ontology,
            .skipInvalid = request.skipInvalid,
            .fingerprint = fingerprint,
            .read = request.read,
            .newLayers = true};
}

} // namespace

Written<OpenedFile> openFile(const OpenRequest& request, Progress& progress)
{
    const QString fingerprint = fingerprintOf(request, progress);
    OpenedFile opened{request.project};
    if (opened.project.isEmpty())
        chooseProject(opened, request, fingerprint);
    const NewProjectGuard leaveNoTrace(opened.project);
    Project project = Project::openOrCreate(opened.project);
    if (const auto layer = knownLayer(project, request, fingerprint)) {
        return write(project, "reopen a file", [&](Database& db, Changes& changes) {
            reopenLayer(db, request, *layer, opened, changes);
            return opened;
        });
    }

    auto [report, changes] = importLayer(project, importRequestFor(project, request, fingerprint), progress);
    opened.report = std::move(report);
    if (!opened.report.imported)
        return {opened, changes};

    RoundRequest team = usualRound(project, opened.report.dataset);
    team.layers = opened.report.layers;
    team.layers.removeIf([&](LayerId id) { return project.layer(id).role != Role::Annotator; });
    if (request.asRound && team.layers.size() >= 2 && team.layers.size() <= mostMembers) {
        opened.round = createRound(project, team, progress).value;
        changes.rounds << opened.round;
    }
    return {opened, changes};
}

bool looksLikeOntology(const QString& path)
{
    constexpr qint64 largest = 4 << 20;
    QFile file(path);
    if (!path.endsWith(u".json", Qt::CaseInsensitive) || file.size() > largest || !file.open(QIODevice::ReadOnly))
        return false;
    const Json json = parseJson(viewOf(file.readAll()));
    return json.contains("labels") && !json.contains("doc_text") && !json.contains("text");
}

} // namespace spanbench
