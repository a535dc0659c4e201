#pragma once

#include "core/base/Json.h"
#include "core/model/Dataset.h"

namespace spanbench {

/// A document that the user wants among the examples. It is a copy, so that a prompt file stands alone.
struct PinnedExample {
    struct Mark {
        Range range;
        QString label;
    };

    QString name;
    QString text;
    std::vector<Mark> marks;
};

/// The words of a prompt that are the user's own.
struct PromptParts {
    /// Of the prompt that they come from, in the project or in a file; empty for one that is being made.
    QString name;
    int version = 0;
    QStringList rules;
    /// By file name, those that differ from the built-in ones.
    QMap<QString, QString> templates;
    /// The task, the labels' titles and definitions, and the guidelines. Empty: as the ontology has them today.
    Json wording = Json::object();
    QList<PinnedExample> pinned;

    static constexpr int mostRules = 100;
    static constexpr int longestRule = 2000;

    /// Such as "main v3"; empty without a version.
    QString title() const;
    /// The user has worded it apart from the ontology.
    bool hasOwnWording() const { return member(wording, "edited") == true; }
    /// Throws if they are too many or too long.
    void checkRules() const;
    /// `ontology` with the wording, if there is one.
    Ontology worded(Ontology ontology) const;
    static Json wordingOf(const Ontology& ontology);

    /// As keys of a run's settings.
    Json toJson() const;
    /// Throws, naming the member, where one would otherwise be misread.
    static PromptParts fromJson(const Json& json);
};

} // namespace spanbench
