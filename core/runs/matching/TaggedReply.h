#pragma once

#include "core/runs/matching/Tags.h"

namespace spanbench {

/// A reply taken apart into its text and what its tags mark. Ranges are in that text.
struct TaggedReply {
    struct Mark {
        Range range;
        QString name; // the label as the model wrote it
        std::optional<LabelId> label;
        bool closed = true; // if not, the range runs to the next tag
    };

    Text text;
    std::vector<Mark> marks;
    /// Tags that were left in the text because the source might hold them, with their index in the list given.
    std::vector<std::pair<int, Range>> keptTags;
    bool tagsMended = false;
};

/// Removes the tags that are not flagged in `keep`, and pairs them leniently.
TaggedReply untag(const Text& reply, const std::vector<Tag>& tags, const std::vector<bool>& keep);

/// The reply without a model's thinking. Thinking tags that the source holds, or that are labels, stay.
QString withoutThinking(QString reply, const QString& source, const Ontology& ontology);

} // namespace spanbench
