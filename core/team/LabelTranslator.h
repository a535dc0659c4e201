#pragma once

#include "core/model/Dataset.h"
#include "core/model/LabelUid.h"

#include <QHash>
#include <QSet>

namespace spanbench {

class Database;

/// Gives spans from another machine this project's label numbers. No span is dropped or relabelled: a label that is
/// unknown or withdrawn here comes into use. It lives within one transaction, after the ontologies have been merged.
class LabelTranslator {
public:
    /// Far more than any ontology gains between two meetings of its copies.
    static constexpr int mostUnknownLabels = 1000;

    LabelTranslator(Database& db, DatasetId dataset);

    void translate(SpanList& spans, const LabelLegend& theirs);
    /// Once the spans are stored. Gives whether the ontology changed.
    bool finish();

private:
    Database& m_db;
    DatasetId m_dataset;
    QList<LabelUid> m_uids;
    QHash<LabelUid, LabelId> m_numbers;
    QList<LabelIdentity> m_unknown;
    QSet<LabelId> m_arrived;
};

} // namespace spanbench
