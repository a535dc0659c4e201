#pragma once

#include "core/review/ReviewBoard.h"

namespace spanbench::ui {

/// Something that the judge can rule with one key.
struct Choice { // NOLINT(bugprone-exception-escape): a default Json is null, and making that cannot throw
    QString key;
    SpanList spans;
    QString who;
    QString note;
    bool ruled = false;
    /// The annotators' notes and attributes, a line for each.
    QStringList details;
    /// For a `Value` item; null is none.
    Json value;
    QString valueText;
    /// Enter takes it, and editing starts from it.
    bool inHand = false;
};

struct ChoiceOptions {
    bool hideNames = false;
    bool shuffle = false;
    /// Someone's name and spans on the document, which are no vote.
    QString opinionOf;
    std::optional<SpanList> opinion;
    std::optional<SpanList> suggestion;
};

/// The readings under 1 to 9, "no entity" under 0, and what only the opinion (A), the judge (E) or the suggestion has.
/// The same for the values of a note or attribute.
std::vector<Choice> choicesFor(const DocumentReview& review, const ReviewItem& item, const Round& round,
                               const ChoiceOptions& options);

} // namespace spanbench::ui
