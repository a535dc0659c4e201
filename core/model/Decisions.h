#pragma once

#include "core/model/Ontology.h"

namespace spanbench {

/// What the judge says of one disputed stretch.
struct Ruling {
    Range extent;
    SpanList spans; // none: no entity
    /// The unanimous spans there at the time. One that becomes unanimous later does not overturn the ruling.
    SpanList accepted;
    /// A digest of what the annotators had marked there, to notice when that changes.
    quint64 basis = 0;
    bool byMajority = false;
    QString reason;
};

/// All that the judge has decided on one document.
struct Decisions {
    std::vector<Ruling> rulings; // in the order of the text
    SpanList added;              // outside any dispute
    SpanList struck;             // though unanimous

    static Decisions parse(std::string_view stored, const RetiredLabels& retired = {});
    /// Empty if there are none.
    std::string stored() const;
    std::vector<SpanList*> spanLists();
};

/// The first place where two stored forms differ.
Range changedPlace(std::string_view before, std::string_view after);

/// Merges two machines' rulings on a document, given what both last had. Where both ruled on one stretch, ours stands.
std::string mergedRulings(std::string_view base, std::string_view ours, std::string_view theirs);

} // namespace spanbench
