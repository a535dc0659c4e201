#pragma once

#include "core/project/Changes.h"
#include "core/review/ReviewBoard.h"
#include "ui/foundation/Job.h"
#include "ui/workspaces/adjudicate/RulingFeed.h"

#include <QObject>
#include <QSet>
#include <QTimer>

namespace spanbench::ui {

class Session;

/// The board of the round on show: computed off the GUI thread when it is looked at, then a document at a time.
class LiveBoard : public QObject {
    Q_OBJECT
public:
    LiveBoard(Session& session, QObject* parent);

    /// Its id is 0 while the dataset has none.
    const Round& round() const { return m_round; }
    /// An unknown id gives the latest round.
    void showRound(RoundId id);
    void setWatched(bool watched);

    bool isReady() const { return m_board.round().id == m_round.id && m_round.id != 0; }
    const ReviewBoard& board() const { return m_board; }
    const RulingFeed& feed() const { return *m_feed; }

    /// As it stands. The last one is kept, since finding a long document's disputes takes several frames.
    std::shared_ptr<const DocumentReview> reviewOf(DocumentIndex document) const;

signals:
    void replaced();
    /// After rulings or comments, which leave the items as they are.
    void refreshed();

private:
    void invalidate();
    void catchUp();
    void followAnnotators(const Changes& changes);
    void followJudge(const std::vector<DocumentIndex>& documents);

    Session& m_session;
    Round m_round;
    ReviewBoard m_board;
    RulingFeed* m_feed;
    /// From the start, since its workspace is built to be shown: the board is computed while the widgets are made.
    bool m_watched = true;
    bool m_stale = true;
    /// Changed since the board read them.
    QSet<DocumentIndex> m_behind;
    mutable std::shared_ptr<DocumentReview> m_lastReview;
    QTimer m_soon;
    Job m_job{this};
};

} // namespace spanbench::ui
