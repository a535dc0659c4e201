#include "core/store/Opening.h"

#include "core/base/Json.h"
#include "core/store/Catalog.h"
#include "core/store/Project.h"

#include <QCryptographicHash>
#include <QDir>
#include <QScopeGuard>

namespace spanbench {
namespace store {
namespace {

constexpr int fingerprintInName = 12;

QString fingerprintOf(const QString& path, Progress& progress)
{
    // For its clear refusal of what is no dataset at all.
    openRecords(path);
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Error(tr("Cannot read %1: %2.").arg(path, file.errorString()));
    QCryptographicHash hash(QCryptographicHash::Blake2b_160);
    for (QByteArray bytes; !(bytes = file.read(1 << 20)).isEmpty(); progress.throwIfCancelled())
        hash.addData(bytes);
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
    const QString fingerprint = fingerprintOf(arrival.file, progress);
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
        return arrived;
    }
    const QString name = nameOfFile(arrival.file);
    const bool alone = arrival.dataset == 0;
    arrived.report = importFile(*db,
                                {.path = arrival.file,
                                 .datasetName = alone ? freeDatasetName(*db, name) : dataset(*db, arrival.dataset).name,
                                 .layerName = alone ? roleName(Role::Gold) : freeLayerName(*db, arrival.dataset, name),
                                 .role = alone ? Role::Gold : Role::Model,
                                 .ontology = arrival.ontology,
                                 .skipInvalid = arrival.skipInvalid,
                                 .readReply = arrival.readReply,
                                 .fingerprint = fingerprint},
                                progress);
    if (arrived.report.imported)
        leaveNoTrace.dismiss();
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
    return json.contains("labels") && !json.contains("doc_text");
}

} // namespace spanbench
