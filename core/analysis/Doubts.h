#pragma once

#include "core/model/Edit.h"

namespace spanbench {

class Database;
class Progress;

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

/// Keeps it out of later searches.
void dismissDoubt(Database& db, LayerId gold, const Doubt& doubt);

} // namespace spanbench
