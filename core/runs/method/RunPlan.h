#pragma once

#include "core/model/Layer.h"
#include "core/runs/method/RunSettings.h"

#include <memory>

namespace spanbench {

class ExamplePool;

/// What a run will send, fixed before its first request, so that a resumed run goes on as it began.
struct RunPlan {
    DatasetId dataset = 0;
    RunSettings settings;
    std::vector<DocumentIndex> documents;
    QString systemPrompt;
    QString userTemplate;
    // For the agents, whose system prompt above is the extractor's.
    QString verifyPrompt;
    QString correctPrompt;
    qint64 chunkCount = 0;
    qint64 passageCount = 0;
    QStringList exampleNames;
    QStringList warnings;
    /// Set if each document gets examples of its own. The system prompt above is then the first document's.
    std::shared_ptr<const ExamplePool> examplePool;
};

} // namespace spanbench
