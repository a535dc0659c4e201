#include "core/runs/RunStore.h"

#include "core/store/Catalog.h"
#include "core/store/Project.h"

namespace spanbench::store {
namespace {

std::vector<DocumentIndex> listedDocuments(Database& db, LayerId layer)
{
    std::vector<DocumentIndex> documents;
    Query rows = db.query("SELECT key FROM annotations WHERE key >= ? AND key < ? ORDER BY key", rowKey(layer, 0),
                          rowKey(layer + 1, 0));
    while (rows.next())
        documents.push_back(indexOfKey(rows.int64(0)));
    return documents;
}

} // namespace

LayerId createRun(Database& db, const RunPlan& plan, const QString& name)
{
    Transaction transaction(db);
    const QString numbered =
        u"run %1 · %2"_s.arg(runs(db, plan.dataset).size() + 1).arg(configurationName(plan.settings.configuration));
    const LayerId layer = createLayer(db, {.dataset = plan.dataset,
                                           .name = name.isEmpty() ? freeLayerName(db, plan.dataset, numbered) : name,
                                           .role = Role::Model,
                                           .mergeGap = plan.settings.mergeGap});
    db.run(
        "INSERT INTO runs (layer, settings, system_prompt, user_template, ending, message) VALUES (?, ?, ?, ?, ?, '')",
        layer, dumpJson(plan.settings.toJson()), plan.systemPrompt, plan.userTemplate, RunEnding::Open);
    for (const DocumentIndex document : plan.documents)
        putAnnotation(db, layer, document, {});
    transaction.commit();
    return layer;
}

std::optional<Run> run(Database& db, LayerId layer)
{
    Query row =
        db.query("SELECT settings, system_prompt, user_template, ending, message FROM runs WHERE layer = ?", layer);
    if (!row.next())
        return std::nullopt;
    const Layer own = store::layer(db, layer);
    return Run{own,
               {own.dataset, RunSettings::fromJson(parseJson(row.bytes(0))), {}, row.text(1), row.text(2)},
               RunEnding(row.integer(3)),
               row.text(4)};
}

QList<Run> runs(Database& db, DatasetId dataset)
{
    QList<Run> all;
    for (const Layer& layer : layers(db, dataset)) {
        if (const auto found = run(db, layer.id))
            all.append(*found);
    }
    return all;
}

std::optional<LayerId> findSameRun(Database& db, const RunPlan& plan)
{
    std::optional<LayerId> latest;
    for (const Run& other : runs(db, plan.dataset)) {
        if (other.plan.settings.asksTheSame(plan.settings) && other.plan.systemPrompt == plan.systemPrompt &&
            other.plan.userTemplate == plan.userTemplate && listedDocuments(db, other.layer.id) == plan.documents)
            latest = other.layer.id;
    }
    return latest;
}

void setRunEnding(Database& db, LayerId layer, RunEnding ending, const QString& message)
{
    db.run("UPDATE runs SET ending = ?, message = ? WHERE layer = ?", ending, message, layer);
}

void updateRunSettings(Database& db, LayerId layer, const RunSettings& settings)
{
    db.run("UPDATE runs SET settings = ? WHERE layer = ?", dumpJson(settings.toJson()), layer);
}

RunTotals runTotals(Database& db, LayerId layer)
{
    RunTotals totals{countStates(db, layer)};
    Query rows =
        db.query("SELECT model, parameters, sum(attempts), sum(input_tokens), sum(output_tokens), min(outcome) "
                 "FROM replies WHERE layer = ? GROUP BY model, parameters",
                 layer);
    while (rows.next()) {
        totals.requests += rows.int64(2);
        totals.inputTokens += rows.int64(3);
        totals.outputTokens += rows.int64(4);
        if (Outcome(rows.integer(5)) <= Outcome::CutShort) {
            totals.models << rows.text(0);
            totals.parameters << rows.text(1);
        }
    }
    totals.models.removeAll(QString());
    totals.models.removeDuplicates();
    totals.parameters.removeDuplicates();
    return totals;
}

void saveReply(Database& db, LayerId layer, DocumentIndex document, const ChatReply& reply,
               const Annotation& annotation)
{
    Transaction transaction(db);
    db.run(
        "INSERT INTO replies (layer, document, time, outcome, input_tokens, output_tokens, attempts, milliseconds, "
        "model, finish_reason, error, parameters, text, reasoning) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        layer, document, nowMs(), reply.outcome, reply.inputTokens, reply.outputTokens, reply.attempts,
        reply.milliseconds, reply.model, reply.finishReason, reply.error, reply.parameters, reply.text,
        reply.reasoning);
    putAnnotation(db, layer, document, annotation);
    transaction.commit();
}

std::optional<ChatReply> latestReply(Database& db, LayerId layer, DocumentIndex document)
{
    Query row = db.query("SELECT outcome, text, reasoning, finish_reason, model, error, parameters, input_tokens, "
                         "output_tokens, attempts, milliseconds FROM replies WHERE layer = ? AND document = ? "
                         "ORDER BY id DESC LIMIT 1",
                         layer, document);
    if (!row.next())
        return std::nullopt;
    return ChatReply{Outcome(row.integer(0)),
                     row.text(1),
                     row.text(2),
                     row.text(3),
                     row.text(4),
                     row.text(5),
                     row.text(6),
                     row.int64(7),
                     row.int64(8),
                     row.integer(9),
                     row.int64(10)};
}

} // namespace spanbench::store
