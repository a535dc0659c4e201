#include "core/runs/RunStore.h"

#include "core/runs/agents/Entity.h"
#include "core/store/Catalog.h"
#include "core/store/ProjectFile.h"

namespace spanbench::store {
namespace {

StoredReply storedReply(Database& db, qint64 id)
{
    Query row = db.query(
        "SELECT outcome, text, reasoning, finish_reason, model, error, parameters, input_tokens, output_tokens, "
        "attempts, milliseconds, layer, document, last_document, stage, message, reused FROM replies WHERE id = ?",
        id);
    row.next();
    return {row.integer(11),
            {row.integer(12), row.integer(13), row.text(14), {{}, row.text(15)}},
            {Outcome(row.integer(0)), row.text(1), row.text(2), row.text(3), row.text(4), row.text(5), row.text(6),
             row.int64(7), row.int64(8), row.integer(9), row.int64(10)},
            row.integer(16) != 0};
}

} // namespace

std::vector<DocumentIndex> listedDocuments(Database& db, LayerId layer)
{
    std::vector<DocumentIndex> documents;
    Query rows = db.query("SELECT key FROM annotations WHERE key >= ? AND key < ? ORDER BY key", rowKey(layer, 0),
                          rowKey(layer + 1, 0));
    while (rows.next())
        documents.push_back(indexOfKey(rows.int64(0)));
    return documents;
}

LayerId createRun(Database& db, const RunPlan& plan, const QString& name)
{
    Transaction transaction(db);
    const QString numbered =
        u"run %1 · %2"_s.arg(runs(db, plan.dataset).size() + 1).arg(configurationName(plan.settings.configuration));
    const LayerId layer = createLayer(db, {.dataset = plan.dataset,
                                           .name = name.isEmpty() ? freeLayerName(db, plan.dataset, numbered) : name,
                                           .role = Role::Model,
                                           .mergeGap = plan.settings.mergeGap});
    db.run("INSERT INTO runs (layer, settings, system_prompt, user_template, verify_prompt, correct_prompt, chunks, "
           "ending, message) VALUES (?, ?, ?, ?, ?, ?, ?, ?, '')",
           layer, dumpJson(plan.settings.toJson()), plan.systemPrompt, plan.userTemplate, plan.verifyPrompt,
           plan.correctPrompt, plan.chunkCount, RunEnding::Open);
    for (const Stage stage : {Stage::Extract, Stage::Consolidate, Stage::Verify}) {
        const QString title = u"%1 › %2"_s.arg(store::layer(db, layer).name, stageName(stage));
        if (plan.settings.configuration == Configuration::Agents)
            createLayer(db, {.dataset = plan.dataset,
                             .name = freeLayerName(db, plan.dataset, title),
                             .role = Role::Model,
                             .mergeGap = plan.settings.mergeGap,
                             .parent = layer});
    }
    for (const DocumentIndex document : plan.documents)
        putAnnotation(db, layer, document, {});
    transaction.commit();
    return layer;
}

std::optional<Run> run(Database& db, LayerId layer)
{
    Query row = db.query("SELECT settings, system_prompt, user_template, ending, message, verify_prompt, "
                         "correct_prompt, chunks FROM runs WHERE layer = ?",
                         layer);
    if (!row.next())
        return std::nullopt;
    const Layer own = store::layer(db, layer);
    return Run{own,
               {own.dataset,
                RunSettings::fromJson(parseJson(row.bytes(0))),
                {},
                row.text(1),
                row.text(2),
                row.text(5),
                row.text(6),
                row.int64(7)},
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
            other.plan.userTemplate == plan.userTemplate && other.plan.verifyPrompt == plan.verifyPrompt &&
            other.plan.correctPrompt == plan.correctPrompt && listedDocuments(db, other.layer.id) == plan.documents)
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
    Query rows = db.query("SELECT model, parameters, sum(attempts), sum(input_tokens), sum(output_tokens), "
                          "min(outcome), reused, count(*) "
                          "FROM replies WHERE layer = ? GROUP BY model, parameters, reused",
                          layer);
    while (rows.next()) {
        const bool reused = rows.integer(6) != 0;
        (reused ? totals.reused : totals.requests) += rows.int64(reused ? 7 : 2);
        (reused ? totals.reusedInputTokens : totals.inputTokens) += rows.int64(3);
        (reused ? totals.reusedOutputTokens : totals.outputTokens) += rows.int64(4);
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

void putRunResult(Database& db, LayerId layer, DocumentIndex document, const Annotation& annotation)
{
    if (annotation.state != State::Failed || store::annotation(db, layer, document).state != State::Partial)
        putAnnotation(db, layer, document, annotation);
}

void saveReply(Database& db, const StoredReply& stored, const QByteArray& request)
{
    const auto& [layer, call, reply, reused] = stored;
    db.run("INSERT INTO replies (layer, document, last_document, stage, message, request, reused, time, outcome, "
           "input_tokens, output_tokens, attempts, milliseconds, model, finish_reason, error, parameters, text, "
           "reasoning) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
           layer, call.first, call.last, call.stage, call.stage.isEmpty() ? QString() : call.prompt.user, request,
           reused, nowMs(), reply.outcome, reply.inputTokens, reply.outputTokens, reply.attempts, reply.milliseconds,
           reply.model, reply.finishReason, reply.error, reply.parameters, reply.text, reply.reasoning);
}

std::vector<StoredReply> replies(Database& db, LayerId layer, DocumentIndex document)
{
    std::vector<StoredReply> all;
    Query rows = db.query("SELECT id FROM replies WHERE layer = ?1 AND last_document >= ?2 AND document = (SELECT "
                          "max(document) FROM replies WHERE layer = ?1 AND document <= ?2) ORDER BY id",
                          layer, document);
    while (rows.next())
        all.push_back(storedReply(db, rows.int64(0)));
    return all;
}

std::optional<StoredReply> findReply(Database& db, const QByteArray& request, LayerId layer, DocumentIndex document)
{
    const qint64 id = db.scalar(
        "SELECT id FROM replies WHERE request = ? AND outcome < ? ORDER BY (layer = ? AND document = ?) DESC, id DESC",
        request, Outcome::Unanswered, layer, document);
    return id == 0 ? std::nullopt : std::optional(storedReply(db, id));
}

QSet<DocumentIndex> unansweredDocuments(Database& db, LayerId layer)
{
    QSet<DocumentIndex> found;
    Query rows = db.query("SELECT document, last_document FROM replies WHERE layer = ? GROUP BY document, request "
                          "HAVING min(outcome) = ?",
                          layer, Outcome::Unanswered);
    while (rows.next()) {
        for (DocumentIndex index = rows.integer(0); index <= rows.integer(1); ++index)
            found << index;
    }
    return found;
}

} // namespace spanbench::store
