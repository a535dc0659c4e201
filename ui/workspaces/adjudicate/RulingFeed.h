#pragma once

#include "core/project/LearnedRulings.h"
#include "ui/foundation/Job.h"

#include <QObject>

namespace spanbench::ui {

class Session;

/// Keeps a round's suggested rulings up to date. All learning is done in a job.
class RulingFeed : public QObject {
    Q_OBJECT
public:
    RulingFeed(Session& session, QObject* parent) : QObject(parent), m_session(session) {}

    /// Without a learner, it has no suggestions.
    void start(const Round& round, std::shared_ptr<RulingLearner> learner, RulingSuggestions suggestions);
    /// After a ruling or an annotator's change there.
    void learnFrom(const QSet<DocumentIndex>& documents);

    /// They may lack the latest rulings.
    const RulingSuggestions& suggestions() const { return m_suggestions; }
    bool isIdle() const { return !m_job.isRunning(); }

signals:
    void changed();

private:
    Session& m_session;
    Round m_round;
    /// Only the one running job uses it.
    std::shared_ptr<RulingLearner> m_learner;
    RulingSuggestions m_suggestions;
    QSet<DocumentIndex> m_unlearned;
    Job m_job{this};
};

} // namespace spanbench::ui
