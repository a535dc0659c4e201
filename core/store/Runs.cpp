#include "core/store/Runs.h"

#include "core/store/Annotations.h"
#include "core/store/Database.h"
#include "core/store/ProjectFile.h"
#include "core/store/RemovedDocuments.h"

namespace spanbench::store {

void insertRun(Database& db, LayerId layer, const RunRow& row)
{
    db.run("INSERT INTO runs (layer, settings, system_prompt, user_template, verify_prompt, correct_prompt, chunks, "
           "ending, message, prompt, example_pool) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
           layer, row.settings, row.systemPrompt, row.userTemplate, row.verifyPrompt, row.correctPrompt, row.chunkCount,
           row.ending, row.message, row.prompt, row.examplePool);
}

std::optional<RunRow> runRow(Database& db, LayerId layer)
{
    Query row = db.query("SELECT settings, system_prompt, user_template, verify_prompt, correct_prompt, chunks, "
                         "ending, message, prompt, example_pool FROM runs WHERE layer = ?",
                         layer);
    if (!row.next())
        return std::nullopt;
    return RunRow{std::string(row.bytes(0)),
                  row.text(1),
                  row.text(2),
                  row.text(3),
                  row.text(4),
                  row.int64(5),
                  row.integer(6),
                  row.text(7),
                  row.integer(8),
                  std::string(row.bytes(9))};
}

void saveRunEnding(Database& db, LayerId layer, int ending, const QString& message)
{
    db.run("UPDATE runs SET ending = ?, message = ? WHERE layer = ?", ending, message, layer);
}

void saveRunPrompt(Database& db, LayerId layer, int prompt)
{
    db.run("UPDATE runs SET prompt = ? WHERE layer = ?", prompt, layer);
}

void saveRunSettings(Database& db, LayerId layer, const std::string& settings)
{
    db.run("UPDATE runs SET settings = ? WHERE layer = ?", settings, layer);
}

std::vector<DocumentIndex> listedDocuments(Database& db, LayerId layer)
{
    std::vector<DocumentIndex> documents;
    Query rows = db.query("SELECT key FROM annotations WHERE key >= ? AND key < ? ORDER BY key", rowKey(layer, 0),
                          rowKey(layer + 1, 0));
    for (auto removed = RemovedDocuments::ofLayer(db, layer); rows.next();) {
        if (const DocumentIndex index = indexOfKey(rows.int64(0)); !removed.contains(index))
            documents.push_back(index);
    }
    return documents;
}

void putRunResult(Database& db, LayerId layer, DocumentIndex document, const Annotation& annotation)
{
    if (annotation.state != State::Failed || store::annotation(db, layer, document).state != State::Partial)
        putAnnotation(db, layer, document, annotation);
}

void waitLongForWriters(Database& db)
{
    db.runScript("PRAGMA busy_timeout = 600000");
}

} // namespace spanbench::store
