#include "ui/workspaces/compare/LiveScore.h"

#include "ui/session/Session.h"

namespace spanbench::ui {

LiveScore::LiveScore(Session& session, QObject* parent) : QObject(parent), m_session(session)
{
    connect(&session, &Session::documentChanged, this, &LiveScore::follow);
    connect(&session, &Session::layerRewritten, this, [this](LayerId layer) {
        if (layer == m_reference.id || layer == m_prediction.id)
            recompute();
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

void LiveScore::recompute(bool keepMeanwhile)
{
    if (!keepMeanwhile)
        m_board = {};
    m_changedMeanwhile.clear();
    const auto work = [reference = m_reference.id, prediction = m_prediction.id](Database& db, Progress& progress) {
        return reference == 0 ? Scoreboard() : Scoreboard::compute(db, reference, prediction, progress);
    };
    m_job.start(m_session.withOwnConnection(work), [this](Result<Scoreboard> board) {
        m_session.guard([&] {
            if (!board)
                throw Error(Error::BadInput, board.error());
            m_board = std::move(*board);
            for (const DocumentIndex document : std::as_const(m_changedMeanwhile))
                m_board.refresh(m_session.db(), document);
        });
        emit replaced();
    });
    emit replaced();
}

void LiveScore::follow(LayerId layer, DocumentIndex document)
{
    if (layer != m_reference.id && layer != m_prediction.id)
        return;
    if (!isReady())
        m_changedMeanwhile.insert(document);
    else if (m_session.guard([&] { m_board.refresh(m_session.db(), document, layer); }))
        emit rescored(layer, document);
}

} // namespace spanbench::ui
