#include "core/review/Publish.h"

#include "core/model/RulingReason.h"
#include "core/model/SpanMerge.h"
#include "core/review/GoldMerge.h"
#include "core/review/Provenance.h"
#include "core/review/Rulings.h"
#include "core/store/Annotations.h"
#include "core/store/Catalog.h"
#include "core/store/Edits.h"
#include "core/store/Publications.h"
#include "core/store/RecordEdits.h"
#include "core/store/Rounds.h"

#include <algorithm>

namespace spanbench {

namespace {

using VerdictVisitor = std::function<void(const Document&, const Annotation&)>;

/// Every document of the round but those for calibration. One that gives no gold is untouched.
void forEachVerdict(Database& db, const Round& round, const PublishRequest& request, Progress& progress,
                    const VerdictVisitor& visit)
{
    const bool flat = store::dataset(db, round.dataset).ontology.structure == Structure::Flat;
    const Audit::Result audit = readiness(db, round.id, progress).audit;
    std::vector<store::LayerCursor> members;
    members.reserve(round.size());
    for (const Member& member : round.members)
        members.emplace_back(db, member.layer);
    forEachReview(db, round, progress, [&](const DocumentReview& review) {
        if (review.calibration)
            return;
        Annotation annotation;
        if (review.counts())
            annotation = {review.hasOpenDisputes() && !request.finishOpen ? State::Draft : State::Finished,
                          review.verdict()};
        else if (review.voters != 0 && request.includeSingle)
            annotation = {State::Finished, review.votes[std::countr_zero(review.voters)]};
        if (flat && hasOverlaps(annotation.spans))
            throw Error(Error::Refused,
                        tr("The ontology is flat, but spans overlap in %1. Settle that first; nothing was published.")
                            .arg(review.document.title()));
        std::vector<Annotation> work;
        work.reserve(members.size());
        for (store::LayerCursor& member : members)
            work.push_back(member.take(review.document.index).value_or(Annotation()));
        annotation.spans = withProvenance(std::move(annotation.spans), review, round, audit, work);
        visit(review.document, annotation);
    });
}

/// Plans the edit that brings a round's verdicts into a gold that may have spans already.
class GoldUpdate {
public:
    GoldUpdate(Database& db, const PublishRequest& request, Layer gold, Progress& progress)
        : m_db(db), m_request(request), m_round(store::round(db, request.round)), m_gold(std::move(gold)),
          m_ontology(store::dataset(db, m_round.dataset).ontology)
    {
        if (m_gold.id != 0 && m_gold.role != Role::Gold)
            throw Error(Error::Refused, tr("“%1” is not a gold layer. Choose another name.").arg(m_gold.name));
        m_edit.title = tr("publish “%1” into “%2”").arg(m_round.name, m_gold.name);
        forEachVerdict(db, m_round, request, progress, [this](const Document& document, const Annotation& verdict) {
            if (verdict.state != State::Untouched)
                add(document, verdict);
        });
    }

    const PublishPlan& plan() const { return m_plan; }

    void commit(const QString& author)
    {
        if (m_edit.isEmpty())
            return;
        const qint64 edit = store::commitEdit(m_db, m_edit, author);
        for (const auto& [document, verdict] : m_published)
            store::notePublication(m_db, m_gold.id, document, edit, {m_round.id, verdict});
    }

private:
    void add(const Document& document, const Annotation& verdict)
    {
        const Annotation gold = store::annotation(m_db, m_gold.id, document.index);
        std::optional<store::Publication> last = store::publication(m_db, m_gold.id, document.index);
        const bool isOwn = last && (last->round == m_round.id || last->round == 0);
        if (verdict.state == State::Draft && gold.state == State::Finished && !isOwn) {
            ++m_plan.heldBack;
            return;
        }
        // An earlier round must not take the place of a later one unasked.
        const bool isOutdated = last && last->round > m_round.id;
        if (isOutdated)
            last.reset();
        if (!last && gold.state == State::Untouched)
            last.emplace();

        Change change = changeOf(document, gold, verdict, last ? std::optional(last->annotation.spans) : std::nullopt);
        if (isOutdated && change.removed == change.added)
            return;
        const bool stateWasEdited = last ? last->annotation.state != gold.state : gold.state == State::Finished;
        change.after = stateWasEdited && gold.state != State::Untouched ? gold.state : verdict.state;
        (gold.state == State::Untouched ? m_plan.newDocuments : m_plan.changedDocuments) +=
            change.before != change.after || change.removed != change.added ? 1 : 0;
        if (change.isEmpty() && isOwn && last->annotation.state == verdict.state &&
            areIdentical(last->annotation.spans, verdict.spans))
            return;
        m_edit.changes.push_back(std::move(change));
        m_published.emplace_back(document.index, verdict);
        // Gold that no file gave is as it was published, and what differs from that counts as edited.
        if (m_gold.id != 0 && m_gold.source.isEmpty()) {
            if (!m_edit.records)
                m_edit.records = {m_round.dataset};
            const Annotation before = store::original(m_db, m_gold.id, document.index).value_or(gold);
            m_edit.records->all.push_back({RecordChange::AsImported,
                                           m_gold.id,
                                           {document.index, document.index + 1},
                                           store::asImportedValue(before),
                                           store::asImportedValue(verdict)});
        }
    }

    Change changeOf(const Document& document, const Annotation& gold, const Annotation& verdict,
                    const std::optional<SpanList>& published)
    {
        Change change{m_gold.id, document.index, gold.state};
        for (const GoldDifference& each : goldDifferences(published, gold.spans, verdict.spans, m_ontology.structure)) {
            m_plan.keptEdits += each.kind == GoldDifference::Edit;
            if (each.kind == GoldDifference::Edit ||
                (each.kind == GoldDifference::Conflict && !prevails(document, each)))
                continue;
            std::ranges::copy(without(each.inGold, each.inVerdict), std::back_inserter(change.removed));
            std::ranges::copy(without(each.inVerdict, each.inGold), std::back_inserter(change.added));
        }
        const SpanList before = published.value_or(SpanList());
        for (const Span& span : without(gold.spans, without(gold.spans, verdict.spans))) {
            const Span& ruled = *std::lower_bound(verdict.spans.begin(), verdict.spans.end(), span);
            if (Span fresh = refreshedSpan(span, ruled, before); fresh.extra != span.extra) {
                change.removed.push_back(span);
                change.added.push_back(std::move(fresh));
            }
        }
        normalize(change.removed);
        normalize(change.added);
        return change;
    }

    bool prevails(const Document& document, const GoldDifference& conflict)
    {
        const QString sides =
            u"%1: %2 · %3: %4"_s.arg(m_gold.name, describeSpans(conflict.inGold, document.text, m_ontology),
                                     m_round.name, describeSpans(conflict.inVerdict, document.text, m_ontology));
        const QString key =
            u"%1 %2 %3 "_s.arg(document.index).arg(conflict.extent.start).arg(conflict.extent.end) + sides;
        m_plan.conflicts.push_back({key, document.title(), snippetOf(document.text, conflict.extent), sides});
        return m_request.overwritten.contains(key);
    }

    Database& m_db;
    const PublishRequest& m_request;
    Round m_round;
    Layer m_gold;
    Ontology m_ontology;
    PublishPlan m_plan;
    Edit m_edit;
    std::vector<std::pair<DocumentIndex, Annotation>> m_published;
};

/// Its id is 0 if it is yet to be made.
Layer goldNamed(Database& db, const PublishRequest& request)
{
    const DatasetId dataset = store::round(db, request.round).dataset;
    if (request.name.trimmed().isEmpty())
        throw Error(Error::BadInput, tr("A layer needs a name."));
    return store::findLayer(db, dataset, request.name).value_or(Layer{.dataset = dataset, .name = request.name});
}

} // namespace

QString PublishPlan::text() const
{
    QStringList sentences{tr("Documents that are new to this gold: %1.").arg(grouped(newDocuments))};
    if (changedDocuments > 0)
        sentences << tr("Documents that change: %1.").arg(grouped(changedDocuments));
    if (keptEdits > 0)
        sentences << tr("Edits in gold that stay: %1.").arg(grouped(keptEdits));
    if (heldBack > 0)
        sentences << tr("Documents that keep their gold while disputes are open: %1.").arg(grouped(heldBack));
    return sentences.join(u' ');
}

QString usualGoldName(Database& db, const Round& round)
{
    if (const LayerId growing = store::goldOfRounds(db, round.dataset); growing != 0)
        return store::layer(db, growing).name;
    const std::optional<Layer> own = store::goldLayer(db, round.dataset);
    if (!own)
        return store::freeLayerName(db, round.dataset, roleName(Role::Gold));
    const std::vector<DocumentIndex> calibration = store::calibrationDocuments(db, round.id);
    const auto isInRound = [&](DocumentIndex document) {
        return store::hasRoundDocument(db, round.id, document) && !std::ranges::binary_search(calibration, document);
    };
    return std::ranges::none_of(store::documentsInState(db, own->id, State::Finished), isInRound)
               ? own->name
               : store::freeLayerName(db, round.dataset, tr("team gold"));
}

PublishPlan planPublishing(Database& db, const PublishRequest& request, Progress& progress)
{
    const Transaction snapshot(db, Transaction::Read);
    return GoldUpdate(db, request, goldNamed(db, request), progress).plan();
}

LayerId publishGold(Database& db, const PublishRequest& request, Progress& progress, const QString& author)
{
    Transaction transaction(db);
    Layer gold = goldNamed(db, request);
    if (gold.id != 0) {
        GoldUpdate(db, request, gold, progress).commit(author);
    } else {
        gold.id = store::createLayer(db, gold);
        forEachVerdict(db, store::round(db, request.round), request, progress,
                       [&](const Document& document, const Annotation& verdict) {
                           store::putAnnotation(db, gold.id, document.index, verdict);
                           if (verdict.state != State::Untouched)
                               store::notePublication(db, gold.id, document.index, 0, {request.round, verdict});
                       });
    }
    store::noteGoldOfRounds(db, gold.id);
    progress.throwIfCancelled();
    transaction.commit();
    return gold.id;
}

int shareVerdicts(Database& db, RoundId round, Progress& progress)
{
    Transaction transaction(db);
    std::vector<std::tuple<DocumentIndex, SpanList, std::string>> verdicts;
    forEachReview(db, store::round(db, round), progress, [&](const DocumentReview& review) {
        if (!review.counts() || review.voters != review.assigned || review.hasOpenDisputes() ||
            std::ranges::count(review.decisions.rulings, DecidedBy::Learner, &Ruling::by) > 0)
            return;
        std::vector<RulingReason> reasons;
        for (const Ruling& ruling : review.decisions.rulings) {
            if (!ruling.reason.isEmpty())
                reasons.push_back({ruling.extent, ruling.reason});
        }
        verdicts.emplace_back(review.document.index, review.verdict(), storedReasons(reasons));
    });
    store::clearSharedVerdicts(db, round);
    for (const auto& [document, spans, reasons] : verdicts)
        store::setSharedVerdict(db, round, document, spans, reasons);
    transaction.commit();
    return int(verdicts.size());
}

} // namespace spanbench
