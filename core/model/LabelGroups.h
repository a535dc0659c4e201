#pragma once

#include "core/model/Ontology.h"

namespace spanbench {

struct LabelGroup {
    QString name;
    QList<Label> labels;
};

/// First the labels without a group, if there are any, and then each group in the order of its first label.
QList<LabelGroup> labelGroups(const Ontology& ontology);

} // namespace spanbench
