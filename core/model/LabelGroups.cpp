#include "core/model/LabelGroups.h"

namespace spanbench {

QList<LabelGroup> labelGroups(const Ontology& ontology)
{
    QList<LabelGroup> groups(1);
    QHash<QString, qsizetype> places{{QString(), 0}};
    for (const Label& label : ontology.labels()) {
        if (!places.contains(label.group)) {
            places.insert(label.group, groups.size());
            groups.append({label.group, {}});
        }
        groups[places[label.group]].labels << label;
    }
    if (groups.first().labels.isEmpty())
        groups.removeFirst();
    return groups;
}

} // namespace spanbench
