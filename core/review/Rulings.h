#pragma once

#include "core/model/Edit.h"
#include "core/model/Position.h"
#include "core/review/DocumentReview.h"
#include "core/review/RulingSuggestions.h"
#include "core/text/Snippet.h"

namespace spanbench {

// These change a review's decisions in memory; changeOf() makes that part of an Edit.

/// Replaces whatever the judge had decided in the dispute's stretch.
Ruling& rule(DocumentReview& review, const Dispute& dispute, SpanList spans, DecidedBy by = DecidedBy::Judge);
void reopen(DocumentReview& review, Range range);
/// Throws if nothing is ruled there.
void giveReason(DocumentReview& review, Range range, const QString& reason);
/// Edits the verdict itself. A span that is added in a dispute settles it, the one at `focus` for preference.
void amend(DocumentReview& review, const SpanList& removed, const SpanList& added, Range focus = {});
DecisionChange changeOf(const Round& round, const DocumentReview& review);

/// The ruling there as an example for the guidelines.
Precedent precedentAt(const DocumentReview& review, Range range);
/// What stands for a white space character at a span's edge, where it would not be seen.
QChar visibleSpace(QChar space);
/// Such as "“Osk” PER, “Ildra” LOC", or "no entity".
QString describeSpans(const SpanList& spans, const Text& text, const Ontology& ontology);

/// A ruling that is offered for one of many disputes.
struct Proposal {
    DocumentIndex document = 0;
    Range extent;
    SpanList spans;
    quint64 basis = 0;
    QString title;
    Snippet snippet;
    QString outcome;
    /// Why the judge should look before taking it.
    QString doubt;
    /// Of a learned one.
    double probability = 0;
};

struct BulkRule {
    enum Kind { Majority, Annotator, Reading, Learned };
    Kind kind = Majority;
    int member = 0;
    /// For `Reading`: counted from the start of each dispute.
    SpanList spans;
};

/// For those of the disputes that are still open, so that no rule overrides the judge. Only the learned rule needs the
/// suggestions.
std::vector<Proposal> propose(Database& db, const Round& round, const std::vector<DocumentRange>& disputes,
                              const BulkRule& rule, const RulingSuggestions& suggestions, Progress& progress);
/// One edit, without the disputes that were ruled or changed since they were proposed.
Edit planRulings(Database& db, const Round& round, std::vector<Proposal> proposals, const BulkRule& rule,
                 Progress& progress);

} // namespace spanbench
