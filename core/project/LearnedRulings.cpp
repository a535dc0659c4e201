#include "core/project/LearnedRulings.h"

#include "core/learning/HeldOut.h"
#include "core/project/Judging.h"
#include "core/project/Project.h"
#include "core/project/StoreAccess.h"
#include "core/review/learned/RulingLearner.h"
#include "core/store/Database.h"

namespace spanbench {

Docket openDocket(const Project& project, RoundId round, Progress& progress)
{
    Database& db = databaseOf(project);
    const Transaction snapshot(db, Transaction::Read);
    const Round own = project.round(round);
    auto learner = std::make_shared<RulingLearner>(round, project.dataset(own.dataset).ontology.structure);
    ReviewBoard board =
        ReviewBoard::compute(db, round, progress, [&](const DocumentReview& review) { learner->take(own, review); });
    for (const Round& other : project.rounds(own.dataset)) {
        if (other.id == round)
            continue;
        forEachReview(db, other, progress, [&](const DocumentReview& review) {
            if (review.counts()) {
                board.recallOtherRound(review);
                learner->take(other, review);
            }
        });
    }
    return {std::move(board), learner, learner->suggest(progress)};
}

RulingSuggestions learnRulings(const Project& project, RulingLearner& learner, const Round& round,
                               const QSet<DocumentIndex>& documents, Progress& progress)
{
    for (const DocumentIndex document : documents)
        learner.take(round, loadReview(project, round, document));
    return learner.suggest(progress);
}

Changes settleAll(Project& project, const Round& round, const RulingSuggestions& suggestions, Progress& progress)
{
    std::vector<Proposal> proposals;
    proposals.reserve(suggestions.queue().size());
    for (const SuggestedRuling& each : suggestions.queue())
        proposals.push_back({.document = each.place.document,
                             .extent = each.place.range,
                             .spans = each.spans,
                             .basis = each.basis,
                             .probability = each.probability});
    return applyProposals(project, round, proposals, {BulkRule::Learned}, progress);
}

QHash<DocumentIndex, SpanList> learnersOpinions(const Project& project, const Round& round,
                                                const RulingSuggestions& suggestions, Progress& progress)
{
    std::vector<DocumentIndex> documents;
    std::vector<learning::LabelledText> texts;
    forEachReview(databaseOf(project), round, progress, [&](const DocumentReview& review) {
        if (!review.counts())
            return;
        SpanList spans = review.verdict();
        for (const Dispute& dispute : review.disputes) {
            const SuggestedRuling* suggested = suggestions.find({review.document.index, dispute.extent}, dispute.basis);
            if (suggested && review.standingOf(dispute) == Standing::Open)
                std::ranges::copy(suggested->spans, std::back_inserter(spans));
        }
        normalize(spans);
        documents.push_back(review.document.index);
        texts.push_back({review.document.text, std::move(spans)});
    });
    const std::vector<learning::Opinion> opinions =
        learning::heldOutOpinions(texts, project.dataset(round.dataset).ontology, progress);
    QHash<DocumentIndex, SpanList> found;
    for (size_t i = 0; i < opinions.size(); ++i)
        found.insert(documents[i], opinions[i].spans);
    return found;
}

} // namespace spanbench
