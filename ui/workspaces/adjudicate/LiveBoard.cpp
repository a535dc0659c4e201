#include "ui/workspaces/adjudicate/LiveBoard.h"

#include "core/project/Judging.h"
#include "ui/foundation/Dispatch.h"
#include "ui/session/Session.h"

#include <algorithm>

namespace spanbench::ui {

LiveBoard::LiveBoard(Session& session, QObject* parent)
    : QObject(parent), m_session(session), m_feed(new RulingFeed(session, this))
{

    m_soon.setSingleShot(true);
    m_soon.setInterval(200);
    on(&m_soon, &QTimer::timeout, this, &LiveBoard::catchUp);
    session.whenChanged(this, [this](const Changes& changes) {
        followAnnotators(changes);
        if (const auto reviewed = changes.reviews.find(m_round.id); reviewed != changes.reviews.end())
            followJudge(*reviewed);
    });
    session.whenCatalogChanges(this, Session::Labels | Session::Layers | Session::Rounds,
                               [this] { showRound(m_round.id); });
    showRound(0);
}

std::shared_ptr<const DocumentReview> LiveBoard::reviewOf(DocumentIndex document) const
{
    if (m_lastReview && m_lastReview->document.index == document)
        reloadDecisions(m_session.project(), m_round, *m_lastReview);
    else
        m_lastReview = std::make_shared<DocumentReview>(loadReview(m_session.project(), m_round, document));
    return m_lastReview;
}

void LiveBoard::followAnnotators(const Changes& changes)
{
    for (const Member& member : std::as_const(m_round.members)) {
        if (changes.touches(member.layer))
            m_lastReview.reset();
        if (changes.rewrittenLayers.contains(member.layer))
            return invalidate();
        for (const DocumentIndex document : changes.documents.value(member.layer))
            m_behind << document;
    }
    if (changes.touchesAnySpans() && !m_behind.isEmpty() && !m_soon.isActive())
        m_soon.start();
}

void LiveBoard::showRound(RoundId id)
{
    const QList<Round>& rounds = m_session.rounds();
    m_lastReview.reset();
    const auto found = std::ranges::find(rounds, id, &Round::id);
    m_round = found != rounds.end() ? *found : rounds.value(rounds.size() - 1);
    // The board knows its members by their places.
    if (!isReady() || m_board.round().size() != m_round.size()) {
        m_board = {};
        m_feed->start({}, nullptr, {});
        emit replaced();
    }
    invalidate();
}

void LiveBoard::setWatched(bool watched)
{
    m_watched = watched;
    if (!m_stale)
        catchUp();
    else if (!watched || !m_job.isRunning())
        invalidate();
}

void LiveBoard::invalidate()
{
    m_stale = true;
    m_lastReview.reset();
    m_job.abandon();
    m_behind.clear();
    if (!m_watched || m_round.id == 0)
        return;
    const auto work = [id = m_round.id](const Project& project, Progress& progress) {
        return openDocket(project, id, progress);
    };
    m_job.start(m_session.inBackground(work), [this](Docket docket) {
        m_board = std::move(docket.board);
        m_feed->start(m_board.round(), std::move(docket.learner), std::move(docket.suggestions));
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
    m_feed->learnFrom(m_behind);
    for (const DocumentIndex document : std::exchange(m_behind, {}))
        m_board.refresh(loadReview(m_session.project(), m_round, document));
    emit replaced();
}

void LiveBoard::followJudge(const std::vector<DocumentIndex>& documents)
{
    constexpr size_t mostOneByOne = 500;

    if (documents.size() > mostOneByOne)
        invalidate();
    else if (m_stale)
        m_behind.unite({documents.begin(), documents.end()});
    if (!isReady() || documents.size() > mostOneByOne)
        return;
    for (const DocumentIndex document : documents) {
        if (!m_lastReview || m_lastReview->document.index != document) {
            m_board.refresh(loadReview(m_session.project(), m_round, document));
        } else if (m_behind.contains(document)) {
            m_board.refresh(*reviewOf(document));
        } else {
            const Decisions before = m_lastReview->decisions;
            m_board.refreshRulings(*reviewOf(document), before);
        }
    }
    m_feed->learnFrom({documents.begin(), documents.end()});
    emit refreshed();
}

} // namespace spanbench::ui
