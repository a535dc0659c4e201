#pragma once

#include "core/model/Layer.h"
#include "core/runs/method/RunSettings.h"

namespace spanbench {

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
};

} // namespace spanbench
