#include "core/store/Ontologies.h"

#include "core/formats/OntologyFile.h"
#include "core/store/Catalog.h"
#include "core/store/Packets.h"
#include "core/store/ProjectFile.h"

namespace spanbench::store {
namespace {

/// Puts back the withdrawn labels that spans have. Reading all spans is slow, so only labels that have just been
/// withdrawn or have just arrived with a span are in question.
Ontology withLabelsInUse(Database& db, DatasetId id, OntologyHistory& history, const QList<LabelUid>& uids,
                         const QSet<LabelId>& arrived, LayerId undoScope)
{
    const Ontology before = dataset(db, id).ontology;
    Ontology ontology = ontologyOf(history.fields(), uids);
    QSet<LabelId> doubtful;
    for (const LabelId label : ontology.retired().keys()) {
        const bool justNow = label < before.idLimit() && !before.isWithdrawn(label);
        if (ontology.isWithdrawn(label) && (justNow || arrived.contains(label)))
            doubtful << label;
    }
    if (doubtful.isEmpty() || doubtful.intersect(usedLabels(db, id, undoScope)).isEmpty())
        return ontology;
    for (const LabelId label : std::as_const(doubtful)) {
        if (history.nameOf(uids[label]).isEmpty())
            history.inherit(OntologyField::nameOf(uids[label]), unknownLabel(firstNumberOf(uids[label])).name,
                            FieldVersion::secondHand);
        history.keepInUse(uids[label]);
    }
    return ontologyOf(history.fields(), uids);
}

} // namespace

std::string storedForm(const Ontology& ontology)
{
    return dumpJson(ontologyToJson(ontology, OntologyForm::Stored));
}

void saveOntology(Database& db, DatasetId dataset, const Ontology& ontology, LayerId undoScope)
{
    Transaction transaction(db);
    const Ontology before = store::dataset(db, dataset).ontology;
    if (storedForm(before) == storedForm(ontology))
        return;
    QList<LabelUid> uids = labelUids(db, dataset);
    while (uids.size() < std::max(before.idLimit(), ontology.idLimit()))
        uids << newLabelUid(LabelId(uids.size()));
    OntologyHistory history = ontologyHistory(db, dataset);
    history.record(fieldsOf(before, uids), fieldsOf(ontology, uids), nowMs());
    saveHistory(db, dataset, std::move(history), uids, {}, undoScope);
    transaction.commit();
}

void saveHistory(Database& db, DatasetId dataset, OntologyHistory history, QList<LabelUid> uids,
                 const QSet<LabelId>& arrived, LayerId undoScope)
{
    Transaction transaction(db);
    const QSet<LabelUid> known(uids.begin(), uids.end());
    for (const LabelUid& uid : history.labels()) {
        if (!known.contains(uid))
            uids << uid;
    }
    Ontology ontology = withLabelsInUse(db, dataset, history, uids, arrived, undoScope);
    // The labels are the judge's to choose.
    ontology.closed |= packetRound(db) != 0;

    db.run("UPDATE datasets SET ontology = ? WHERE id = ?", storedForm(ontology), dataset);
    db.run("INSERT INTO ontology_histories VALUES (?1, ?2) ON CONFLICT DO UPDATE SET content = ?2", dataset,
           history.stored());
    for (qint64 label = db.scalar("SELECT count(*) FROM label_uids WHERE dataset = ?", dataset); label < uids.size();
         ++label)
        db.run("INSERT INTO label_uids VALUES (?, ?, ?)", dataset, label, uids[label]);
    db.run("DELETE FROM retired_labels WHERE dataset = ?", dataset);
    for (const auto& [label, successor] : ontology.retired().asKeyValueRange())
        db.run("INSERT INTO retired_labels VALUES (?, ?, ?)", dataset, label, successor);
    transaction.commit();
}

Ontology adoptedOntology(Database& db, DatasetId dataset, const Ontology& ontology)
{
    const Ontology old = store::dataset(db, dataset).ontology;
    QStringList lacking;
    for (const LabelId label : usedLabels(db, dataset)) {
        if (const QString& name = old.label(old.retired().value(label, label)).name;
            !name.isEmpty() && !ontology.find(name))
            lacking << name;
    }
    lacking.sort();
    lacking.removeDuplicates();
    if (!lacking.isEmpty())
        throw Error(Error::Refused, tr("The ontology lacks labels that this dataset uses: %1. Add them to it.")
                                        .arg(excerpt(lacking.join(u", "_s), 200)));
    return old.replacedBy(ontology);
}

QList<LabelUid> labelUids(Database& db, DatasetId dataset)
{
    QList<LabelUid> uids;
    for (Query rows = db.query("SELECT uid FROM label_uids WHERE dataset = ? ORDER BY label", dataset); rows.next();)
        uids << rows.text(0);
    return uids;
}

LabelLegend labelLegend(Database& db, DatasetId dataset)
{
    const OntologyHistory history = ontologyHistory(db, dataset);
    LabelLegend legend;
    for (const LabelUid& uid : labelUids(db, dataset))
        legend.insert(LabelId(legend.size()), {uid, history.nameOf(uid)});
    return legend;
}

std::string storedHistory(Database& db, DatasetId dataset)
{
    Query row = db.query("SELECT content FROM ontology_histories WHERE dataset = ?", dataset);
    return row.next() ? std::string(row.bytes(0)) : OntologyHistory().stored();
}

OntologyHistory ontologyHistory(Database& db, DatasetId dataset)
{
    return OntologyHistory::parse(storedHistory(db, dataset));
}

bool mergeOntology(Database& db, DatasetId dataset, const OntologyHistory& theirs)
{
    Transaction transaction(db);
    const std::string before = storedHistory(db, dataset);
    OntologyHistory history = OntologyHistory::parse(before);
    history.merge(theirs);
    if (history.stored() == before)
        return false;
    saveHistory(db, dataset, std::move(history), labelUids(db, dataset));
    transaction.commit();
    return true;
}

} // namespace spanbench::store
