#pragma once

#include "core/analysis/Scoreboard.h"
#include "core/project/Changes.h"
#include "ui/foundation/Job.h"

#include <QObject>
#include <QSet>

namespace spanbench::ui {

class Session;

/// The score of two layers: computed once off the GUI thread, then a document at a time as they change.
class LiveScore : public QObject {
    Q_OBJECT
public:
    LiveScore(Session& session, QObject* parent);

    /// Does nothing if the score of just these is known or under way. A prediction with id 0 is none.
    void compare(const Layer& reference, const Layer& prediction);
    /// Only that split counts; empty: all.
    void setSplit(const QString& split);
    const QString& split() const { return m_split; }
    void recompute(bool keepMeanwhile = false);

    const Layer& reference() const { return m_reference; }
    const Layer& prediction() const { return m_prediction; }
    bool isReady() const { return !m_job.isRunning(); }
    const Scoreboard& board() const { return m_board; }

signals:
    void replaced();
    void rescored(spanbench::LayerId layer, const std::vector<spanbench::DocumentIndex>& documents);

private:
    void follow(const Changes& changes);

    Session& m_session;
    Layer m_reference;
    Layer m_prediction;
    QString m_split;
    int m_documentCount = 0;
    Scoreboard m_board;
    Job m_job{this};
    QSet<DocumentIndex> m_changedMeanwhile;
};

} // namespace spanbench::ui
