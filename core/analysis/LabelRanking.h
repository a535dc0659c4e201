#pragma once

#include "core/model/Ontology.h"

namespace spanbench {

/// How labels have been given so far.
struct LabelUsage {
    QHash<LabelId, int> counts;
    /// Of the spans that have the same text as the one in question.
    QHash<LabelId, int> countsForText;
    /// The latest first, each once.
    QList<LabelId> recent;
};

/// The labels that anything speaks for at `range`, the likeliest first: those that its text has had, those whose name
/// or definition has the words around it, and those in frequent or recent use. Nothing is trained.
QList<LabelId> likelyLabels(const Ontology& ontology, const Text& text, Range range, const LabelUsage& usage);

/// The labels that match what was typed: by the name's start, its words' starts, its initials or any part of it, and
/// then by title, group, definition and examples. Equal matches are in the order of `likely`.
QList<LabelId> searchLabels(const Ontology& ontology, const QString& query, const QList<LabelId>& likely);

/// "LineOfCredit" and "line_of_credit" both have three. A Chinese character counts as a word.
QStringList wordsOfName(const QString& name);

} // namespace spanbench
