#pragma once

#include "core/model/Ontology.h"

namespace spanbench {

/// All that an annotator reads of an ontology, with a line for each label, attribute and ruling, and for each line of
/// the guidelines. It is the same on every machine and in every language.
QString guideText(const Ontology& ontology);

struct GuideChanges {
    QStringList added;
    QStringList removed;

    bool isEmpty() const { return added.isEmpty() && removed.isEmpty(); }
};

/// Between two of those texts. A line that has only moved is no change, and neither is anything to one who has read
/// nothing yet.
GuideChanges guideChanges(const QString& read, const QString& present);

} // namespace spanbench
