#include "core/review/Readiness.h"

#include "core/review/Values.h"
#include "core/store/Catalog.h"
#include "core/store/Rounds.h"

namespace spanbench {

QString Readiness::settledText() const
{
    if (settledDisputes == 0)
        return {};
    return tr("Disputes that the learner settled and nobody has read: %1, with %2. The judge ruled on %3.")
               .arg(grouped(settledDisputes), tr("%Ln span(s)", nullptr, settledSpans), grouped(ruledDisputes)) +
           u' ' + audit.text();
}

Readiness readiness(Database& db, RoundId round, Progress& progress)
{
    const Transaction snapshot(db, Transaction::Read);
    const Round source = store::round(db, round);
    const bool flat = store::dataset(db, source.dataset).ontology.structure == Structure::Flat;
    Readiness found;
    Audit audit;
    forEachReview(db, source, progress, [&](const DocumentReview& review) {
        if (std::popcount(review.voters) == 1 && !review.calibration) {
            ++found.single;
            found.sole += review.assigned == review.voters;
        }
        if (!review.counts())
            return;
        const SpanList verdict = review.verdict();
        ++found.documents;
        found.spans += int(verdict.size());
        found.awaited += review.voters != review.assigned;
        found.overlapping += flat && hasOverlaps(verdict);
        found.openDocuments += review.hasOpenDisputes();
        for (const SpanValue& value : valuesOf(review))
            found.openValues += value.standing == Standing::Open && contains(verdict, value.span);
        for (const Dispute& dispute : review.disputes) {
            found.openDisputes += review.standingOf(dispute) == Standing::Open;
            found.flagged += review.standingOf(dispute) == Standing::Flagged;
            const Ruling* ruling = review.rulingAt(dispute.extent);
            found.splitDisputes += ruling && ruling->by == DecidedBy::Majority && dispute.isSplit();
        }
        for (const Ruling& ruling : review.decisions.rulings) {
            found.ruledDisputes += ruling.by == DecidedBy::Judge;
            found.settledDisputes += ruling.by == DecidedBy::Learner;
            found.settledSpans += ruling.by == DecidedBy::Learner ? int(ruling.spans.size()) : 0;
        }
        audit.take(review.document.index, review.decisions);
    });
    found.audit = audit.result();
    return found;
}

} // namespace spanbench
