#include "core/store/FirstFormat.h"

#include "core/formats/OntologyFile.h"
#include "core/model/GuideChanges.h"
#include "core/store/Catalog.h"
#include "core/store/ImportedFiles.h"
#include "core/store/Ontologies.h"
#include "core/store/Packets.h"
#include "core/store/ServerLink.h"

namespace spanbench::store {
namespace {

struct RecordedStep {
    Ontology before;
    Ontology after;
    qint64 time = 0;
    bool inEffect = false;
};

std::vector<RecordedStep> recordedSteps(Database& db, DatasetId dataset)
{
    std::vector<RecordedStep> steps;
    Query rows =
        db.query("SELECT before, after, time, standing IN (0, 3) FROM ontology_changes JOIN edits ON id = edit "
                 "WHERE dataset = ? ORDER BY id",
                 dataset);
    while (rows.next())
        steps.push_back({ontologyFromJson(parseJson(rows.bytes(0)), OntologyForm::Stored),
                         ontologyFromJson(parseJson(rows.bytes(1)), OntologyForm::Stored), rows.int64(2),
                         rows.integer(3) != 0});
    return steps;
}

QList<LabelUid> uidsIn(const LabelLegend& legend)
{
    QList<LabelUid> uids;
    for (const LabelIdentity& label : legend)
        uids << label.uid;
    return uids;
}

/// The name that a retired label had when the user merged or removed it. One that merely went missing has none.
QString nameWhenRetired(LabelId label, const std::vector<RecordedStep>& steps)
{
    for (auto step = steps.rbegin(); step != steps.rend(); ++step) {
        if (!step->inEffect || step->before.label(label).name.isEmpty() || !step->after.retired().contains(label))
            continue;
        Ontology expected = step->before;
        expected.retire(label, step->after.retired()[label]);
        if (storedForm(expected) == storedForm(step->after))
            return step->before.label(label).name;
    }
    return {};
}

/// The uids by which a copy that missed some renamings knows the label.
Json formerUids(LabelId label, const Ontology& ontology, const std::vector<RecordedStep>& steps)
{
    const QString present = ontology.label(label).name;
    std::set<QString> names{present.isEmpty() ? nameWhenRetired(label, steps) : present};
    for (auto step = steps.rbegin(); step != steps.rend(); ++step) {
        const QString& before = step->before.label(label).name;
        const QString& after = step->after.label(label).name;
        if (!before.isEmpty() && !after.isEmpty() && (names.contains(before) || names.contains(after)))
            names.insert({before, after});
    }
    Json uids;
    for (const QString& name : names) {
        if (!name.isEmpty() && name != present)
            uids.push_back(inheritedLabelUid(label, name));
    }
    return uids;
}

/// For a judge's copy that may have changes of its own. Each value replaces those that the copy is known to have had.
OntologyHistory ownHistory(const Ontology& ontology, const std::vector<RecordedStep>& steps, QList<LabelUid> uids)
{
    const OntologyFields present = fieldsOf(ontology, uids);
    std::map<OntologyField, std::vector<Json>> earlier;
    for (const RecordedStep& step : steps) {
        uids.resize(std::max<qsizetype>({uids.size(), step.before.idLimit(), step.after.idLimit()}));
        for (const auto& [field, before, after] :
             changesBetween(fieldsOf(step.before, uids), fieldsOf(step.after, uids))) {
            // A label's name is part of its uid.
            if (!field.isFate() && (field.label.isEmpty() || field != OntologyField::nameOf(field.label)))
                earlier[field].insert(earlier[field].end(), {before, after, valueOf(present, field)});
        }
    }
    OntologyFields all = present;
    for (const auto& entry : earlier)
        all.try_emplace(entry.first);
    OntologyHistory history;
    for (const auto& [field, value] : all)
        history.inherit(field, value, FieldVersion::inherited, earlier[field]);
    return history;
}

void upgradeOntology(Database& db, const Dataset& dataset, const std::vector<RecordedStep>& steps)
{
    const Ontology& ontology = dataset.ontology;
    QList<LabelUid> uids = uidsIn(inheritedLegend(ontology));
    const RoundId packet = packetRound(db);
    const bool allSent = db.scalar("SELECT 1 FROM team_known JOIN rounds USING (uid) WHERE dataset = ?1 AND NOT EXISTS "
                                   "(SELECT 1 FROM outbox WHERE kind = ?2 AND key = ?1)",
                                   dataset.id, OutboxKind::Ontology) != 0;
    // Of two packets, the later one's values hold.
    constexpr qint64 belowAnyJudge = -(1LL << 40);
    OntologyHistory history = packet != 0 ? inheritedHistory(ontology, belowAnyJudge + roundIdentity(db, packet).issue)
                              : allSent   ? inheritedHistory(ontology, FieldVersion::secondHand)
                                          : ownHistory(ontology, steps, uids);
    for (LabelId label = 0; label < ontology.idLimit(); ++label) {
        if (const Json former = formerUids(label, ontology, steps); !former.empty())
            history.inherit({uids[label], u"formerly"_s}, former, FieldVersion::inherited);
    }

    // Another copy's ontology may have replaced this one, and left spans whose label it does not have.
    QSet<LabelId> orphaned;
    for (const LabelId label : packet != 0 || link(db) ? usedLabels(db, dataset.id) : QSet<LabelId>()) {
        constexpr LabelId beyondAnyRealOntology = 10'000;
        if (label >= ontology.idLimit() && label < beyondAnyRealOntology)
            orphaned << label;
    }
    for (const LabelId label : std::as_const(orphaned)) {
        while (uids.size() <= label)
            uids << unknownLabel(LabelId(uids.size())).uid;
    }
    saveHistory(db, dataset.id, history, uids, orphaned);
}

/// The ontology as it was at that time, as far as the record of edits tells.
const Ontology& ontologyAt(qint64 time, const Dataset& dataset, const std::vector<RecordedStep>& steps)
{
    const auto next = std::ranges::find_if(steps, [time](const RecordedStep& step) { return step.time >= time; });
    return next == steps.end() ? dataset.ontology : next->before;
}

} // namespace

LabelLegend inheritedLegend(const Ontology& ontology)
{
    LabelLegend legend;
    for (LabelId id = 0; id < ontology.idLimit(); ++id) {
        const QString& name = ontology.label(id).name;
        legend.insert(id, {name.isEmpty() ? inheritedRetiredUid(id, ontology.retired().value(id, noLabel))
                                          : inheritedLabelUid(id, name),
                           name});
    }
    return legend;
}

OntologyHistory inheritedHistory(const Ontology& ontology, qint64 rank)
{
    OntologyHistory history;
    for (const auto& [field, value] : fieldsOf(ontology, uidsIn(inheritedLegend(ontology)))) {
        // Every packet is closed, whatever the judge's ontology is.
        if (field.name != u"closed" || rank >= FieldVersion::secondHand)
            history.inherit(field, value, rank);
    }
    return history;
}

void upgradeFromFirstFormat(Database& db)
{
    for (const Dataset& dataset : datasets(db)) {
        const std::vector<RecordedStep> steps = recordedSteps(db, dataset.id);
        upgradeOntology(db, dataset, steps);
        // Whoever has been sent anything knows the guidelines as they stand, as far as can be told.
        db.run(
            "UPDATE members SET read_guide = ? WHERE round IN (SELECT id FROM rounds WHERE dataset = ? AND issue != 0)",
            guideText(store::dataset(db, dataset.id).ontology), dataset.id);
        for (const Layer& layer : layers(db, dataset.id)) {
            if (layer.source.isEmpty())
                continue;
            ImportedFile file{.layer = layer.id, .path = layer.source};
            for (const Label& label :
                 ontologyAt(db.scalar("SELECT created FROM layers WHERE id = ?", layer.id), dataset, steps).labels())
                file.labels.insert(label.name, label.id);
            saveImportedFile(db, file);
        }
    }
    // Last, so that nothing above counts as a change to send.
    if (const auto server = link(db))
        saveLink(db, server->connection);
}

} // namespace spanbench::store
