#pragma once

#include "core/store/Edits.h"

namespace spanbench {

class Progress;

class Database;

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

/// Places where two or more runs agree against gold, and strings that gold treats otherwise elsewhere; the most
/// suspect first. What was dismissed stays out, as does whatever would take back an edit.
std::vector<Doubt> findDoubts(Database& db, LayerId gold, Progress& progress);

/// Throws if gold has changed there since, or forbids the change.
Edit planFix(Database& db, LayerId gold, const Doubt& doubt);

namespace store {

void dismissDoubt(Database& db, LayerId gold, const Doubt& doubt);
int dismissedDoubts(Database& db, LayerId gold);
void recallDoubts(Database& db, LayerId gold);

} // namespace store

} // namespace spanbench
