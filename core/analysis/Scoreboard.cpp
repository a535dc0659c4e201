#include "core/analysis/Scoreboard.h"

#include "core/base/Parallel.h"
#include "core/store/Annotations.h"
#include "core/store/Catalog.h"
#include "core/store/Documents.h"
#include "core/store/ProjectFile.h"
#include "core/store/RemovedDocuments.h"

#include <algorithm>

namespace spanbench {
namespace {

bool anyHasConfidence(const SpanList& spans)
{
    return std::ranges::any_of(spans, [](const Span& span) { return span.confidence.has_value(); });
}

} // namespace

Scoreboard Scoreboard::compute(Database& db, LayerId reference, LayerId prediction, Progress& progress,
                               const QString& split)
{
    return compute(db, reference, prediction == 0 ? Layer() : store::layer(db, prediction), progress, split);
}

Scoreboard Scoreboard::compute(Database& db, LayerId reference, const Layer& prediction, Progress& progress,
                               const QString& split)
{
    const Dataset dataset = store::dataset(db, store::layer(db, reference).dataset);
    const int count = dataset.documentCount;
    const Within within = split.isEmpty() ? nullptr
                                          : std::make_shared<const std::vector<DocumentIndex>>(
                                                store::findDocuments(db, dataset, {}, split, progress));
    constexpr DocumentIndex end = std::numeric_limits<DocumentIndex>::max();
    // A second connection sees neither a temporary file nor an open transaction's view of this one.
    if (count < 2 * pageSize || db.path().isEmpty() || db.inTransaction() || db.fileState() != FileState::InUse)
        return computePart(db, reference, prediction, {0, end}, within, progress);

    const DocumentIndex middle = (count / pageSize + 1) / 2 * pageSize;
    const auto second = store::openProject(db.path());
    std::array<Scoreboard, 2> halves;
    ThreadBudget(1).forEach(2, [&](int half) {
        halves.at(half) = half == 0 ? computePart(db, reference, prediction, {0, middle}, within, progress)
                                    : computePart(*second, reference, prediction, {middle, end}, within, progress);
    });
    halves[0].append(halves[1]);
    return std::move(halves[0]);
}

Scoreboard Scoreboard::computePart(Database& db, LayerId reference, const Layer& prediction, Range documents,
                                   const Within& within, Progress& progress)
{
    const Transaction snapshot(db, Transaction::Read);
    Scoreboard board;
    board.m_reference = store::layer(db, reference);
    board.m_prediction = prediction;
    board.m_within = within;
    board.m_sameModel = SameModelCounter(db, prediction);
    const Dataset dataset = store::dataset(db, board.m_reference.dataset);
    board.m_ontology = dataset.ontology;
    documents.end = std::min(documents.end, dataset.documentCount);
    board.makeRoom(documents.end);

    store::LayerCursor references(db, reference, LayerVersion::Current, documents.start);
    store::LayerCursor originals(db, reference, LayerVersion::Original, documents.start);
    store::LayerCursor predictions(db, prediction.id, LayerVersion::Current, documents.start);
    for (DocumentIndex i = documents.start; i < documents.end; ++i) {
        if (i % 4096 == 0)
            progress.report(i - documents.start, documents.length());
        if (board.isWithin(i))
            board.put(i, references.take(i).value_or(Annotation()), predictions.take(i).value_or(Annotation()),
                      originals.take(i));
    }
    return board;
}

bool Scoreboard::isWithin(DocumentIndex document) const
{
    return !m_within || std::ranges::binary_search(*m_within, document);
}

void Scoreboard::append(const Scoreboard& later)
{
    m_details += later.m_details.mid(m_scopes.size() / pageSize);
    m_importedScopes += later.m_importedScopes.mid(m_scopes.size());
    m_scopes += later.m_scopes.mid(m_scopes.size());
    m_editedCount += later.m_editedCount;
    m_score.add(later.m_score);
    m_withoutEdits.add(later.m_withoutEdits);
    m_asImported.insert(later.m_asImported);
    m_hasConfidences = m_hasConfidences || later.m_hasConfidences;
}

void Scoreboard::makeRoom(int documents)
{
    if (documents <= m_scopes.size())
        return;
    m_scopes.resize(documents, Scope::Absent);
    m_importedScopes.resize(documents, std::nullopt);
    m_details.resize((documents + pageSize - 1) / pageSize);
}

void Scoreboard::refresh(Database& db, DocumentIndex index, const Change* change)
{
    if (!isWithin(index))
        return;
    if (change && m_recent.index == index && canRescoreAround(*change))
        return rescoreAround(db, *change);

    Annotation reference = store::annotation(db, m_reference.id, index);
    // An excluded document can be edited, and still counts for nothing.
    if (store::absenceOf(db, m_reference.dataset, index) != Absence::None)
        return;
    Annotation prediction = store::annotation(db, m_prediction.id, index);
    const auto imported = store::original(db, m_reference.id, index);

    const DocumentScore old = document(index);
    m_score.add(old, -1);
    forgetImported(index, old);
    makeRoom(index + 1);
    m_details[index / pageSize].remove(index);
    put(index, reference, prediction, imported);
    prediction.spans = predictedSpans(prediction, 0, m_prediction.minConfidence);
    m_recent = {index, std::make_shared<Annotation>(std::move(reference)),
                std::make_shared<Annotation>(std::move(prediction))};
}

DocumentScore Scoreboard::scoreOf(const Annotation& reference, const Annotation& prediction)
{
    DocumentScore score = scoreDocument(reference, prediction, m_prediction.mergeGap, m_ontology);
    if (isScored(score.scope))
        score.fromSameModel = m_sameModel.count(reference.spans);
    return score;
}

bool Scoreboard::canRescoreAround(const Change& change) const
{
    if (m_reference.id == m_prediction.id || change.before != change.after || m_prediction.mergeGap != 0 ||
        !isScored(m_scopes[m_recent.index]))
        return false;
    if (change.layer == m_reference.id)
        return fits(change, *m_recent.reference);
    // A failed reply's spans are not scored, nor are those under the least confidence.
    const bool allSpansCount = m_prediction.minConfidence == 0 && change.after != State::Failed;
    return change.layer == m_prediction.id && allSpansCount && fits(change, *m_recent.prediction);
}

void Scoreboard::rescoreAround(Database& db, const Change& change)
{
    const DocumentIndex index = m_recent.index;
    const bool inPrediction = change.layer == m_prediction.id;
    std::shared_ptr<Annotation>& side = inPrediction ? m_recent.prediction : m_recent.reference;
    if (side.use_count() > 1)
        side = std::make_shared<Annotation>(*side);
    applyChange(*side, change);

    const DocumentScore old = document(index);
    DocumentScore score = old;
    updateScore(score, m_recent.reference->spans, m_recent.prediction->spans, change);
    m_score.add(old, -1);
    m_score.add(m_details[index / pageSize][index] = score);

    DocumentScore imported = isEdited(index) ? asImported(index) : old;
    if (inPrediction) {
        m_hasConfidences = m_hasConfidences || anyHasConfidence(change.added);
        if (const auto original = store::original(db, m_reference.id, index); original && isScored(imported.scope))
            updateScore(imported, original->spans, m_recent.prediction->spans, change);
    }
    forgetImported(index, old);
    if (store::isEdited(db, m_reference.id, index))
        noteImported(index, imported, score);
}

void Scoreboard::updateScore(DocumentScore& score, const SpanList& reference, const SpanList& prediction,
                             const Change& change)
{
    const Range stretch = stretchAround(united(change.removed, change.added), {&reference, &prediction});
    Annotation referenceThere{State::Finished, startingIn(reference, stretch)};
    Annotation predictionThere{State::Finished, startingIn(prediction, stretch)};
    const DocumentScore now = scoreOf(referenceThere, predictionThere);
    SpanList& changed = change.layer == m_prediction.id ? predictionThere.spans : referenceThere.spans;
    changed = united(without(changed, change.added), change.removed);
    score.add(scoreOf(referenceThere, predictionThere), -1);
    score.add(now, 1);
}

DocumentScore Scoreboard::document(DocumentIndex document) const
{
    DocumentScore score = m_details.value(document / pageSize).value(document);
    score.scope = m_scopes.value(document, Scope::Absent);
    return score;
}

void Scoreboard::put(DocumentIndex document, const Annotation& reference, Annotation prediction,
                     const std::optional<Annotation>& imported)
{
    m_hasConfidences = m_hasConfidences || anyHasConfidence(prediction.spans);
    if (m_prediction.minConfidence > 0)
        prediction.spans = predictedSpans(prediction, 0, m_prediction.minConfidence);
    const DocumentScore score = scoreOf(reference, prediction);
    m_scopes[document] = score.scope;
    if (!score.isBlank())
        m_details[document / pageSize].insert(document, score);
    m_score.add(score);
    if (imported)
        noteImported(document, scoreOf(*imported, prediction), score);
}

DocumentScore Scoreboard::asImported(DocumentIndex document) const
{
    return m_asImported.value(document, {.scope = m_importedScopes.at(document).value_or(Scope::Absent)});
}

void Scoreboard::noteImported(DocumentIndex document, const DocumentScore& imported, const DocumentScore& current)
{
    ++m_editedCount;
    m_importedScopes[document] = imported.scope;
    if (isScored(imported.scope))
        m_asImported.insert(document, imported);
    m_withoutEdits.add(imported);
    m_withoutEdits.add(current, -1);
}

void Scoreboard::forgetImported(DocumentIndex document, const DocumentScore& current)
{
    if (!isEdited(document))
        return;
    m_withoutEdits.add(asImported(document), -1);
    --m_editedCount;
    m_importedScopes[document].reset();
    m_asImported.remove(document);
    m_withoutEdits.add(current);
}

Score Scoreboard::scoreAsImported() const
{
    Score score = m_score;
    score.add(m_withoutEdits);
    return score;
}

} // namespace spanbench
