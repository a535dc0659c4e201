#include "core/store/Opening.h"

#include "core/base/Json.h"
#include "core/review/RoundSetup.h"
#include "core/store/Catalog.h"
#include "core/store/Project.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFile>
#include <QScopeGuard>

namespace spanbench {
namespace store {
namespace {

constexpr int fingerprintInName = 12;

QString fingerprintOf(const Arrival& arrival, Progress& progress)
{
    QCryptographicHash hash(QCryptographicHash::Blake2b_160);
    hash.addData(arrival.read.digest());
    const Source source(arrival.file, progress);
    for (const SourceFile& each : source.files()) {
        QFile file(each.path);
        if (!file.open(QIODevice::ReadOnly))
            throw Error(tr("Cannot read %1: %2.").arg(each.name, file.errorString()));
        hash.addData(source.files().size() > 1 ? each.name.toUtf8() : QByteArray());
        for (QByteArray bytes; !(bytes = file.read(1 << 20)).isEmpty(); progress.throwIfCancelled())
            hash.addData(bytes);
    }
    return QString::fromLatin1(hash.result().toHex());
}

void chooseProject(Arrived& arrived, const Arrival& arrival, const QString& fingerprint)
{
    const QDir folder(arrival.projectsFolder);
    if (!folder.mkpath(u"."_s))
        throw Error(tr("Cannot create the folder %1.").arg(folder.path()));
    const QString name = nameOfFile(arrival.file).left(60);
    const QString ending = u'.' + fingerprint.left(fingerprintInName) + projectSuffix;
    arrived.project = folder.filePath(name + ending);
    // By content alone, so that edits are found again after the file was moved or renamed.
    for (const QString& entry : folder.entryList({u'*' + projectSuffix}, QDir::Files)) {
        if (entry.endsWith(ending))
            arrived.project = folder.filePath(entry);
        else if (entry.size() == name.size() + ending.size() && entry.startsWith(name + u'.'))
            arrived.supersedes = true;
    }
}

std::optional<Layer> knownLayer(Database& db, const Arrival& arrival, const QString& fingerprint)
{
    for (const Dataset& dataset : datasets(db)) {
        const QList<Layer> all = layers(db, dataset.id);
        for (const Layer& layer : all) {
            // Two systems can predict the very same, and a prediction can equal gold.
            const bool fits = arrival.dataset == 0 ? layer.id == all.first().id
                                                   : dataset.id == arrival.dataset &&
                                                         layer.source == QFileInfo(arrival.file).absoluteFilePath() &&
                                                         layer.id != all.first().id;
            if (fits && layer.fingerprint == fingerprint)
                return layer;
        }
    }
    return std::nullopt;
}

} // namespace

Arrived receiveFile(const Arrival& arrival, Progress& progress)
{
    const QString fingerprint = fingerprintOf(arrival, progress);
    Arrived arrived{arrival.project};
    if (arrived.project.isEmpty())
        chooseProject(arrived, arrival, fingerprint);
    auto leaveNoTrace = qScopeGuard([&, existed = QFile::exists(arrived.project)] {
        if (!existed)
            QFile::remove(arrived.project);
    });
    const auto db = openProject(arrived.project, OpenMode::CreateIfMissing);

    if (const auto layer = knownLayer(*db, arrival, fingerprint)) {
        if (arrival.ontology)
            replaceOntology(*db, layer->dataset, *arrival.ontology);
        arrived.known = true;
        arrived.report = {.path = arrival.file, .imported = true, .dataset = layer->dataset, .layer = layer->id};
        arrived.round = RoundId(db->scalar("SELECT round FROM members WHERE layer = ?", layer->id));
        return arrived;
    }
    const QString name = nameOfFile(arrival.file);
    const bool alone = arrival.dataset == 0;
    arrived.report = importFile(*db,
                                {.path = arrival.file,
                                 .datasetName = alone ? freeDatasetName(*db, name) : dataset(*db, arrival.dataset).name,
                                 .layerName = alone && arrival.role.value_or(Role::Gold) == Role::Gold
                                                  ? roleName(Role::Gold)
                                                  : freeLayerName(*db, arrival.dataset, name),
                                 .role = arrival.role.value_or(alone ? Role::Gold : Role::Model),
                                 .ontology = arrival.ontology,
                                 .skipInvalid = arrival.skipInvalid,
                                 .readReply = arrival.readReply,
                                 .fingerprint = fingerprint,
                                 .read = arrival.read,
                                 .newLayers = true},
                                progress);
    if (!arrived.report.imported)
        return arrived;
    leaveNoTrace.dismiss();
    RoundRequest team{.dataset = arrived.report.dataset,
                      .name = tr("round %1").arg(rounds(*db, arrived.report.dataset).size() + 1),
                      .judge = tr("judge"),
                      .layers = arrived.report.layers};
    team.layers.removeIf([&](LayerId id) { return layer(*db, id).role != Role::Annotator; });
    if (arrival.asRound && team.layers.size() >= 2 && team.layers.size() <= mostMembers)
        arrived.round = createRound(*db, team, progress);
    return arrived;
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
