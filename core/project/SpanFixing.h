#pragma once

#include "core/analysis/SpanListing.h"
#include "core/project/Project.h"
#include "core/text/Boundaries.h"

namespace spanbench {

// Finding a layer's spans across its documents, and changing many of them in one step.

SpanListing listSpans(const Project& project, const SpanListingRequest& request, Progress& progress);

/// What to do to each of some listed spans.
struct SpanFix {
    enum Kind { GiveLabel, Remove, TrimSpace, TrimStart, TrimEnd };

    Kind kind = GiveLabel;
    /// By name. One that the ontology lacks is added, in the same step.
    QString label;
    /// How much is taken from the start or the end.
    Granularity unit = Granularity::Word;
};

/// One step of undo. Rows that a rule protects stay as they are, and the description counts them with the reason.
/// Throws Error::Refused if nothing would change, and Error::Conflict if a row is no longer as it was listed.
Changes fixSpans(Project& project, LayerId layer, EditedBy editor, std::vector<ListedSpan> rows, const SpanFix& fix,
                 Progress& progress);

} // namespace spanbench
