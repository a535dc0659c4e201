#include "core/analysis/Doubts.h"

#include "core/analysis/TextEvidence.h"
#include "core/scoring/Comparison.h"
#include "core/store/Annotations.h"
#include "core/store/Catalog.h"
#include "core/store/DismissedDoubts.h"
#include "core/store/Documents.h"

#include <algorithm>
#include <cmath>

namespace spanbench {

namespace {

using store::DoubtKey;

DoubtKey keyOf(const Doubt& doubt)
{
    return {doubt.document, store::encodeSpans(doubt.removed).toHex() + '>' + store::encodeSpans(doubt.added).toHex()};
}

/// Runs that make one and the same error are evidence in the measure that this sort of error is rare in each. Five
/// runs that miss half of all spans prove little by missing the same one.
class RunEvidence {
public:
    /// A run that stands alone counts only for a doubt that is `known` already.
    RunEvidence(Database& db, const Layer& gold, const QList<LayerId>& runs, const Dataset& dataset,
                const std::map<DoubtKey, Doubt>& known, Progress& progress)
        : m_known(known)
    {
        for (const LayerId run : runs) {
            if (run != gold.id)
                m_runs.push_back({store::layer(db, run), store::LayerCursor(db, run)});
        }
        store::LayerCursor references(db, gold.id);
        for (DocumentIndex index = 0; index < dataset.documentCount && !m_runs.empty(); ++index) {
            progress.report(index, dataset.documentCount);
            if (const auto reference = references.take(index); reference && reference->state == State::Finished)
                readDocument(index, bare(reference->spans), dataset.ontology);
        }
    }

    std::vector<Doubt> doubts() const
    {
        std::vector<Doubt> found;
        for (const Shared& shared : m_shared) {
            Doubt& doubt = found.emplace_back(shared.doubt);
            QStringList names;
            for (const size_t run : shared.runs) {
                const Witness& witness = m_runs[run];
                const auto& [kind, given, predicted] = shared.sort;
                const int chances = predicted == noLabel ? witness.referenceSpans.value(given)
                                                         : witness.predictedSpans.value(predicted);
                doubt.weight += std::log((chances + 2.0) / (witness.errors.at(shared.sort) + 1.0));
                names << witness.layer.name;
            }
            doubt.weight *= double(shared.runs.size()) / double(shared.runs.size() + shared.dissenters);
            // Errors at the edges come in so many shapes that each looks rare.
            doubt.weight *= std::get<ErrorKind>(shared.sort) == ErrorKind::Label ? 1 : 0.6;
            doubt.reasons << (names.size() == 1 ? tr("“%1” agrees").arg(names.first())
                                                : tr("%1 of %2 runs agree: %3")
                                                      .arg(names.size())
                                                      .arg(shared.attempts)
                                                      .arg(names.join(u", "_s)));
        }
        return found;
    }

private:
    using Sort = std::tuple<ErrorKind, LabelId, LabelId>;
    struct Witness {
        Layer layer;
        store::LayerCursor cursor;
        QHash<LabelId, int> referenceSpans;
        QHash<LabelId, int> predictedSpans;
        std::map<Sort, int> errors;
    };
    struct Shared {
        Doubt doubt;
        Sort sort;
        std::vector<size_t> runs;
        int attempts = 0;
        int dissenters = 0; // runs that side with gold
    };

    void readDocument(DocumentIndex index, const SpanList& reference, const Ontology& ontology)
    {
        std::map<DoubtKey, Shared> proposals;
        std::vector<SpanList> opinions;
        for (size_t run = 0; run < m_runs.size(); ++run) {
            Witness& witness = m_runs[run];
            const auto stored = witness.cursor.take(index);
            if (!stored || stored->state != State::Finished)
                continue;
            // Without the merge gap, which would make all runs agree on joining neighbours.
            const SpanList& spans =
                opinions.emplace_back(bare(predictedSpans(*stored, 0, witness.layer.minConfidence)));
            const Comparison comparison = compareSpans(reference, spans, ontology);
            for (const Span& span : reference)
                ++witness.referenceSpans[span.label];
            for (const Span& span : spans)
                ++witness.predictedSpans[span.label];
            const std::vector<Doubt> own = proposalsOf(index, reference, spans, comparison);
            for (size_t i = 0; i < own.size(); ++i) {
                const Doubt& doubt = own[i];
                const auto first = [](const SpanList& side) { return side.empty() ? noLabel : side.front().label; };
                const Sort sort{comparison.differences[i].kind, first(doubt.removed), first(doubt.added)};
                ++witness.errors[sort];
                proposals.try_emplace(keyOf(doubt), Shared{doubt, sort}).first->second.runs.push_back(run);
            }
        }
        for (auto& entry : proposals) {
            Shared& shared = entry.second;
            if (shared.runs.size() < 2 && !m_known.contains(entry.first))
                continue;
            shared.attempts = int(opinions.size());
            const SpanList given = overlapping(reference, shared.doubt.extent);
            for (const SpanList& spans : opinions)
                shared.dissenters += overlapping(spans, shared.doubt.extent) == given;
            m_shared.push_back(shared);
        }
    }

    const std::map<DoubtKey, Doubt>& m_known;
    std::vector<Witness> m_runs;
    std::vector<Shared> m_shared;
};

} // namespace

std::vector<Doubt> proposalsOf(DocumentIndex document, const SpanList& given, const SpanList& others,
                               const Comparison& comparison)
{
    std::vector<Doubt> proposals;
    proposals.reserve(comparison.differences.size());
    for (const auto& difference : comparison.differences)
        proposals.push_back({document, difference.extent});
    for (size_t i = 0; i < given.size(); ++i) {
        if (comparison.ofReference[i] != agreed)
            proposals[comparison.ofReference[i]].removed.push_back(given[i]);
    }
    for (size_t i = 0; i < others.size(); ++i) {
        if (comparison.ofPrediction[i] != agreed)
            proposals[comparison.ofPrediction[i]].added.push_back(others[i]);
    }
    return proposals;
}

QString Doubt::proposal(const Ontology& ontology) const
{
    const auto names = [&](const SpanList& spans) {
        QStringList all;
        for (const Span& span : spans)
            all << ontology.label(span.label).name;
        return all.join(u" + "_s);
    };
    if (removed.empty() || added.empty())
        return removed.empty() ? tr("Add %1").arg(names(added)) : tr("Remove %1").arg(names(removed));
    return names(removed) == names(added) ? tr("Move the edges of %1").arg(names(added))
                                          : u"%1 → %2"_s.arg(names(removed), names(added));
}

std::vector<Doubt> findDoubts(Database& db, LayerId gold, Progress& progress)
{
    QList<LayerId> runs;
    for (const Layer& layer : store::layers(db, store::layer(db, gold).dataset)) {
        if (layer.role == Role::Model)
            runs << layer.id;
    }
    return findDoubts(db, gold, runs, progress);
}

std::vector<Doubt> findDoubts(Database& db, LayerId gold, const QList<LayerId>& runs, Progress& progress)
{
    const Transaction snapshot(db, Transaction::Read);
    const Layer layer = store::layer(db, gold);
    const Dataset dataset = store::dataset(db, layer.dataset);
    std::map<DoubtKey, Doubt> joined;
    const auto join = [&](const std::vector<Doubt>& doubts) {
        for (const Doubt& doubt : doubts) {
            if (const auto [found, fresh] = joined.try_emplace(keyOf(doubt), doubt); !fresh) {
                found->second.weight += doubt.weight;
                found->second.reasons << doubt.reasons;
            }
        }
    };
    join(doubtsFromText(db, gold, dataset, progress));
    join(RunEvidence(db, layer, runs, dataset, joined, progress).doubts());
    for (const DoubtKey& key : store::dismissedDoubtKeys(db, gold))
        joined.erase(key);

    std::vector<Doubt> doubts;
    for (auto& entry : joined) {
        Doubt& doubt = entry.second;
        const auto imported = store::original(db, gold, doubt.document);
        if (!imported || overlapping(imported->spans, doubt.extent) ==
                             overlapping(store::annotation(db, gold, doubt.document).spans, doubt.extent))
            doubts.push_back(std::move(doubt));
    }
    std::ranges::stable_sort(doubts, std::greater(), &Doubt::weight);
    return doubts;
}

Edit planFix(Database& db, LayerId gold, const Doubt& doubt)
{
    const Layer layer = store::layer(db, gold);
    const Ontology ontology = store::dataset(db, layer.dataset).ontology;
    const Document document = store::document(db, layer.dataset, doubt.document);
    const Annotation current = store::annotation(db, gold, doubt.document);
    if (!without(doubt.removed, current.spans).empty())
        throw Error(Error::Conflict, tr("This place has been changed since."));
    // The stored spans, so that undo brings back all that they held.
    const SpanList removed = without(current.spans, without(current.spans, doubt.removed));
    return {tr("fix “%1”").arg(excerpt(document.text.slice(doubt.extent), 40)),
            {planChange(layer, ontology, document, current, removed, doubt.added)}};
}

void dismissDoubt(Database& db, LayerId gold, const Doubt& doubt)
{
    store::addDismissedDoubt(db, gold, keyOf(doubt));
}

} // namespace spanbench
