#pragma once

#include "core/runs/method/RunSettings.h"

namespace spanbench {

class Database;

constexpr QLatin1StringView defaultPromptName("main");

/// What a model is told: the method with its settings, the templates, rules, definitions and the choice of examples.
struct PromptVersion {
    int id = 0;
    QString name;
    int number = 0;
    /// The number of the version that it was made from, or 0.
    int parent = 0;
    /// What it changed, in a few words.
    QString note;
    /// See RunMethod::promptToJson().
    Json content = Json::object();

    /// `settings` with this prompt in place of their own.
    RunSettings appliedTo(const RunSettings& settings) const;
    /// Such as "main v3".
    QString title() const;
    /// Such as "main v3 · dev".
    QString nameOfRun(const QString& split) const;
};

/// Oldest first.
QList<PromptVersion> promptVersions(Database& db, DatasetId dataset);

/// The version that the settings' prompt is, which is added unless the dataset has it. A prompt without a name joins
/// the one that was used last.
PromptVersion versionOf(Database& db, DatasetId dataset, const RunSettings& settings);

/// `settings` with the prompt of a new project: nothing of another dataset's rules, templates or examples.
RunSettings withoutOwnPrompt(RunSettings settings);

/// One line of a prompt as people read it, set against another prompt.
struct PromptLine {
    enum Part { Method, Task, Rules, Definitions, Examples, Template, PartCount };
    enum Change { Same, Added, Removed };

    Part part = Method;
    QString text;
    Change change = Same;

    static QString titleOf(Part part);
    bool operator==(const PromptLine&) const = default;
};

/// All lines of `after`, and those of `before` that it lacks, by part.
std::vector<PromptLine> comparePrompts(const RunSettings& before, const RunSettings& after);

} // namespace spanbench
