#pragma once

#include "core/model/Remarks.h"

namespace spanbench {

class Passage;

/// The stages that have spans to show. The last one's are the run's own.
enum class Stage { Extract, Consolidate, Verify, Correct };

/// The name in stories and stored replies.
QString stageName(Stage stage);

/// A doubt about an entity.
struct Flag {
    QString issue;
    QString description;
    QString suggestion;
};

/// A span on its way through the agents, in the offsets of its passage.
struct Entity {
    Span span;
    int chunk = 0;
    std::vector<std::pair<Stage, QString>> story;
    std::vector<Flag> flags;
    /// A place that only the verifier proposes.
    bool candidate = false;
    /// The model has verified it as it is now.
    bool checked = false;
    /// The corrector has answered for it as it is now, so checks in code do not flag it again.
    bool upheld = false;

    void tell(Stage stage, const QString& note) { story.emplace_back(stage, note); }
};

/// Everything that the agents know of one passage.
struct Findings {
    struct Note {
        Range place;
        QString text;
        /// The model gave no usable answer there.
        bool failure = false;
    };

    std::vector<Entity> entities;
    std::vector<Note> notes;
    std::vector<std::pair<Range, DroppedSpan>> dropped;
    /// Chunks of which nothing is known.
    std::vector<Range> unread;
};

/// One for each record. Each span holds its story; one that reaches across records is divided.
std::vector<Annotation> annotationsOf(const Findings& findings, const Passage& passage, bool withoutFlagged = false);

/// A line for each thing that happened to a span in the agents' hands, and its confidence.
QStringList storyOf(const Span& span);

} // namespace spanbench
