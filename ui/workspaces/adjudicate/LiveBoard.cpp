#include "ui/workspaces/adjudicate/LiveBoard.h"

#include "ui/session/Session.h"

#include <algorithm>

namespace spanbench::ui {

LiveBoard::LiveBoard(Session& session, QObject* parent) : QObject(parent), m_session(session)
{
    const auto isMember = [this](LayerId layer) {
        return std::ranges::count(m_round.members, layer, &Member::layer) > 0;
    };
    m_soon.setSingleShot(true);
    m_soon.setInterval(200);
    connect(&m_soon, &QTimer::timeout, this, &LiveBoard::catchUp);
    connect(&session, &Session::documentChanged, this, [=, this](LayerId layer, DocumentIndex document) {
        if (!isMember(layer))
            return;
        m_behind << document;
        if (!m_soon.isActive())
            m_soon.start();
    });
    connect(&session, &Session::layerRewritten, this, [=, this](LayerId layer) {
        if (isMember(layer))
            invalidate();
    });
    connect(&session, &Session::reviewed, this, &LiveBoard::follow);
    connect(&session, &Session::catalogChanged, this, [this] { showRound(m_round.id); });
    showRound(0);
}

void LiveBoard::showRound(RoundId id)
{
    const QList<Round>& rounds = m_session.rounds();
    const auto found = std::ranges::find(rounds, id, &Round::id);
    m_round = found != rounds.end() ? *found : rounds.value(rounds.size() - 1);
    if (!isReady()) {
        m_board = {};
        emit replaced();
    }
    invalidate();
}

void LiveBoard::setWatched(bool watched)
{
    m_watched = watched;
    if (m_stale)
        invalidate();
    else
        catchUp();
}

void LiveBoard::invalidate()
{
    m_stale = true;
    m_job.abandon();
    m_behind.clear();
    if (!m_watched || m_round.id == 0)
        return;
    const auto work = [id = m_round.id](Database& db, Progress& progress) {
        return ReviewBoard::compute(db, id, progress);
    };
    m_job.start(m_session.withOwnConnection(work), [this](Result<ReviewBoard> board) {
        if (!board)
            return emit m_session.failed(board.error());
        m_board = std::move(*board);
        m_stale = false;
        emit replaced();
        catchUp();
    });
}

void LiveBoard::catchUp()
{
    constexpr qsizetype mostOneByOne = 2000;
    if (!m_watched || m_stale || m_behind.isEmpty())
        return;
    if (m_behind.size() > mostOneByOne)
        return invalidate();
    m_session.guard([this] {
        for (const DocumentIndex document : std::exchange(m_behind, {}))
            m_board.refresh(store::review(m_session.db(), m_round, document));
    });
    emit replaced();
}

void LiveBoard::follow(RoundId round, const std::vector<DocumentIndex>& documents)
{
    constexpr size_t mostOneByOne = 500;
    if (round != m_round.id)
        return;
    if (documents.size() > mostOneByOne)
        invalidate();
    else if (m_stale)
        m_behind.unite({documents.begin(), documents.end()});
    if (!isReady() || documents.size() > mostOneByOne)
        return;
    m_session.guard([&] {
        for (const DocumentIndex document : documents)
            m_board.refresh(store::review(m_session.db(), m_round, document));
    });
    emit refreshed();
}

} // namespace spanbench::ui
