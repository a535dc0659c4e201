#include "core/project/Opening.h"

#include "core/base/Json.h"
#include "core/review/RoundSetup.h"
#include "core/store/Catalog.h"
#include "core/store/ProjectFile.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QScopeGuard>
#include <Qt>

namespace spanbench {
namespace store {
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

std::optional<Layer> knownLayer(Database& db, const OpenRequest& request, const QString& fingerprint)
{
    for (const Dataset& dataset : datasets(db)) {
        const QList<Layer> all = layers(db, dataset.id);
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

} // namespace

OpenedFile openFile(const OpenRequest& request, Progress& progress)
{
    const QString fingerprint = fingerprintOf(request, progress);
    OpenedFile opened{request.project};
    if (opened.project.isEmpty())
        chooseProject(opened, request, fingerprint);
    auto leaveNoTrace = qScopeGuard([&, existed = QFile::exists(opened.project)] {
        if (!existed)
            QFile::remove(opened.project);
    });
    const auto db = openProject(opened.project, OpenMode::CreateIfMissing);

    if (const auto layer = knownLayer(*db, request, fingerprint)) {
        if (request.ontology)
            replaceOntology(*db, layer->dataset, *request.ontology);
        opened.known = true;
        opened.report = {.path = request.file, .imported = true, .dataset = layer->dataset, .layer = layer->id};
        opened.round = RoundId(db->scalar("SELECT round FROM members WHERE layer = ?", layer->id));
        return opened;
    }
    const QString name = nameOfFile(request.file);
    const bool alone = request.dataset == 0;
    opened.report = importFile(*db,
                               {.path = request.file,
                                .datasetName = alone ? freeDatasetName(*db, name) : dataset(*db, request.dataset).name,
                                .layerName = alone && request.role.value_or(Role::Gold) == Role::Gold
                                                 ? roleName(Role::Gold)
                                                 : freeLayerName(*db, request.dataset, name),
                                .role = request.role.value_or(alone ? Role::Gold : Role::Model),
                                .ontology = request.ontology,
                                .skipInvalid = request.skipInvalid,
                                .readReply = request.readReply,
                                .fingerprint = fingerprint,
                                .read = request.read,
                                .newLayers = true},
                               progress);
    if (!opened.report.imported)
        return opened;
    leaveNoTrace.dismiss();
    RoundRequest team{.dataset = opened.report.dataset,
                      .name = tr("round %1").arg(rounds(*db, opened.report.dataset).size() + 1),
                      .judge = tr("judge"),
                      .layers = opened.report.layers};
    team.layers.removeIf([&](LayerId id) { return layer(*db, id).role != Role::Annotator; });
    if (request.asRound && team.layers.size() >= 2 && team.layers.size() <= mostMembers)
        opened.round = createRound(*db, team, progress);
    return opened;
}

} // namespace store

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
