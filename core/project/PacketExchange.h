#pragma once

#include "core/base/Progress.h"
#include "core/model/DocumentVersion.h"
#include "core/project/Project.h"

namespace spanbench {

// Moving a round's work between machines as files.

/// One for each annotator, in `folder`. No file is replaced, since an earlier packet may hold work. Gives their paths.
Written<QStringList> writePackets(Project& project, RoundId round, const QString& folder, Progress& progress);

struct MergedPackets {
    /// A sentence for each packet that was merged or refused, in order.
    QStringList sentences;
    /// The places in `sentences` of those that were refused.
    QList<qsizetype> refused;
    /// Some document now waits for a choice between two versions.
    bool diverged = false;
};

/// Each is merged whole or not at all, and one that is refused does not keep out the others. The files are only read.
Written<MergedPackets> mergePackets(Project& project, const QStringList& paths, Progress& progress);

/// The documents of which the layer has versions with different content.
std::vector<Divergence> divergences(const Project& project, LayerId layer);
/// The one in use first. Their spans have today's labels.
std::vector<DocumentVersion> versionsOf(const Project& project, const Divergence& place);
/// Uses that version, and sets the others aside.
Changes chooseVersion(Project& project, const Divergence& place, const QByteArray& lineage);

} // namespace spanbench
