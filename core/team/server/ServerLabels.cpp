#include "core/team/server/ServerLabels.h"

#include "core/formats/OntologyFile.h"
#include "core/store/FirstFormat.h"
#include "core/store/Ontologies.h"
#include "core/store/Rounds.h"
#include "core/team/server/SyncExchange.h"

#include <set>

namespace spanbench {
namespace {

Ontology firstOntologyOf(const QByteArray& stored)
{
    return stored.isEmpty() ? Ontology() : ontologyFromJson(parseJson(viewOf(stored)), OntologyForm::Stored);
}

LabelLegend parseLegend(const QByteArray& labels)
{
    const Json json = parseJson(viewOf(labels));
    if (!json.is_array())
        throw Error(Error::BadInput, tr("Its list of labels is damaged."));
    LabelLegend legend;
    for (const Json& label : json)
        legend.insert(LabelId(integerOf(member(label, "number"))),
                      {stringOf(member(label, "uid")), stringOf(member(label, "name"))});
    return legend;
}

} // namespace

Json labelsColumn(const std::vector<SpanList*>& lists, const LabelLegend& legend)
{
    std::set<LabelId> numbers;
    for (const SpanList* spans : lists) {
        for (const Span& span : *spans)
            numbers.insert(span.label);
    }
    Json labels;
    for (const LabelId number : numbers)
        labels.push_back({{"number", number}, {"uid", legend[number].uid}, {"name", legend[number].name}});
    return numbers.empty() ? Json() : bytea(QByteArray::fromStdString(dumpJson(labels)));
}

ServerLabels::ServerLabels(SyncExchange& exchange) : m_exchange(exchange)
{
    for (Rows rows = exchange.server.run("SELECT uid, ontology, history FROM datasets"); rows.next();) {
        if (const auto dataset = DatasetId(exchange.db.scalar("SELECT id FROM datasets WHERE uid = ?", rows.blob(0)));
            dataset != 0)
            m_datasets.emplace(dataset, OfDataset{rows.blob(1), rows.blob(2)});
    }
}

void ServerLabels::mergeOntologies()
{
    for (const auto& [dataset, server] : m_datasets) {
        if (viewOf(server.history) == store::storedHistory(m_exchange.db, dataset))
            continue;
        const OntologyHistory theirs =
            server.history.isEmpty()
                ? store::inheritedHistory(firstOntologyOf(server.firstOntology), FieldVersion::inherited)
                : OntologyHistory::parse(viewOf(server.history));
        m_exchange.news.catalog |= store::mergeOntology(m_exchange.db, dataset, theirs);
    }
}

void ServerLabels::translate(DatasetId dataset, SpanList& spans, const QByteArray& labels)
{
    if (spans.empty())
        return;
    OfDataset& server = m_datasets[dataset];
    if (!server.translator)
        server.translator.emplace(m_exchange.db, dataset);
    if (!server.legends.contains(labels))
        server.legends.insert(labels, labels.isEmpty() ? store::inheritedLegend(firstOntologyOf(server.firstOntology))
                                                       : parseLegend(labels));
    server.translator->translate(spans, server.legends[labels]);
}

void ServerLabels::finish()
{
    Database& db = m_exchange.db;
    for (auto& [dataset, server] : m_datasets) {
        if (server.translator)
            m_exchange.news.catalog |= server.translator->finish();
        if (m_exchange.judge && viewOf(server.history) != store::storedHistory(db, dataset) &&
            !store::rounds(db, dataset).isEmpty())
            m_exchange.toSend.emplace_back(OutboxKind::Ontology, dataset);
    }
}

} // namespace spanbench
