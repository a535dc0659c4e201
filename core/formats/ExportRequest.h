#pragma once

#include "core/model/Layer.h"

#include <optional>

namespace spanbench {

struct ExportRequest {
    LayerId layer = 0;
    QString path;
    /// Only `Current` applies the layer's merge gap and least confidence.
    LayerVersion version = LayerVersion::Current;
    /// If set, documents that the layer lists but has not annotated are written as failed, with this error.
    QString untouchedError;
    /// Empty: the one that the ending of `path` names, else unified JSONL.
    QString format;
    /// Also the documents without an id that the layer does not list. Those pair by their text and, where that
    /// repeats, by their order, so two layers' files must both hold all of them.
    bool withUnnamedDocuments = false;
    /// Only the documents of this split; the empty name stands for those without one.
    std::optional<QString> split;
    /// For a run, in a format with room for other keys: each document's prompts, replies, reasoning and tokens.
    bool withReplies = false;
};

} // namespace spanbench
