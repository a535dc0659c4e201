#pragma once

#include "core/model/Layer.h"

namespace spanbench {
class Database;
}

/// The rows of runs, and what a run reads and writes as it goes.
namespace spanbench::store {

struct RunRow {
    std::string settings; // JSON
    QString systemPrompt;
    QString userTemplate;
    QString verifyPrompt;
    QString correctPrompt;
    qint64 chunkCount = 0;
    int ending = 0;
    QString message;
    /// The id of its prompt's version, or 0.
    int prompt = 0;
    std::string examplePool;
};

void insertRun(Database& db, LayerId layer, const RunRow& row);
std::optional<RunRow> runRow(Database& db, LayerId layer);
void saveRunEnding(Database& db, LayerId layer, int ending, const QString& message);
void saveRunPrompt(Database& db, LayerId layer, int prompt);
void saveRunSettings(Database& db, LayerId layer, const std::string& settings);

/// Those for which the layer has a row, untouched ones included.
std::vector<DocumentIndex> listedDocuments(Database& db, LayerId layer);
/// A failure does not replace the spans that an earlier, partial reply gave.
void putRunResult(Database& db, LayerId layer, DocumentIndex document, const Annotation& annotation);
/// From now on the connection waits ten minutes for another writer before it fails.
void waitLongForWriters(Database& db);

} // namespace spanbench::store
