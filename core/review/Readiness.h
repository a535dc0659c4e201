#pragma once

#include "core/review/Audit.h"
#include "core/review/DocumentReview.h"

namespace spanbench {

class Database;

/// What stands between a round and its gold.
struct Readiness {
    int documents = 0; // that two or more finished
    int spans = 0;
    int openDisputes = 0;
    int openDocuments = 0;
    int flagged = 0;
    int openValues = 0;  // notes and attributes that differ, on spans that stand
    int awaited = 0;     // documents that count, though an annotator has yet to finish
    int single = 0;      // finished by one only
    int sole = 0;        // those of them that nobody else has
    int overlapping = 0; // documents whose verdict breaks a flat ontology
    int ruledDisputes = 0;
    int settledDisputes = 0; // by the learner
    int settledSpans = 0;
    int splitDisputes = 0; // that the majority left empty, though all had marked something
    Audit::Result audit;

    /// How much nobody has read, and what the audit found. Empty if nothing was settled.
    QString settledText() const;
};

Readiness readiness(Database& db, RoundId round, Progress& progress);

} // namespace spanbench
