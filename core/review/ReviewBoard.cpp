#include "core/review/ReviewBoard.h"

#include "core/base/Strings.h"
#include "core/review/Values.h"
#include "core/store/Catalog.h"
#include "core/store/Rounds.h"
#include "core/store/SpanCodec.h"

#include <algorithm>
#include <numeric>

namespace spanbench {
namespace {

Discussion discussionAt(const DocumentReview& review, Range range)
{
    if (review.comments.empty())
        return Discussion::None;
    const std::vector<Comment> thread = threadAt(review.comments, range);
    if (std::ranges::all_of(thread, &Comment::sendsBack))
        return Discussion::None;
    return askersIn(thread).isEmpty() ? Discussion::Discussed : Discussion::Asked;
}

ItemSummary summaryOf(const DocumentReview& review, ReviewItem::Type type, Range range, LabelId label = noLabel)
{
    constexpr int mostText = 200;
    const Range shown = type == ReviewItem::Document ? review.document.text.whole() : range;
    return {{review.document.index, type, range, label},
            review.document.text.slice({shown.start, std::min(shown.end, shown.start + mostText)})};
}

ItemSummary summaryOf(const DocumentReview& review, const Dispute& dispute)
{
    ItemSummary summary = summaryOf(review, ReviewItem::Dispute, dispute.extent);
    summary.standing = review.standingOf(dispute);
    summary.discussion = discussionAt(review, dispute.extent);
    summary.kind = dispute.kind();
    summary.likeness = dispute.likeness(review.document.text);
    const Ruling* ruling = review.rulingAt(dispute.extent);
    summary.by = ruling ? ruling->by : DecidedBy::Judge;
    for (const Reading& reading : dispute.readings) {
        summary.camps << reading.voters;
        summary.finders |= reading.spans.empty() ? 0 : reading.voters;
        summary.overruled |=
            ruling && ruling->by != DecidedBy::Learner && ruling->spans != reading.spans ? reading.voters : 0;
        for (const Span& span : reading.spans) {
            if (!summary.labels.contains(span.label))
                summary.labels << span.label;
        }
    }
    return summary;
}

void addValues(const DocumentReview& review, const SpanList& verdict, ReviewBoard::DocumentSummary& overview)
{
    for (const SpanValue& value : valuesOf(review)) {
        if (value.votes.size() < 2 && !value.ruled)
            continue;
        ItemSummary& summary =
            overview.items.emplace_back(summaryOf(review, ReviewItem::Value, value.span.range(), value.span.label));
        summary.item.detail = value.name;
        summary.labels << value.span.label;
        for (const ValueVote& vote : value.votes)
            summary.camps << vote.voters;
        // Nothing is left to choose once the span has been ruled out.
        const Dispute* dispute = review.disputeAt(value.span.range());
        const bool mayStand =
            contains(verdict, value.span) || (dispute && review.standingOf(*dispute) == Standing::Open);
        summary.standing = mayStand ? value.standing : Standing::Ruled;
    }
}

void addThreads(const DocumentReview& review, ReviewBoard::DocumentSummary& overview)
{
    for (const Comment& comment : review.comments) {
        const auto covers = [&](const ItemSummary& each) {
            return each.discussion != Discussion::None && each.item.extent.overlaps(comment.range);
        };
        if (!comment.sendsBack && std::ranges::none_of(overview.items, covers)) {
            overview.items.push_back(summaryOf(review, ReviewItem::Thread, comment.range));
            overview.items.back().discussion = discussionAt(review, comment.range);
        }
    }
}

/// What the learner settled says nothing of the judge's mind, and is left out.
void addOutcomes(const DocumentReview& review, ReviewBoard::DocumentSummary& overview)
{
    const auto add = [&](const SpanList& spans, bool unanimous) {
        for (const Span& span : spans)
            overview.outcomes.push_back({qHash(review.document.text.slice(span.range())), {unanimous, span.label}});
    };
    SpanList ruled = review.decisions.added;
    SpanList proposed = review.decisions.struck;
    for (const Dispute& dispute : review.disputes) {
        const Ruling* ruling = review.rulingAt(dispute.extent);
        if (!ruling || ruling->by == DecidedBy::Learner)
            continue;
        std::ranges::copy(ruling->spans, std::back_inserter(ruled));
        for (const Reading& reading : dispute.readings)
            std::ranges::copy(reading.spans, std::back_inserter(proposed));
    }
    normalize(ruled);
    const auto unlabelled = [](SpanList spans) {
        for (Span& span : spans)
            span.label = noLabel;
        normalize(spans);
        return spans;
    };
    const SpanList accepted = review.accepted();
    add(accepted, true);
    add(without(ruled, accepted), false);
    add(without(unlabelled(proposed), unlabelled(united(ruled, accepted))), false);
}

/// Unanimous spans are left out, since they would put everyone near 100.
void addCountsAgainstRulings(const DocumentReview& review, ReviewBoard::DocumentSummary& overview)
{
    for (const Dispute& dispute : review.disputes) {
        const Ruling* ruling = review.judgesRulingOn(dispute);
        if (!ruling)
            continue;
        overview.againstRulings.resize(std::ssize(review.votes));
        const SpanList ruled = without(ruling->spans, dispute.unanimous);
        for (const Reading& reading : dispute.readings) {
            const int wrong = int(without(reading.spans, ruled).size());
            for (MemberSet rest = reading.voters; rest != 0; rest &= rest - 1) {
                Counts& counts = overview.againstRulings[std::countr_zero(rest)];
                counts.tp += int(reading.spans.size()) - wrong;
                counts.fp += wrong;
                counts.fn += int(without(ruled, reading.spans).size());
            }
        }
    }
}

ReviewBoard::DocumentSummary summaryOf(const DocumentReview& review, bool flat)
{
    ReviewBoard::DocumentSummary overview{review.document.title()};
    if (review.counts()) {
        const SpanList verdict = review.verdict();
        overview.items.reserve(review.disputes.size() + review.unanimous.size() + 1);
        overview.items.push_back(summaryOf(review, ReviewItem::Document, {}));
        overview.items.back().standing = flat && hasOverlaps(verdict) ? Standing::Flagged : Standing::Open;
        overview.items.back().overruled = review.decisions.added.empty() ? 0 : review.voters;
        for (const Dispute& dispute : review.disputes)
            overview.items.push_back(summaryOf(review, dispute));
        for (const Span& span : review.unanimous) {
            ItemSummary& summary =
                overview.items.emplace_back(summaryOf(review, ReviewItem::Unanimous, span.range(), span.label));
            summary.labels << span.label;
            summary.standing = contains(verdict, span) ? Standing::Open : Standing::Ruled;
            summary.overruled = contains(review.decisions.struck, span) ? review.voters : 0;
        }
        addValues(review, verdict, overview);
        addOutcomes(review, overview);
        addCountsAgainstRulings(review, overview);
    } else if (review.voters != 0) {
        overview.items.push_back(summaryOf(review, ReviewItem::Document, {}));
        overview.items.back().finders = review.voters;
        overview.items.back().calibration = review.calibration;
    }
    addThreads(review, overview);
    return overview;
}

/// The dispute whose ruling is all that differs, if that concerns nothing beyond the dispute. Otherwise null.
const Dispute* soleRuledDispute(const DocumentReview& review, const Decisions& before)
{
    const Decisions& after = review.decisions;
    const auto [old, fresh] = std::ranges::mismatch(before.rulings, after.rulings);
    if (fresh == after.rulings.end() || !std::equal(old, before.rulings.end(), fresh + 1, after.rulings.end()) ||
        before.added != after.added || before.struck != after.struck || before.values != after.values)
        return nullptr;
    const Dispute* dispute = review.disputeAt(fresh->extent);
    const auto isWithin = [&](const Span& span) {
        return span.start >= fresh->extent.start && span.end <= fresh->extent.end;
    };
    const auto reachesIn = [&](const Ruling& other) {
        return &other != &*fresh && !overlapping(other.spans, fresh->extent).empty();
    };
    const bool standsAlone = dispute && dispute->extent == fresh->extent && !dispute->lapsed &&
                             dispute->unanimous.empty() && std::ranges::all_of(fresh->spans, isWithin) &&
                             !hasOverlaps(fresh->spans) && std::ranges::none_of(after.rulings, reachesIn) &&
                             overlapping(after.added, fresh->extent).empty();
    return standsAlone && review.comments.empty() && valuesOf(review).empty() ? dispute : nullptr;
}

} // namespace

QString disputeKindTitle(DisputeKind kind)
{
    return std::array{tr("found by some"), tr("boundary"), tr("label"), tr("label + boundary")}.at(size_t(kind));
}

QString ItemSummary::caption() const
{
    if (item.type == ReviewItem::Unanimous)
        return tr("unanimous");
    if (item.type == ReviewItem::Thread)
        return tr("question");
    if (item.type == ReviewItem::Document)
        return standing == Standing::Flagged ? tr("spans overlap")
               : calibration                 ? tr("calibration")
               : finders != 0                ? tr("finished by one")
                                             : tr("document");
    if (item.type == ReviewItem::Value)
        return (camps.size() > 1 ? tr("%1 · differs") : tr("%1 · set by the judge"))
            .arg(excerpt(detailTitle(item.detail), 20));
    if (camps.size() == 1)
        return tr("all agree now");
    const int voters = std::accumulate(camps.begin(), camps.end(), 0,
                                       [](int sum, MemberSet camp) { return sum + std::popcount(camp); });
    if (kind == DisputeKind::Presence)
        return tr("found by %1 of %2").arg(std::popcount(finders)).arg(voters);
    const QString split = camps.size() == 2 ? tr("%1 to %2").arg(std::popcount(camps[0])).arg(std::popcount(camps[1]))
                                            : tr("%1 ways").arg(camps.size());
    return u"%1 · %2"_s.arg(disputeKindTitle(kind), split);
}

QString ReviewBoard::Sums::text() const
{
    return settled == 0 ? tr("%1 open · %2 ruled · %3 unanimous")
                              .arg(grouped(open + flagged), grouped(ruled), grouped(unanimous))
                        : tr("%1 open · %2 ruled · %3 settled · %4 unanimous")
                              .arg(grouped(open + flagged), grouped(ruled), grouped(settled), grouped(unanimous));
}

ReviewBoard ReviewBoard::compute(Database& db, RoundId round, Progress& progress,
                                 const std::function<void(const DocumentReview&)>& observe)
{
    const Transaction snapshot(db, Transaction::Read);
    ReviewBoard board;
    board.m_round = store::round(db, round);
    const int members = board.m_round.size();
    board.m_flat = store::dataset(db, board.m_round.dataset).ontology.structure == Structure::Flat;
    board.m_agreement = Agreement(members);
    board.m_workloads.resize(members);
    board.m_againstRulings.resize(members);
    forEachReview(db, board.m_round, progress, [&](const DocumentReview& review) {
        for (int member = 0; member < members; ++member)
            board.m_workloads[member].assigned += (review.assigned & memberBit(member)) != 0;
        if (review.voters != 0 || !review.comments.empty())
            board.refresh(review);
        if (review.voters != 0 && observe)
            observe(review);
    });
    return board;
}

void ReviewBoard::recallOtherRound(const DocumentReview& review)
{
    DocumentSummary overview;
    addOutcomes(review, overview);
    for (const auto& [text, outcome] : overview.outcomes)
        ++m_outcomes[text][{outcome.unanimous, outcome.label, true}];
}

void ReviewBoard::countVotes(const DocumentReview& review, int sign)
{
    for (int member = 0; member < m_round.size(); ++member)
        m_workloads[member].finished += review.voters & memberBit(member) ? sign : 0;
    m_agreement.add(review, sign);
}

void ReviewBoard::recountVotes(const DocumentReview& review)
{
    CountedVotes now{review.voters};
    for (const SpanList& votes : review.votes)
        now.votes << store::encodeSpans(votes);
    CountedVotes& counted = m_countedVotes[review.document.index];
    // A ruling changes none of them.
    if (counted.voters == now.voters && counted.votes == now.votes)
        return;
    if (counted.voters != 0) {
        DocumentReview before{review.document, 0, counted.voters};
        for (const QByteArray& votes : std::as_const(counted.votes))
            before.votes.push_back(store::decodeSpans(viewOf(votes)));
        countVotes(before, -1);
    }
    counted = std::move(now);
    countVotes(review, 1);
}

void ReviewBoard::refresh(const DocumentReview& review)
{
    recountVotes(review);
    m_audit.take(review.document.index, review.decisions);

    DocumentSummary& overview = m_documents.try_emplace(m_documents.end(), review.document.index)->second;
    count(overview, -1);
    overview = summaryOf(review, m_flat);
    count(overview, 1);
}

void ReviewBoard::refreshRulings(const DocumentReview& review, const Decisions& before)
{
    const Dispute* dispute = soleRuledDispute(review, before);
    const ItemSummary* listed = dispute ? find({review.document.index, ReviewItem::Dispute, dispute->extent}) : nullptr;
    if (!listed || listed->standing != Standing::Open)
        return refresh(review);
    m_audit.take(review.document.index, review.decisions);
    const DocumentSummary part = summaryOf({.document = review.document,
                                            .voters = review.voters,
                                            .votes = std::vector<SpanList>(review.votes.size()),
                                            .disputes = {*dispute},
                                            .decisions = {{*review.rulingAt(dispute->extent)}}},
                                           m_flat);
    count({.items = {*listed}}, -1);
    count(part, 1);

    DocumentSummary& overview = m_documents[review.document.index];
    overview.items[listed - overview.items.data()] = part.items.back();
    std::ranges::copy(part.outcomes, std::back_inserter(overview.outcomes));
    overview.againstRulings.resize(std::max(overview.againstRulings.size(), part.againstRulings.size()));
    for (int member = 0; member < part.againstRulings.size(); ++member)
        overview.againstRulings[member].add(part.againstRulings[member]);
}

void ReviewBoard::count(const DocumentSummary& overview, int sign)
{
    for (const ItemSummary& summary : overview.items) {
        m_sums.unanimous += summary.item.type == ReviewItem::Unanimous ? sign : 0;
        m_sums.asked += summary.discussion == Discussion::Asked ? sign : 0;
        m_sums.openValues += summary.item.type == ReviewItem::Value && summary.standing != Standing::Ruled ? sign : 0;
        if (summary.item.type != ReviewItem::Dispute)
            continue;
        *std::array{&m_sums.open, &m_sums.flagged, summary.isSettledByLearner() ? &m_sums.settled : &m_sums.ruled}.at(
            size_t(summary.standing)) += sign;
        m_openAlike[summary.likeness] += summary.standing == Standing::Open ? sign : 0;
    }
    for (int member = 0; member < overview.againstRulings.size(); ++member)
        m_againstRulings[member].add(overview.againstRulings[member], sign);
    for (const auto& [text, outcome] : overview.outcomes)
        m_outcomes[text][outcome] += sign;
}

const ItemSummary* ReviewBoard::find(const ReviewItem& item) const
{
    const auto overview = m_documents.find(item.document);
    if (overview == m_documents.end())
        return nullptr;
    const auto found = std::ranges::find(overview->second.items, item, &ItemSummary::item);
    return found == overview->second.items.end() ? nullptr : &*found;
}

} // namespace spanbench
