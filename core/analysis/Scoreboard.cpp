#include "core/analysis/Scoreboard.h"

#include "core/base/Parallel.h"
#include "core/store/Annotations.h"
#include "core/store/Catalog.h"
#include "core/store/ProjectFile.h"
#include "core/store/RemovedDocuments.h"

#include <algorithm>

namespace spanbench {

Scoreboard Scoreboard::compute(Database& db, LayerId reference, LayerId prediction, Progress& progress)
{
    return compute(db, reference, prediction == 0 ? Layer() : store::layer(db, prediction), progress);
}

Scoreboard Scoreboard::compute(Database& db, LayerId reference, const Layer& prediction, Progress& progress)
{
    const int count = store::dataset(db, store::layer(db, reference).dataset).documentCount;
    constexpr DocumentIndex end = std::numeric_limits<DocumentIndex>::max();
    // A second connection sees neither a temporary file nor an open transaction's view of this one.
    if (count < 2 * pageSize || db.path().isEmpty() || db.inTransaction() || db.fileState() != FileState::InUse)
        return computePart(db, reference, prediction, {0, end}, progress);

    const DocumentIndex middle = (count / pageSize + 1) / 2 * pageSize;
    const auto second = store::openProject(db.path());
    std::array<Scoreboard, 2> halves;
    ThreadBudget(1).forEach(2, [&](int half) {
        halves.at(half) = half == 0 ? computePart(db, reference, prediction, {0, middle}, progress)
                                    : computePart(*second, reference, prediction, {middle, end}, progress);
    });
    halves[0].append(halves[1]);
    return std::move(halves[0]);
}

Scoreboard Scoreboard::computePart(Database& db, LayerId reference, const Layer& prediction, Range documents,
                                   Progress& progress)
{
    const Transaction snapshot(db, Transaction::Read);
    Scoreboard board;
    board.m_reference = store::layer(db, reference);
    board.m_prediction = prediction;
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
        board.put(i, references.take(i).value_or(Annotation()), predictions.take(i).value_or(Annotation()),
                  originals.take(i));
    }
    return board;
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
    if (change && change->layer == m_reference.id && change->layer != m_prediction.id &&
        change->before == change->after && m_recent && m_recent->index == index && fits(*change, m_recent->reference) &&
        isScored(m_scopes[index]) && m_prediction.mergeGap == 0)
        return rescoreAround(*change, store::isEdited(db, change->layer, index));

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
    m_recent = std::make_shared<Recent>(
        Recent{index, std::move(reference), std::make_shared<const Annotation>(std::move(prediction))});
}

DocumentScore Scoreboard::scoreOf(const Annotation& reference, const Annotation& prediction)
{
    DocumentScore score = scoreDocument(reference, prediction, m_prediction.mergeGap, m_ontology);
    if (isScored(score.scope))
        score.fromSameModel = m_sameModel.count(reference.spans);
    return score;
}

void Scoreboard::rescoreAround(const Change& change, bool edited)
{
    if (m_recent.use_count() > 1)
        m_recent = std::make_shared<Recent>(*m_recent);
    const DocumentIndex index = m_recent->index;
    Annotation& reference = m_recent->reference;
    applyChange(reference, change);
    const Range stretch =
        stretchAround(united(change.removed, change.added), reference.spans, m_recent->prediction->spans);
    Annotation earlier{reference.state, startingIn(reference.spans, stretch)};
    applyChange(earlier, change.inverted());
    const auto scoreOfStretch = [&](const SpanList& spans) {
        return scoreOf({State::Finished, startingIn(spans, stretch)},
                       {State::Finished, startingIn(m_recent->prediction->spans, stretch)});
    };
    const DocumentScore old = document(index);
    DocumentScore score = old;
    score.add(scoreOfStretch(earlier.spans), -1);
    score.add(scoreOfStretch(reference.spans), 1);
    m_score.add(old, -1);
    m_score.add(m_details[index / pageSize][index] = score);
    const DocumentScore imported = isEdited(index) ? asImported(index) : old;
    forgetImported(index, old);
    if (edited)
        noteImported(index, imported, score);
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
    m_hasConfidences = m_hasConfidences || std::ranges::any_of(prediction.spans, [](const Span& span) {
                           return span.confidence.has_value();
                       });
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
