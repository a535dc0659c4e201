#include "ui/workspaces/adjudicate/OpinionSource.h"

#include "ui/foundation/Dispatch.h"
#include "ui/session/Session.h"
#include "ui/workspaces/adjudicate/LiveBoard.h"

namespace spanbench::ui {

OpinionSource::OpinionSource(Session& session, const LiveBoard& board, QObject* parent)
    : QObject(parent), m_session(session), m_board(board)
{
    on(&board, &LiveBoard::replaced, this, [this] {
        if (m_source == learner && m_board.isReady() && m_round != m_board.round().id)
            choose(learner);
    });
}

void OpinionSource::choose(LayerId source)
{
    m_source = source;
    m_round = m_board.round().id;
    m_job.abandon();
    m_learned.clear();
    if (source == learner) {
        const auto work = [round = m_board.round(), suggestions = m_board.feed().suggestions()](const Project& project,
                                                                                                Progress& progress) {
            return learnersOpinions(project, round, suggestions, progress);
        };
        m_job.start(m_session.inBackground(work), [this](QHash<DocumentIndex, SpanList> learned) {
            m_learned = std::move(learned);
            emit changed();
        });
    }
    emit changed();
}

QString OpinionSource::name() const
{
    return m_source == learner ? tr("the learner") : m_session.layer(m_source).name;
}

std::optional<SpanList> OpinionSource::spansIn(DocumentIndex document) const
{
    if (m_source == learner)
        return m_round == m_board.round().id && m_learned.contains(document) ? std::optional(m_learned[document])
                                                                             : std::nullopt;
    const Layer layer = m_session.layer(m_source);
    const Annotation annotation = m_session.project().annotation(layer.id, document);
    return annotation.state == State::Finished ? std::optional(predictedSpans(annotation, layer)) : std::nullopt;
}

QString OpinionSource::excuse() const
{
    if (m_source != learner || !m_learned.isEmpty())
        return {};
    return m_job.isRunning() ? tr("The learner is reading the round…")
                             : tr("The round has too few spans for the learner.");
}

} // namespace spanbench::ui
