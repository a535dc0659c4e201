#include "core/store/Catalog.h"

#include "core/base/Files.h"
#include "core/formats/OntologyFile.h"
#include "core/store/Annotations.h"
#include "core/store/Ontologies.h"
#include "core/store/ProjectFile.h"

#include <QFileInfo>
#include <QSet>

namespace spanbench::store {
namespace {

template <class IsTaken>
QString freeName(const QString& name, IsTaken isTaken)
{
    QString candidate = name;
    for (int number = 2; isTaken(candidate); ++number)
        candidate = u"%1 (%2)"_s.arg(name, QString::number(number));
    return candidate;
}

void checkLayerName(Database& db, const Layer& layer)
{
    if (layer.name.trimmed().isEmpty())
        throw Error(Error::BadInput, tr("A layer needs a name."));
    if (const auto other = findLayer(db, layer.dataset, layer.name); other && other->id != layer.id)
        throw Error(Error::Refused, tr("There is a layer called “%1” already. Choose another name.").arg(layer.name));
}

} // namespace

QList<Dataset> datasets(Database& db)
{
    QList<Dataset> all;
    for (Query rows = db.query("SELECT id FROM datasets ORDER BY id"); rows.next();)
        all.append(dataset(db, rows.integer(0)));
    return all;
}

Dataset dataset(Database& db, DatasetId id)
{
    Query row = db.query("SELECT name, ontology FROM datasets WHERE id = ?", id);
    if (!row.next())
        throw Error(Error::Conflict, tr("The dataset is no longer in the project."));
    const qint64 last =
        db.scalar("SELECT max(key) FROM documents WHERE key >= ? AND key < ?", rowKey(id, 0), rowKey(id + 1, 0));
    Query absent = db.query(
        "SELECT count(*), count(*) FILTER (WHERE absence = ?) FROM removed_documents WHERE key >= ? AND key < ?",
        Absence::Excluded, rowKey(id, 0), rowKey(id + 1, 0));
    absent.next();
    return {id,
            row.text(0),
            ontologyFromJson(parseJson(row.bytes(1)), OntologyForm::Stored),
            last == 0 ? 0 : indexOfKey(last) + 1,
            absent.integer(0),
            absent.integer(1)};
}

std::optional<Dataset> findDataset(Database& db, const QString& name)
{
    const auto id = DatasetId(db.scalar("SELECT id FROM datasets WHERE name = ?", name));
    return id == 0 ? std::nullopt : std::optional(dataset(db, id));
}

DatasetId createDataset(Database& db, const QString& name, const Ontology& ontology)
{
    Transaction transaction(db);
    db.run("INSERT INTO datasets (uid, name, ontology) VALUES (?, ?, ?)", newUid(), name, storedForm({}));
    const auto id = DatasetId(db.lastInsertId());
    saveOntology(db, id, ontology);
    transaction.commit();
    return id;
}

QString freeDatasetName(Database& db, const QString& name)
{
    return freeName(name, [&](const QString& candidate) { return findDataset(db, candidate).has_value(); });
}

QList<Layer> layers(Database& db, DatasetId dataset)
{
    QList<Layer> all;
    for (Query rows = db.query("SELECT id FROM layers WHERE dataset = ? AND parent = 0 ORDER BY id", dataset);
         rows.next();)
        all.append(layer(db, rows.integer(0)));
    return all;
}

QList<Layer> stageLayers(Database& db, LayerId run)
{
    QList<Layer> all;
    for (Query rows = db.query("SELECT id FROM layers WHERE parent = ? ORDER BY id", run); rows.next();)
        all.append(layer(db, rows.integer(0)));
    return all;
}

Layer layer(Database& db, LayerId id)
{
    Query row = db.query("SELECT dataset, name, role, source, merge_gap, fingerprint, id IN (SELECT layer FROM "
                         "members), min_confidence, parent "
                         "FROM layers WHERE id = ?",
                         id);
    if (!row.next())
        throw Error(Error::Conflict, tr("The layer is no longer in the project."));
    return {id,          row.integer(0),      row.text(1),    Role(row.integer(2)), row.text(3), row.integer(4),
            row.text(5), row.integer(6) != 0, row.integer(7), row.integer(8)};
}

std::optional<Layer> findLayer(Database& db, DatasetId dataset, const QString& name)
{
    const auto id = LayerId(db.scalar("SELECT id FROM layers WHERE dataset = ? AND name = ?", dataset, name));
    return id == 0 ? std::nullopt : std::optional(layer(db, id));
}

std::optional<Layer> goldLayer(Database& db, DatasetId dataset)
{
    const auto id = LayerId(db.scalar("SELECT id FROM layers WHERE dataset = ? AND role = ? "
                                      "ORDER BY published DESC, iif(source = '', -id, id)",
                                      dataset, Role::Gold));
    return id == 0 ? std::nullopt : std::optional(layer(db, id));
}

LayerId createLayer(Database& db, const Layer& layer)
{
    checkLayerName(db, layer);
    db.run("INSERT INTO layers (uid, dataset, name, role, source, merge_gap, fingerprint, created, min_confidence, "
           "parent) "
           "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
           newUid(), layer.dataset, layer.name, layer.role, layer.source, layer.mergeGap, layer.fingerprint, nowMs(),
           layer.minConfidence, layer.parent);
    return LayerId(db.lastInsertId());
}

void updateLayer(Database& db, const Layer& layer)
{
    checkLayerName(db, layer);
    db.run("UPDATE layers SET name = ?, role = ?, merge_gap = ?, min_confidence = ? WHERE id = ?", layer.name,
           layer.role, layer.mergeGap, layer.minConfidence, layer.id);
}

void removeLayer(Database& db, LayerId id)
{
    Transaction transaction(db);
    if (const Layer doomed = layer(db, id); doomed.inRound)
        throw Error(Error::Refused,
                    tr("“%1” is an annotator's work in a round. Remove the round first.").arg(doomed.name));
    for (const Layer& stage : stageLayers(db, id))
        removeLayer(db, stage.id);
    db.run("DELETE FROM reassignments WHERE key >= ? AND key < ?", rowKey(id, 0), rowKey(id + 1, 0));
    db.run("DELETE FROM copies WHERE key >= ? AND key < ?", rowKey(id, 0), rowKey(id + 1, 0));
    db.run("DELETE FROM annotations WHERE key >= ? AND key < ?", rowKey(id, 0), rowKey(id + 1, 0));
    db.run("DELETE FROM originals WHERE key >= ? AND key < ?", rowKey(id, 0), rowKey(id + 1, 0));
    db.run("DELETE FROM edits WHERE id IN (SELECT edit FROM changes GROUP BY edit HAVING min(layer = ?))", id);
    db.run("DELETE FROM layers WHERE id = ?", id);
    transaction.commit();
}

QString freeLayerName(Database& db, DatasetId dataset, const QString& name)
{
    return freeName(name, [&](const QString& candidate) { return findLayer(db, dataset, candidate).has_value(); });
}

void refuseOwnFile(Database& db, const QString& path)
{
    if (isSameFile(path, db.path()))
        throw Error(Error::Refused, tr("%1 is the project itself. Choose another name.").arg(path));
    for (Query rows = db.query("SELECT source FROM layers WHERE source != '' UNION SELECT path FROM imported_files");
         rows.next();) {
        const QFileInfo source(rows.text(0));
        if (isSameFile(path, rows.text(0)) ||
            (source.isDir() && QFileInfo(path).canonicalFilePath().startsWith(source.canonicalFilePath() + u'/')))
            throw Error(
                Error::Refused,
                tr("%1 was imported here, and imported files are never written to. Choose another name.").arg(path));
    }
}

QByteArray layerUid(Database& db, LayerId id)
{
    Query row = db.query("SELECT uid FROM layers WHERE id = ?", id);
    return row.next() ? row.blob(0) : QByteArray();
}

LayerId layerWithUid(Database& db, const QByteArray& uid)
{
    return LayerId(db.scalar("SELECT id FROM layers WHERE uid = ?", uid));
}

bool isFilledByRun(Database& db, LayerId id)
{
    return db.scalar("SELECT 1 FROM runs WHERE layer = ?", id) != 0;
}

} // namespace spanbench::store
