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

QList<LabelId> Ontology::labelsOf(const Attribute& attribute) const
{
    QSet<LabelId> named;
    for (const LabelId id : attribute.labels.value_or(QList<LabelId>()))
        named << m_retired.value(id, id);
    QList<LabelId> ids;
    for (const Label& label : m_labels) {
        if (!attribute.labels || named.contains(label.id))
            ids << label.id;
    }
    return ids;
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
    m_retired.remove(label.id);
    m_withdrawn.remove(label.id);
}

void Ontology::sortByName()
{
    std::sort(m_labels.begin(), m_labels.end(), [](const Label& a, const Label& b) { return a.name < b.name; });
    for (int row = 0; row < m_labels.size(); ++row)
        m_rowOfId[m_labels[row].id] = row;
}

void Ontology::move(LabelId id, int row)
{
    m_labels.move(m_rowOfId.at(id), row);
    for (int each = 0; each < m_labels.size(); ++each)
        m_rowOfId[m_labels[each].id] = each;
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
    for (Attribute& attribute : result.attributes) {
        if (!attribute.labels)
            continue;
        attribute.labels = other.labelsOf(attribute);
        for (LabelId& id : *attribute.labels)
            id = *result.find(other.label(id).name);
    }
    for (Precedent& precedent : result.precedents) {
        for (auto& span : precedent.spans)
            span.second = result.find(other.label(span.second).name).value_or(noLabel);
    }
    for (LabelId id = 0; id < idLimit(); ++id) {
        if (!result.label(id).name.isEmpty())
            continue;
        const LabelId successor = m_retired.value(id, noLabel);
        if (!m_retired.contains(id) || isWithdrawn(id))
            result.withdraw(id);
        else
            result.retire(id, result.label(successor).name.isEmpty() ? noLabel : successor);
    }
    return result;
}

void Ontology::retire(LabelId id, LabelId successor)
{
    if (id >= idLimit())
        m_rowOfId.resize(id + 1, -1);
    if (const int row = std::exchange(m_rowOfId[id], -1); row >= 0) {
        m_idOfName.remove(m_labels.takeAt(row).name);
        for (int& later : m_rowOfId)
            later -= later > row;
    }
    for (LabelId& earlier : m_retired)
        earlier = earlier == id ? successor : earlier;
    m_retired.insert(id, successor);
    m_withdrawn.remove(id);

    const auto hasIt = [id](const auto& span) { return span.second == id; };
    if (successor == noLabel)
        precedents.removeIf([&](const Precedent& precedent) { return std::ranges::any_of(precedent.spans, hasIt); });
    for (Precedent& precedent : precedents) {
        for (auto& span : precedent.spans)
            span.second = hasIt(span) ? successor : span.second;
    }
}

void Ontology::withdraw(LabelId id)
{
    retire(id);
    m_withdrawn << id;
}

SpanList withCurrentLabels(SpanList spans, const RetiredLabels& retired)
{
    if (retired.isEmpty())
        return spans;
    for (Span& span : spans)
        span.label = retired.value(span.label, span.label);
    std::erase_if(spans, [](const Span& span) { return span.label == noLabel; });
    normalize(spans);
    return spans;
}

} // namespace spanbench
