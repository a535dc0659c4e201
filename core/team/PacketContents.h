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
        /// For the verdict, in their stored form.
        std::string reasons;
        /// See isTakenAway().
        qint64 turns = 0;
    };
    static constexpr LayerId own = 1;

    QByteArray roundUid;
    QByteArray datasetUid;
    QByteArray memberUid;
    QString roundName;
    QString datasetName;
    QString memberName;
    QString layerName;
    /// The guideText() that the annotator knows.
    QString readGuide;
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
    int given = 0;     // to the annotator, or back to them
    int taken = 0;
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

/// Merges one annotator's rounds into the judge's project, which takes their own work and words and any changes to the
/// ontology that it lacks. Or merges them into that annotator's own project, or an empty one, which also takes new
/// rounds and documents. All or nothing; throws if they belong elsewhere or are damaged.
MergeReport mergePacketContents(Database& db, std::vector<PacketContents> rounds, Progress& progress);
/// The part of that which follows the ontology, for one round whose spans have this project's label numbers.
MergeReport mergeEntries(Database& db, const PacketContents& contents, Progress& progress);

} // namespace spanbench
