#pragma once

#include "core/model/Ontology.h"
#include "core/model/SpanDetails.h"
#include <optional>
#include <span>

namespace spanbench {

/// `Learner`: nobody has looked. Such a dispute is called settled, and never ruled.
enum class DecidedBy : quint8 { Judge, Majority, Learner };

/// What stands in one disputed stretch.
struct Ruling {
    Range extent;
    SpanList spans; // none: no entity
    /// The unanimous spans there at the time. One that becomes unanimous later does not overturn the ruling.
    SpanList accepted;
    /// A digest of what the annotators had marked there, to notice when that changes.
    quint64 basis = 0;
    DecidedBy by = DecidedBy::Judge;
    QString reason;
    /// The learner's own estimate that it is right.
    double probability = 0;
    /// What the learner had settled on before the judge looked, for the audit.
    std::optional<SpanList> settledAs;

    /// The judge has looked at it, and gives these spans.
    void takeOver(SpanList ruled);
    bool operator==(const Ruling&) const = default;
};

/// The judge's choice for one span's note, or for one of its attributes.
struct ValueRuling {
    SpanList spans; // just the one
    QString name;
    Json value; // null: none
    /// The values that the annotators had given, to notice when they change.
    Json among;

    bool operator==(const ValueRuling&) const = default;
};

/// All that the judge has decided on one document.
struct Decisions {
    std::vector<Ruling> rulings; // in the order of the text
    SpanList added;              // outside any dispute
    SpanList struck;             // though unanimous
    std::vector<ValueRuling> values;

    static Decisions parse(std::string_view stored, const RetiredLabels& retired = {});
    /// Empty if there are none.
    std::string stored() const;
    std::vector<SpanList*> spanLists();
    std::span<const Ruling> rulingsIn(Range range) const;
    bool holds(const Ruling& ruling) const;
};

/// The first place where two stored forms differ.
Range changedPlace(std::string_view before, std::string_view after);

/// The first choice of a value in which they differ.
std::optional<ValueRuling> changedValue(std::string_view before, std::string_view after);

/// Merges two machines' rulings on a document, given what both last had. Where both ruled on one stretch, ours stands,
/// unless only theirs is a judge's.
std::string mergedRulings(std::string_view base, std::string_view ours, std::string_view theirs);

} // namespace spanbench
