#include "core/review/Campaign.h"

#include "core/review/Agreement.h"
#include "core/review/People.h"
#include "core/store/Annotations.h"
#include "core/store/Catalog.h"
#include "core/store/Documents.h"
#include "core/store/Members.h"
#include "core/store/Rounds.h"

#include <algorithm>

namespace spanbench {

namespace {

std::optional<double> paceOf(std::vector<qint64> times)
{
    constexpr qint64 longestWithoutBreak = qint64(15) * 60'000;
    constexpr int fewestSteps = 3;
    // Documents that follow each other faster, on average, were written by a program, such as an import.
    constexpr qint64 shortestByHand = 50;
    std::ranges::sort(times);
    int steps = 0;
    qint64 worked = 0;
    for (size_t i = 1; i < times.size(); ++i) {
        if (const qint64 gap = times[i] - times[i - 1]; gap <= longestWithoutBreak) {
            ++steps;
            worked += gap;
        }
    }
    return steps < fewestSteps || worked < steps * shortestByHand ? std::nullopt
                                                                  : std::optional(steps * 3'600'000.0 / double(worked));
}

/// Nobody has said what is right in a dispute that is open, or that the learner settled.
SpanList whereDecided(SpanList spans, const DocumentReview& review)
{
    std::erase_if(spans, [&](const Span& span) {
        const Dispute* dispute = review.disputeAt(span.range());
        return dispute && (review.standingOf(*dispute) != Standing::Ruled ||
                           review.rulingAt(dispute->extent)->by == DecidedBy::Learner);
    });
    return spans;
}

Campaign::OfRound measureRound(Database& db, const Round& round, QMap<QString, MistakeCounter>& mistakes,
                               Progress& progress)
{
    const Ontology ontology = store::dataset(db, round.dataset).ontology;
    Campaign::OfRound found{round, std::vector<WorkFigures>(round.size())};
    Agreement agreement(round.size());
    store::LayerCursor expert(db, round.expert);
    forEachReview(db, round, progress, [&](const DocumentReview& review) {
        agreement.add(review);
        if (review.assigned != 0 && !review.calibration) {
            ++found.documents;
            found.done += review.voters == review.assigned && !review.hasOpenDisputes();
        }
        const Annotation answer = expert.take(review.document.index).value_or(Annotation());
        const bool ruled = review.counts() && !review.storedDecisions.empty();
        const SpanList verdict = ruled ? whereDecided(review.verdict(), review) : SpanList();
        for (int place = 0; place < round.size(); ++place) {
            WorkFigures& own = found.members[place];
            own.assigned += (review.assigned & memberBit(place)) != 0;
            if (!(review.voters & memberBit(place)))
                continue;
            ++own.finished;
            const Member& member = round.members[place];
            if (ruled) {
                mistakes[member.name].add(review.document, verdict, whereDecided(review.votes[place], review), ontology,
                                          member.layer);
            } else if (review.calibration && answer.state == State::Finished) {
                own.score.add(mistakes[member.name].add(review.document, answer.spans, review.votes[place], ontology,
                                                        member.layer, round.expert));
                ++own.scoredDocuments;
            }
        }
    });
    for (const Agreement::Pair& pair : agreement.pairs()) {
        for (const int place : {pair.first, pair.second})
            found.members[place].withOthers.add(pair.total);
    }
    for (int place = 0; place < round.size(); ++place)
        found.members[place].pace = paceOf(store::finishingTimes(db, round.members[place].layer));
    found.pairwiseF1 = agreement.total().exact().f1();
    return found;
}

} // namespace

QString WorkFigures::paceText() const
{
    return pace ? grouped(qRound64(*pace)) : u"–"_s;
}

Campaign campaignOf(Database& db, DatasetId dataset, Progress& progress)
{
    const Transaction snapshot(db, Transaction::Read);
    Campaign campaign;
    QMap<QString, MistakeCounter> mistakes;
    // From the latest, whose examples say most about how someone works now.
    const QList<Round> rounds = store::rounds(db, dataset);
    for (auto round = rounds.rbegin(); round != rounds.rend(); ++round)
        campaign.rounds.push_back(measureRound(db, *round, mistakes, progress));
    std::ranges::reverse(campaign.rounds);
    for (const auto& [person, counter] : mistakes.asKeyValueRange())
        campaign.mistakes[person] = counter.ranked();
    campaign.notGivenOut =
        store::dataset(db, dataset).size() - int(std::ranges::count(documentsHad(db, dataset), true));
    return campaign;
}

OwnSummary ownSummary(Database& db, LayerId member, Progress& progress)
{
    const Transaction snapshot(db, Transaction::Read);
    const Round round = store::round(db, store::roundOfMember(db, member));
    const Ontology ontology = store::dataset(db, round.dataset).ontology;
    const QList<LayerId> layers =
        store::layersOfPerson(db, round.dataset, std::ranges::find(round.members, member, &Member::layer)->name);
    WorkFigures figures;
    MistakeCounter mistakes;
    std::vector<qint64> times;
    for (auto layer = layers.rbegin(); layer != layers.rend(); ++layer) {
        const RoundId id = store::roundOfMember(db, *layer);
        std::ranges::copy(store::finishingTimes(db, *layer), std::back_inserter(times));
        for (const Assignment& own : store::assignments(db, id, *layer)) {
            progress.throwIfCancelled();
            ++figures.assigned;
            figures.finished += own.state == State::Finished;
            if (const auto verdict = own.shared ? store::sharedVerdict(db, id, *layer, own.document) : std::nullopt) {
                figures.score.add(mistakes.add(store::document(db, round.dataset, own.document), *verdict,
                                               store::annotation(db, *layer, own.document).spans, ontology, *layer));
                ++figures.scoredDocuments;
            }
        }
    }
    figures.pace = paceOf(std::move(times));
    return {figures, mistakes.ranked()};
}

} // namespace spanbench
