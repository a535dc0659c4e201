#pragma once

#include "core/base/Progress.h"
#include "core/model/Layer.h"
#include "core/runs/RunSettings.h"
#include "core/runs/Templates.h"
#include "core/store/Database.h"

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

    /// For the agents, that of the text's first chunk.
    Prompt promptFor(const Text& text, const Ontology& ontology) const;
};

/// Draws the sample and the examples. The sample depends on the split, its size and the seed alone, so that the
/// configurations are compared on the same documents. Examples come from `examples` (by default the dataset's
/// gold), from its training split if it has one, and never share a text with a document of the run.
RunPlan planRun(Database& db, DatasetId dataset, const RunSettings& settings, const Templates& templates,
                Progress& progress, LayerId examples = 0);

} // namespace spanbench
