#include "core/project/OpenFile.h"

#include "core/base/Json.h"
#include "core/formats/ImportRequest.h"
#include "core/project/Importing.h"
#include "core/project/KnownProjects.h"
#include "core/project/NewProjectGuard.h"
#include "core/project/OpeningPlan.h"
#include "core/project/Project.h"
#include "core/project/Rounds.h"
#include "core/project/StoreAccess.h"
#include "core/review/RoundSetup.h"
#include "core/store/Catalog.h"
#include "core/store/OntologyRevision.h"
#include "core/store/Rounds.h"

#include <QCryptographicHash>
#include <QFile>
#include <QFileInfo>
#include <Qt>

namespace spanbench {
namespace {

QString fingerprintOf(const OpenRequest& request, Progress& progress)
{
    QCryptographicHash hash(QCryptographicHash::Blake2b_160);
    hash.addData(request.read.digest());
    const Source source(request.read.together.isEmpty() ? QStringList{request.file} : request.read.together, progress);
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

std::optional<Layer> knownLayer(const Project& project, const OpenRequest& request, const QString& fingerprint)
{
    std::optional<Layer> changed;
    for (const Dataset& dataset : project.datasets()) {
        const QList<Layer> all = project.layers(dataset.id);
        for (const Layer& layer : all) {
            const bool samePath = layer.source == QFileInfo(request.file).absoluteFilePath();
            const bool isFirst = layer.id == all.first().id;
            // Two systems can predict the very same, and a prediction can equal gold.
            const bool moved = QFileInfo(layer.source).fileName() == QFileInfo(request.file).fileName() &&
                               !QFileInfo::exists(layer.source);
            const bool fits =
                request.dataset == 0 ? isFirst : dataset.id == request.dataset && (samePath || moved) && !isFirst;
            if (fits && layer.fingerprint == fingerprint)
                return layer;
            // Changed predictions become a layer of their own, since the earlier ones are a record of what a model
            // said.
            if (fits && samePath && (isFirst || layer.role != Role::Model))
                changed = layer;
        }
    }
    return changed;
}

std::function<bool(const ImportReport&)> acceptanceOf(const OpenRequest& request)
{
    return [bringIn = request.ifChanged == OpenRequest::BringIn](const ImportReport& report) {
        return bringIn || report.differences.isEmpty();
    };
}

Changes reopenLayer(Project& project, const OpenRequest& request, const Layer& layer, const QString& fingerprint,
                    OpenedFile& opened, Progress& progress)
{
    Database& db = databaseOf(project);
    const Dataset dataset = project.dataset(layer.dataset);
    opened.known = true;
    opened.report = {.path = request.file, .imported = true, .dataset = layer.dataset, .layer = layer.id};
    opened.round = store::roundOfMember(db, layer.id);
    const bool sameOntology =
        !request.ontology || store::planOntologyRevision(db, dataset, *request.ontology).merged.differences.isEmpty();
    if (request.ifChanged == OpenRequest::KeepProject || (layer.fingerprint == fingerprint && sameOntology))
        return {};

    auto revised = attempt([&] {
        return importLayer(project,
                           {.path = request.file,
                            .datasetName = dataset.name,
                            .layerName = layer.name,
                            .ontology = request.ontology,
                            .skipInvalid = request.skipInvalid,
                            .fingerprint = fingerprint,
                            .read = request.read,
                            .earlierPath = layer.source,
                            .accepts = acceptanceOf(request)},
                           progress);
    });
    progress.throwIfCancelled();
    if (!revised) {
        opened.failure = revised.failure();
        return {};
    }
    opened.report = std::move(revised->value);
    if (!opened.report.imported) {
        opened.report.layer = layer.id;
        opened.report.layers.clear();
    }
    return revised->changes;
}

ImportRequest requestToAddDocuments(const Project& project, const OpenRequest& request)
{
    const auto gold = project.goldLayer(request.dataset);
    return {.path = request.file,
            .datasetName = project.dataset(request.dataset).name,
            .layerName = gold ? gold->name : project.freeLayerName(request.dataset, roleName(Role::Gold)),
            .role = Role::Gold,
            .ontology = request.ontology,
            .skipInvalid = request.skipInvalid,
            .read = request.read,
            .newLayers = true,
            .addsDocuments = true};
}

ImportRequest importRequestFor(const Project& project, const OpenRequest& request, const QString& fingerprint)
{
    const QString name = nameOfFile(request.file);
    const bool alone = request.dataset == 0;
    const Role role = request.role.value_or(alone ? Role::Gold : Role::Model);
    return {.path = request.file,
            .datasetName = alone ? store::freeDatasetName(databaseOf(project), datasetNameFor(request))
                                 : project.dataset(request.dataset).name,
            .layerName =
                alone && role == Role::Gold ? roleName(Role::Gold) : project.freeLayerName(request.dataset, name),
            .role = role,
            .ontology = request.ifChanged == OpenRequest::KeepProject ? std::nullopt : request.ontology,
            .skipInvalid = request.skipInvalid,
            .fingerprint = fingerprint,
            .read = request.read,
            .newLayers = true,
            .accepts = acceptanceOf(request)};
}

} // namespace

Written<OpenedFile> openFile(const OpenRequest& request, Progress& progress)
{
    const QString fingerprint = fingerprintOf(request, progress);
    const KnownProjects known(request.projectsFolder);
    KnownProjects::Found found{request.project};
    if (found.project.isEmpty() && request.ifChanged != OpenRequest::StartNewProject)
        found = known.find(request.file, fingerprint, request.recentProjects);
    OpenedFile opened{.project = found.project.isEmpty() ? known.newProjectPath(datasetNameFor(request), fingerprint)
                                                         : found.project,
                      .missingProject = found.missing,
                      .asDocuments = request.asDocuments};
    if (request.project.isEmpty() && !found.project.isEmpty()) {
        if (const auto readable = attempt([&] { Project::open(found.project).datasets(); }); !readable)
            return {{.project = found.project, .known = true, .failure = readable.failure()}, {}};
    }
    // It may have been moved while a dialog was open.
    if (!request.project.isEmpty() && !QFileInfo::exists(request.project))
        throw Error(Error::Conflict, tr("The project is no longer at %1. Open the file again.").arg(request.project));
    const NewProjectGuard leaveNoTrace(opened.project);
    Project project = Project::openOrCreate(opened.project);
    if (request.asDocuments && request.dataset != 0) {
        auto [report, changes] = importLayer(project, requestToAddDocuments(project, request), progress);
        opened.report = std::move(report);
        return {opened, changes};
    }
    const LayerId foundLayer = store::layerWithUid(databaseOf(project), found.layer);
    if (const auto layer = foundLayer != 0 ? project.layer(foundLayer) : knownLayer(project, request, fingerprint)) {
        const Changes changes = reopenLayer(project, request, *layer, fingerprint, opened, progress);
        if (request.dataset == 0)
            known.rememberFile(opened.project, store::layerUid(databaseOf(project), layer->id), request.file,
                               project.layer(layer->id).fingerprint);
        return {opened, changes};
    }

    auto [report, changes] = importLayer(project, importRequestFor(project, request, fingerprint), progress);
    opened.report = std::move(report);
    if (!opened.report.imported)
        return {opened, changes};

    known.remember(opened.project);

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
