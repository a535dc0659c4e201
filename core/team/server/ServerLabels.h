#pragma once

#include "core/base/Json.h"
#include "core/team/LabelTranslator.h"
#include "core/team/server/Postgres.h"

#include <map>

namespace spanbench {

struct SyncExchange;

// On the server, a row's spans have the label numbers of the machine that sent it, and its column `labels` says what
// they mean. So an annotator can send a label that the server has not heard of. Rows of schema 1 have no such column,
// and go by the dataset's ontology as it was when the schema was updated.

/// The value of `labels` for a row with these spans.
Json labelsColumn(const std::vector<SpanList*>& lists, const LabelLegend& legend);

/// The server's ontologies, and the labels of the rows that one sync fetches.
class ServerLabels {
public:
    /// Only fetches.
    explicit ServerLabels(SyncExchange& exchange);

    // Within the project's transaction, in this order.
    void mergeOntologies();
    void translate(DatasetId dataset, SpanList& spans, const QByteArray& labels);
    void finish();

private:
    struct OfDataset {
        QByteArray firstOntology;
        QByteArray history;
        std::optional<LabelTranslator> translator;
        /// By the rows' `labels`, of which few differ.
        QHash<QByteArray, LabelLegend> legends;
    };

    SyncExchange& m_exchange;
    std::map<DatasetId, OfDataset> m_datasets;
};

} // namespace spanbench
