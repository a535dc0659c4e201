#include "core/project/PacketExchange.h"

#include "core/project/StoreAccess.h"
#include "core/store/Annotations.h"
#include "core/store/DocumentVersions.h"
#include "core/team/MergeVersions.h"
#include "core/team/Packets.h"

namespace spanbench {

Written<QStringList> writePackets(Project& project, RoundId round, const QString& folder, Progress& progress)
{
    // Only the packets' serial number changes in the project, which nothing shows.
    return write(project, "write packets",
                 [&](Database& db, Changes&) { return writePackets(db, round, folder, progress); });
}

Written<MergedPackets> mergePackets(Project& project, const QStringList& paths, Progress& progress)
{
    return write(project, "merge packets", [&](Database& db, Changes& changes) {
        MergedPackets merged;
        for (const QString& path : paths) {
            const auto report = attempt([&] { return mergePacket(db, path, progress); });
            if (!report)
                merged.refused << merged.sentences.size();
            merged.sentences << (report ? report->summary() + u'.' : report.error());
            merged.diverged = merged.diverged || (report && report->diverged > 0);
        }
        // A packet can bring spans, comments and verdicts, and labels through which every layer is read.
        for (const Dataset& dataset : project.datasets()) {
            if (!project.rounds(dataset.id).isEmpty())
                noteWholeDataset(db, dataset.id, changes);
        }
        return merged;
    });
}

std::vector<Divergence> divergences(const Project& project, LayerId layer)
{
    return store::divergences(databaseOf(project), layer);
}

std::vector<DocumentVersion> versionsOf(const Project& project, const Divergence& place)
{
    std::vector<DocumentVersion> versions = store::copies(databaseOf(project), place.layer, place.document);
    const RetiredLabels retired = store::retiredLabels(databaseOf(project), place.layer);
    for (DocumentVersion& version : versions)
        version.spans = withCurrentLabels(version.spans, retired);
    return versions;
}

Changes chooseVersion(Project& project, const Divergence& place, const QByteArray& lineage)
{
    return write(project, "choose a version", [&](Database& db, Changes& changes) {
        chooseVersion(db, place.layer, place.document, lineage);
        changes.addDocuments(place.layer, {place.document});
    });
}

} // namespace spanbench
