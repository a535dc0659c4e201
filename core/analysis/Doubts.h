#pragma once

#include "core/model/Edit.h"

namespace spanbench {

class Database;
class Progress;
struct Comparison;

/// A change to gold that the evidence suggests.
struct Doubt {
    DocumentIndex document = 0;
    Range extent;
    SpanList removed;
    SpanList added;
    double weight = 0;
    QStringList reasons;

    /// Such as "Relabel PER → LOC".
    QString proposal(const Ontology& ontology) const;
};

/// One for each difference between gold's spans and someone else's, in the order of compareSpans().
std::vector<Doubt> proposalsOf(DocumentIndex document, const SpanList& given, const SpanList& others,
                               const Comparison& comparison);

/// Places where runs agree against gold, where gold treats a string otherwise than elsewhere, and where the learner
/// would label otherwise; the most suspect first. What was dismissed stays out, as does whatever would take back an
/// edit.
std::vector<Doubt> findDoubts(Database& db, LayerId gold, const QList<LayerId>& runs, Progress& progress);
/// With all of the dataset's runs.
std::vector<Doubt> findDoubts(Database& db, LayerId gold, Progress& progress);

/// Throws if gold has changed there since, or forbids the change.
Edit planFix(Database& db, LayerId gold, const Doubt& doubt);

/// Keeps it out of later searches.
void dismissDoubt(Database& db, LayerId gold, const Doubt& doubt);

} // namespace spanbench
