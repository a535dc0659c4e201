#pragma once

#include "core/base/Progress.h"
#include "core/model/OntologyHistory.h"
#include "core/review/Comments.h"
#include "core/team/MergeVersions.h"

namespace spanbench {

class Database;

/// All of a round that one annotator may know, on its way between them and the judge. Nothing else travels, so what
/// is not in here cannot leak.
struct PacketContents {
    struct Entry {
        QByteArray uid;
        Document document; // its index is that in the judge's dataset
        bool numericName = false;
        std::vector<DocumentVersion> copies;
        std::optional<SpanList> verdict;
        /// By the annotator (`own`), the judge or another.
        std::vector<Comment> comments;
    };
    static constexpr LayerId own = 1;

    QByteArray roundUid;
    QByteArray datasetUid;
    QByteArray memberUid;
    QString roundName;
    QString datasetName;
    QString memberName;
    QString judge;
    QString startingPoint;
    bool allowsSuggestions = false;
    /// Rises with each packet from the judge, so that the newer verdicts win.
    qint64 issue = 0;
    OntologyHistory ontology;
    /// For the entries' spans.
    LabelLegend labels;
    std::vector<Entry> entries;
};

struct MergeReport {
    QString annotator;
    int documents = 0; // with news
    int comments = 0;
    int diverged = 0; // documents that wait for a choice between copies
    bool newIssue = false;
    bool ontologyChanged = false;
    std::vector<DocumentIndex> updated;
    std::vector<DocumentIndex> discussed;

    QString summary() const;
};

/// Throws if a span or comment lies outside the text.
void checkEntry(const PacketContents::Entry& entry);

PacketContents collectPacket(Database& db, const Round& round, LayerId member, Progress& progress);

/// Merges it into the judge's project, which takes the annotator's own work and words and any changes to the ontology
/// that it lacks, or into another packet of the same annotator. All or nothing; throws if it belongs elsewhere or is
/// damaged.
MergeReport mergePacketContents(Database& db, PacketContents contents, Progress& progress);
/// The part of that which follows the ontology, for entries whose spans have this project's label numbers.
MergeReport mergeEntries(Database& db, const PacketContents& contents, Progress& progress);
/// Makes an empty project the annotator's share of the round, with its documents but no work on them yet.
Round createShare(Database& db, const PacketContents& contents);
/// With the work too.
void unpackPacket(Database& db, PacketContents contents, Progress& progress);

} // namespace spanbench
