#pragma once

#include "core/formats/ReadContext.h"
#include "core/model/FileDifference.h"

namespace spanbench {

struct ImportReport {
    static constexpr int mostProblems = 10'000;

    QString path;
    /// False if bad records kept the file out; the project is then as it was.
    bool imported = false;
    /// It was kept out because the request did not accept this report.
    bool declined = false;
    DatasetId dataset = 0;
    LayerId layer = 0; // the source's main one, else its first
    QList<LayerId> layers;
    QStringList parts; // their names in the source
    ReadSummary source;
    int records = 0;
    int invalid = 0;
    int usable = 0; // records that give at least a document
    int newDocuments = 0;
    int annotated = 0;
    int unchanged = 0; // records that the layer held already
    qint64 spans = 0;
    // Of the replies that were turned into spans.
    int failedReplies = 0;
    int partialReplies = 0;
    qint64 droppedSpans = 0;
    std::vector<Problem> problems; // the first `mostProblems` of each severity
    qint64 unlistedProblems = 0;
    /// The documents that the source has for `layer`.
    std::vector<Range> documents;
    /// From the earlier version of the file, or of the ontology.
    FileDifferences differences;

    void countReply(const Annotation& annotation);
    /// Says how many replies failed and how many spans they lost, if any did.
    std::optional<Problem> noteOnReplies() const;
    QString summary() const;
};

} // namespace spanbench
