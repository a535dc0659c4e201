#include "core/team/LabelTranslator.h"

#include "core/store/Catalog.h"
#include "core/store/Ontologies.h"

#include <algorithm>

namespace spanbench {

LabelTranslator::LabelTranslator(Database& db, DatasetId dataset)
    : m_db(db), m_dataset(dataset), m_uids(store::labelUids(db, dataset))
{
    for (LabelId number = 0; number < m_uids.size(); ++number)
        m_numbers.insert(m_uids[number], number);
}

void LabelTranslator::translate(SpanList& spans, const LabelLegend& theirs)
{
    for (Span& span : spans) {
        const auto given = theirs.find(span.label);
        const LabelIdentity label = given == theirs.end() || given->uid.isEmpty() ? unknownLabel(span.label) : *given;
        if (!m_numbers.contains(label.uid)) {
            if (m_unknown.size() == mostUnknownLabels)
                throw Error(
                    Error::BadInput,
                    tr("Its spans have more than %1 labels that no ontology names.").arg(grouped(mostUnknownLabels)));
            m_numbers.insert(label.uid, LabelId(m_uids.size()));
            m_uids << label.uid;
            m_unknown << label;
        }
        span.label = m_numbers[label.uid];
        m_arrived << span.label;
    }
    normalize(spans);
}

bool LabelTranslator::finish()
{
    if (m_arrived.isEmpty())
        return false;
    const Ontology before = store::dataset(m_db, m_dataset).ontology;
    if (m_unknown.isEmpty() &&
        std::ranges::none_of(m_arrived, [&](LabelId label) { return before.isWithdrawn(label); }))
        return false;
    OntologyHistory history = store::ontologyHistory(m_db, m_dataset);
    for (const LabelIdentity& label : std::as_const(m_unknown)) {
        if (!label.name.trimmed().isEmpty())
            history.inherit(OntologyField::nameOf(label.uid), label.name, FieldVersion::secondHand);
    }
    store::saveHistory(m_db, m_dataset, history, m_uids, m_arrived);
    return store::storedForm(store::dataset(m_db, m_dataset).ontology) != store::storedForm(before);
}

} // namespace spanbench
