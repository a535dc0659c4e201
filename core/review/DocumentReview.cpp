#include "core/review/DocumentReview.h"

#include "core/model/OverlapSweep.h"
#include "core/store/Annotations.h"
#include "core/store/Comments.h"
#include "core/store/Members.h"
#include "core/store/Ontologies.h"
#include "core/store/ProjectFile.h"
#include "core/store/Rounds.h"

#include <algorithm>
#include <map>

namespace spanbench {
namespace {

/// FNV-1a over whole numbers. A basis is stored, so this must give the same on every machine.
struct Digest {
    quint64 value = 0xCBF29CE484222325;

    void add(quint64 number) { value = std::rotl((value ^ number) * 0x100000001B3, 29); }
    void add(const SpanList& spans, int origin)
    {
        for (const Span& span : spans) {
            add(span.start - origin);
            add(span.end - origin);
            add(span.label);
        }
    }
};

std::map<Span, int> votesBySpan(const Dispute& dispute, int& voters)
{
    std::map<Span, int> votes;
    for (const Reading& reading : dispute.readings) {
        voters += reading.votes();
        for (const Span& span : reading.spans)
            votes[span] += reading.votes();
    }
    return votes;
}

void addReading(Dispute& dispute, SpanList spans, int member)
{
    auto reading = std::ranges::find(dispute.readings, spans, &Reading::spans);
    if (reading == dispute.readings.end())
        reading = dispute.readings.insert(reading, {std::move(spans)});
    reading->voters |= memberBit(member);
}

void readDisputes(DocumentReview& review)
{
    OverlapSweep unanimous(review.unanimous);
    std::vector<OverlapSweep> votes(review.votes.begin(), review.votes.end());
    std::vector<OverlapSweep> storedVotes(review.storedVotes.begin(), review.storedVotes.end());
    for (Dispute& dispute : review.disputes) {
        dispute.unanimous = unanimous.at(dispute.extent);
        const SpanList& settled = dispute.lapsed ? review.rulingAt(dispute.extent)->accepted : dispute.unanimous;
        Digest basis;
        for (size_t member = 0; member < votes.size(); ++member) {
            if (!(review.voters & memberBit(int(member))))
                continue;
            addReading(dispute, without(votes[member].at(dispute.extent), settled), int(member));
            if (const SpanList there = storedVotes[member].at(dispute.extent); !there.empty()) {
                basis.add(~member);
                basis.add(there, 0);
            }
        }
        dispute.basis = basis.value;
        // Not by member, so that the order gives nobody away.
        std::ranges::sort(dispute.readings, [](const Reading& a, const Reading& b) {
            return a.votes() != b.votes() ? a.votes() > b.votes() : a.spans < b.spans;
        });
    }
}

void findDisputes(DocumentReview& review)
{
    const int members = int(review.votes.size());
    review.unanimous = review.votes[std::countr_zero(review.voters)];
    SpanList contested;
    for (int member = 0; member < members; ++member) {
        if (review.voters & memberBit(member))
            review.unanimous = without(review.unanimous, without(review.unanimous, review.votes[member]));
        contested = united(std::move(contested), review.votes[member]);
    }
    std::vector<Dispute>& disputes = review.disputes;
    for (const Span& span : without(contested, review.unanimous)) {
        if (disputes.empty() || disputes.back().extent.end <= span.start)
            disputes.push_back({span.range()});
        disputes.back().extent.end = std::max(disputes.back().extent.end, span.end);
    }
    std::vector<Dispute> lapsed;
    for (const Ruling& ruling : review.decisions.rulings) {
        if (!review.disputeAt(ruling.extent))
            lapsed.push_back({ruling.extent, {}, true});
    }
    std::ranges::move(lapsed, std::back_inserter(disputes));
    std::ranges::sort(disputes, {}, [](const Dispute& each) { return each.extent.start; });
    if (!disputes.empty())
        readDisputes(review);
}

/// Reads the documents from `first` up to `last`.
void walkReviews(Database& db, const Round& round, DocumentIndex first, DocumentIndex last,
                 const std::function<void(DocumentReview&)>& visit)
{

    const RetiredLabels retired = store::retiredLabels(db, round.members.value(0).layer);
    QList<LabelId> digestNumbers;
    for (const LabelUid& uid : store::labelUids(db, round.dataset))
        digestNumbers << digestNumberOf(uid);
    std::vector<store::LayerCursor> cursors;
    for (const Member& member : round.members)
        cursors.emplace_back(db, member.layer, LayerVersion::Stored, first);
    const bool single = first == last;
    std::vector<std::vector<DocumentIndex>> taken(cursors.size());
    for (int member = 0; member < round.size(); ++member) {
        if (const LayerId layer = round.members[member].layer; !single)
            taken[member] = store::takenFrom(db, layer);
        else if (isTakenAway(store::turnsOf(db, layer, first)))
            taken[member] = {first};
    }
    const auto commented = single ? std::vector{first} : store::commentedDocuments(db, round.id);

    store::forEachRoundDocument(
        db, round, first, last, [&](Document document, std::string_view decisions, bool calibration) {
            const DocumentIndex index = document.index;
            DocumentReview review{std::move(document)};
            review.calibration = calibration;
            review.votes.resize(cursors.size());
            review.storedVotes.resize(cursors.size());
            review.detailedVotes.resize(cursors.size());
            for (int member = 0; member < round.size(); ++member) {
                auto annotation = cursors[member].take(index);
                // Work that was finished counts, even if the document was taken away before the judge knew of it.
                const bool finished = annotation && annotation->state == State::Finished;
                if (finished || (annotation && !std::ranges::binary_search(taken[member], index)))
                    review.assigned |= memberBit(member);
                if (!finished)
                    continue;
                review.voters |= memberBit(member);
                SpanList detailed;
                std::ranges::copy_if(annotation->spans, std::back_inserter(detailed),
                                     [](const Span& span) { return !detailsOf(span).empty(); });
                review.detailedVotes[member] = withCurrentLabels(std::move(detailed), retired);
                review.storedVotes[member] = bare(std::move(annotation->spans));
                review.votes[member] = withCurrentLabels(review.storedVotes[member], retired);
                for (Span& span : review.storedVotes[member])
                    span.label = digestNumbers.value(span.label, span.label);
                normalize(review.storedVotes[member]);
            }
            review.storedDecisions = decisions;
            review.decisions = Decisions::parse(review.storedDecisions, retired);
            if (std::ranges::binary_search(commented, index))
                review.comments = store::comments(db, round.id, index);
            if (review.counts())
                findDisputes(review);
            visit(review);
        });
}

} // namespace

DisputeKind Dispute::kind() const
{
    const SpanList* first = nullptr;
    bool extentsDiffer = false;
    bool labelsDiffer = false;
    for (const Reading& reading : readings) {
        if (reading.spans.empty())
            continue;
        first = first ? first : &reading.spans;
        const bool sameExtents = std::ranges::equal(reading.spans, *first, {}, &Span::range, &Span::range);
        const auto within = [](const SpanList& these, const SpanList& those) {
            return std::ranges::all_of(these, [&](const Span& span) {
                return std::ranges::find(those, span.label, &Span::label) != those.end();
            });
        };
        extentsDiffer |= !sameExtents && !std::ranges::all_of(united(reading.spans, *first), [this](const Span& span) {
            return span.range() == extent;
        });
        labelsDiffer |=
            sameExtents ? reading.spans != *first : !within(reading.spans, *first) || !within(*first, reading.spans);
    }
    if (extentsDiffer)
        return labelsDiffer ? DisputeKind::Mixed : DisputeKind::Boundary;
    return labelsDiffer ? DisputeKind::Label : DisputeKind::Presence;
}

SpanList Dispute::majority() const
{
    int voters = 0;
    SpanList spans;
    for (const auto& [span, votes] : votesBySpan(*this, voters)) {
        if (2 * votes > voters)
            spans.push_back(span);
    }
    return spans;
}

bool Dispute::isTied() const
{
    int voters = 0;
    const auto votes = votesBySpan(*this, voters);
    return std::ranges::any_of(votes, [&](const auto& entry) { return 2 * entry.second == voters; });
}

bool Dispute::isSplit() const
{
    return std::ranges::none_of(readings, [](const Reading& each) { return each.spans.empty(); }) && majority().empty();
}

quint64 Dispute::likeness(const Text& text) const
{
    const size_t ofText = qHash(text.slice(extent));
    quint64 sum = 0;
    for (const Reading& reading : readings) {
        Digest digest;
        digest.add(ofText);
        digest.add(reading.spans, extent.start);
        sum += qHash(digest.value);
    }
    return sum;
}

const Dispute* DocumentReview::disputeAt(Range range) const
{
    const auto found =
        std::ranges::upper_bound(disputes, range.start, {}, [](const Dispute& each) { return each.extent.end; });
    return found != disputes.end() && found->extent.overlaps(range) ? &*found : nullptr;
}

const Ruling* DocumentReview::rulingAt(Range range) const
{
    const auto found = decisions.rulingsIn(range);
    return found.empty() ? nullptr : &found.front();
}

Standing DocumentReview::standingOf(const Dispute& dispute) const
{
    if (const Ruling* ruling = rulingAt(dispute.extent))
        return ruling->extent == dispute.extent && ruling->basis == dispute.basis ? Standing::Ruled : Standing::Flagged;
    return overlapping(decisions.added, dispute.extent).empty() ? Standing::Open : Standing::Flagged;
}

bool DocumentReview::hasOpenDisputes() const
{
    return std::ranges::any_of(disputes, [this](const Dispute& each) { return standingOf(each) == Standing::Open; });
}

const Ruling* DocumentReview::judgesRulingOn(const Dispute& dispute) const
{
    const Ruling* ruling = rulingAt(dispute.extent);
    return ruling && ruling->by == DecidedBy::Judge && standingOf(dispute) == Standing::Ruled ? ruling : nullptr;
}

MemberSet DocumentReview::votersFor(const Span& span) const
{
    MemberSet found = 0;
    for (int member = 0; member < std::ssize(votes); ++member)
        found |= contains(votes[member], span) ? memberBit(member) : 0;
    return found;
}

SpanList DocumentReview::readingOf(const SpanList& spans, const Dispute& dispute) const
{
    return bare(without(overlapping(spans, dispute.extent), unanimous));
}

SpanList DocumentReview::accepted() const
{
    SpanList spans = without(unanimous, decisions.struck);
    std::erase_if(spans, [this](const Span& span) {
        return std::ranges::any_of(decisions.rulingsIn(span.range()),
                                   [&](const Ruling& ruling) { return !contains(ruling.accepted, span); });
    });
    return spans;
}

SpanList DocumentReview::verdict() const
{
    SpanList decided = decisions.added;
    for (const Ruling& ruling : decisions.rulings)
        decided.insert(decided.end(), ruling.spans.begin(), ruling.spans.end());
    return united(accepted(), decided);
}

DocumentReview reviewOfAnnotations(Document document, const std::vector<Annotation>& annotations)
{
    DocumentReview review{std::move(document)};
    for (const Annotation& annotation : annotations) {
        const bool finished = annotation.state == State::Finished;
        review.voters |= finished ? memberBit(int(review.votes.size())) : 0;
        review.votes.push_back(finished ? bare(annotation.spans) : SpanList());
    }
    review.storedVotes = review.votes;
    if (review.counts())
        findDisputes(review);
    return review;
}

DocumentReview loadReview(Database& db, const Round& round, DocumentIndex document)
{
    std::optional<DocumentReview> found;
    walkReviews(db, round, document, document, [&](DocumentReview& each) { found = std::move(each); });
    if (!found)
        throw Error(Error::Conflict, tr("Document %1 is not in the round.").arg(document + 1));
    return std::move(*found);
}

void reloadDecisions(Database& db, const Round& round, DocumentReview& review)
{
    const DocumentIndex document = review.document.index;
    review.comments = store::comments(db, round.id, document);
    std::string stored = store::storedDecisions(db, round.id, document);
    if (stored == review.storedDecisions)
        return;
    review.decisions = Decisions::parse(stored, store::retiredLabels(db, round.members.value(0).layer));
    review.storedDecisions = std::move(stored);
    const auto hasLapsed = [&](const Ruling& ruling) { return !review.disputeAt(ruling.extent); };
    if (review.counts() && (std::ranges::any_of(review.disputes, &Dispute::lapsed) ||
                            std::ranges::any_of(review.decisions.rulings, hasLapsed))) {
        review.disputes.clear();
        findDisputes(review);
    }
}

void forEachReview(Database& db, const Round& round, Progress& progress,
                   const std::function<void(DocumentReview&)>& visit)
{
    const DocumentIndex last = store::lastDocumentOfRound(db, round.id);
    walkReviews(db, round, 0, last, [&](DocumentReview& each) {
        progress.report(each.document.index, last);
        visit(each);
    });
}

} // namespace spanbench
