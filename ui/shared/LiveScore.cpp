#include "ui/shared/LiveScore.h"

#include "core/project/Analysing.h"
#include "ui/foundation/Dispatch.h"
#include "ui/session/Session.h"

namespace spanbench::ui {

LiveScore::LiveScore(Session& session, QObject* parent) : QObject(parent), m_session(session)
{
    session.whenChanged(this, [this](const Changes& changes) { follow(changes); });
    session.whenCatalogChanges(this, Session::Splits, [this] {
        if (!m_split.isEmpty())
            recompute(true);
    });
}

void LiveScore::compare(const Layer& reference, const Layer& prediction)
{
    const bool same = reference.id == m_reference.id && prediction.id == m_prediction.id &&
                      prediction.mergeGap == m_prediction.mergeGap &&
                      m_documentCount == m_session.dataset().documentCount;
    const bool sameThreshold = prediction.minConfidence == m_prediction.minConfidence;
    m_reference = reference;
    m_prediction = prediction;
    m_documentCount = m_session.dataset().documentCount;
    if (!same || !sameThreshold)
        recompute(same);
}

void LiveScore::setSplit(const QString& split)
{
    if (std::exchange(m_split, split) != split)
        recompute();
}

void LiveScore::recompute(bool keepMeanwhile)
{
    if (!keepMeanwhile)
        m_board = {};
    m_changedMeanwhile.clear();
    const auto work = [reference = m_reference.id, prediction = m_prediction.id,
                       split = m_split](const Project& project, Progress& progress) {
        return reference == 0 ? Scoreboard() : computeScoreboard(project, reference, prediction, progress, split);
    };
    const auto adopt = [this](Scoreboard board) {
        m_board = std::move(board);
        for (const DocumentIndex document : std::as_const(m_changedMeanwhile))
            rescore(m_board, m_session.project(), document);
        emit replaced();
    };
    m_job.start(m_session.inBackground(work), adopt, [this](const Error& error) {
        // The documents can still be read, without their scores.
        emit replaced();
        reportError(this, error);
    });
    emit replaced();
}

void LiveScore::follow(const Changes& changes)
{
    if (changes.rewrittenLayers.contains(m_reference.id) || changes.rewrittenLayers.contains(m_prediction.id))
        return recompute();
    for (auto changed = changes.documents.begin(); changed != changes.documents.end(); ++changed) {
        const LayerId layer = changed.key();
        if (layer != m_reference.id && layer != m_prediction.id)
            continue;
        for (const DocumentIndex document : *changed) {
            if (isReady()) {
                // If both layers changed, scoring anew for the first already counts the second's change.
                const bool oneLayer = changes.documents.size() == 1;
                rescore(m_board, m_session.project(), document,
                        oneLayer ? changes.onlyChangeIn(layer, document) : nullptr);
            } else {
                m_changedMeanwhile.insert(document);
            }
        }
        // Once for all of them, since finishing a page changes many.
        if (isReady())
            emit rescored(layer, *changed);
    }
}

} // namespace spanbench::ui
