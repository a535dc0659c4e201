#include "core/model/Ontology.h"

#include <algorithm>

namespace spanbench {

Ontology::Ontology(const QStringList& labelNames)
{
    closed = true;
    for (const QString& labelName : labelNames)
        findOrAdd(labelName);
}

const Label& Ontology::label(LabelId id) const
{
    static const Label unknown;
    const int row = m_rowOfId.value(id, -1);
    return row < 0 ? unknown : m_labels[row];
}

std::optional<LabelId> Ontology::find(const QString& labelName) const
{
    const auto found = m_idOfName.find(labelName);
    return found == m_idOfName.end() ? std::nullopt : std::optional(*found);
}

bool Ontology::hasDefinitions() const
{
    return std::ranges::any_of(m_labels, [](const Label& label) { return !label.definition.isEmpty(); });
}

LabelId Ontology::findOrAdd(const QString& labelName)
{
    if (const auto id = find(labelName))
        return *id;
    put({.id = idLimit(), .name = labelName});
    return idLimit() - 1;
}

void Ontology::put(const Label& label)
{
    if (label.id >= idLimit())
        m_rowOfId.resize(label.id + 1, -1);
    int& row = m_rowOfId[label.id];
    if (row < 0) {
        row = int(m_labels.size());
        m_labels.append(label);
    } else {
        m_idOfName.remove(m_labels[row].name);
        m_labels[row] = label;
    }
    m_idOfName.insert(label.name, label.id);
}

void Ontology::sortByName()
{
    std::sort(m_labels.begin(), m_labels.end(), [](const Label& a, const Label& b) { return a.name < b.name; });
    for (int row = 0; row < m_labels.size(); ++row)
        m_rowOfId[m_labels[row].id] = row;
}

Ontology Ontology::replacedBy(const Ontology& other) const
{
    Ontology result;
    static_cast<OntologyHeader&>(result) = other;
    LabelId fresh = idLimit();
    for (Label label : other.labels()) {
        const auto known = find(label.name);
        label.id = known ? *known : fresh++;
        result.put(label);
    }
    return result;
}

} // namespace spanbench
