#include "core/scoring/Scoreboard.h"

#include "core/store/Annotations.h"
#include "core/store/Catalog.h"

#include <algorithm>

namespace spanbench {

Scoreboard Scoreboard::compute(Database& db, LayerId reference, LayerId prediction, Progress& progress)
{
    const Transaction snapshot(db, Transaction::Read);
    Scoreboard board;
    board.m_reference = store::layer(db, reference);
    if (prediction != 0)
        board.m_prediction = store::layer(db, prediction);
    const Dataset dataset = store::dataset(db, board.m_reference.dataset);
    board.m_ontology = dataset.ontology;
    board.m_scopes.resize(dataset.documentCount, Scope::Absent);

    store::LayerCursor references(db, reference);
    store::LayerCursor originals(db, reference, store::Version::Original);
    store::LayerCursor predictions(db, prediction);
    for (DocumentIndex i = 0; i < dataset.documentCount; ++i) {
        if (i % 4096 == 0)
            progress.report(i, dataset.documentCount);
        board.put(i, references.take(i).value_or(Annotation()), predictions.take(i).value_or(Annotation()),
                  originals.take(i));
    }
    return board;
}

void Scoreboard::refresh(Database& db, DocumentIndex index, LayerId changed)
{
    Annotation reference = store::annotation(db, m_reference.id, index);
    if (changed == m_reference.id && changed != m_prediction.id && m_recent && m_recent->index == index &&
        m_recent->reference.state == reference.state && isScored(m_scopes[index]) && m_prediction.mergeGap == 0)
        return rescoreAround(std::move(reference), store::isEdited(db, changed, index));
    Annotation prediction = store::annotation(db, m_prediction.id, index);
    const auto imported = store::original(db, m_reference.id, index);

    const DocumentScore old = document(index);
    m_score.add(old, -1);
    m_scoreAsImported.add(m_asImported.value(index, old), -1);
    m_details.remove(index);
    m_asImported.remove(index);
    if (index >= m_scopes.size())
        m_scopes.resize(index + 1, Scope::Absent);
    put(index, reference, prediction, imported);
    prediction.spans = predictedSpans(prediction, 0, m_prediction.minConfidence);
    m_recent = std::make_shared<const Recent>(
        Recent{index, std::move(reference), std::make_shared<const Annotation>(std::move(prediction))});
}

void Scoreboard::rescoreAround(Annotation reference, bool edited)
{
    const DocumentIndex index = m_recent->index;
    const Range stretch = stretchOfChange(m_recent->reference.spans, reference.spans, m_recent->prediction->spans);
    const auto scoreOf = [&](const SpanList& spans) {
        return scoreDocument({State::Finished, startingIn(spans, stretch)},
                             {State::Finished, startingIn(m_recent->prediction->spans, stretch)}, 0, m_ontology);
    };
    const DocumentScore old = document(index);
    DocumentScore score = old;
    score.add(scoreOf(m_recent->reference.spans), -1);
    score.add(scoreOf(reference.spans), 1);
    m_score.add(old, -1);
    m_score.add(m_details[index] = score);
    m_scoreAsImported.add(m_asImported.value(index, old), -1);
    if (!edited)
        m_asImported.remove(index);
    else if (!m_asImported.contains(index))
        m_asImported.insert(index, old);
    m_scoreAsImported.add(m_asImported.value(index, score));
    m_recent = std::make_shared<const Recent>(Recent{index, std::move(reference), m_recent->prediction});
}

DocumentScore Scoreboard::document(DocumentIndex document) const
{
    DocumentScore score = m_details.value(document);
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
    const DocumentScore score = scoreDocument(reference, prediction, m_prediction.mergeGap, m_ontology);
    m_scopes[document] = score.scope;
    if (!score.isBlank())
        m_details.insert(document, score);
    m_score.add(score);
    if (imported)
        m_scoreAsImported.add(
            *m_asImported.insert(document, scoreDocument(*imported, prediction, m_prediction.mergeGap, m_ontology)));
    else
        m_scoreAsImported.add(score);
}

} // namespace spanbench
