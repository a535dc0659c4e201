#include "ui/workspaces/adjudicate/RulingFeed.h"

#include "ui/session/Session.h"

namespace spanbench::ui {

void RulingFeed::start(const Round& round, std::shared_ptr<RulingLearner> learner, RulingSuggestions suggestions)
{
    m_job.abandon();
    m_round = round;
    m_learner = std::move(learner);
    m_suggestions = std::move(suggestions);
    m_unlearned.clear();
}

void RulingFeed::learnFrom(const QSet<DocumentIndex>& documents)
{
    m_unlearned += documents;
    if (!m_learner || m_job.isRunning() || m_unlearned.isEmpty())
        return;
    const auto work = [learner = m_learner, round = m_round,
                       changed = std::exchange(m_unlearned, {})](const Project& project, Progress& progress) {
        return learnRulings(project, *learner, round, changed, progress);
    };
    m_job.start(m_session.inBackground(work), [this](RulingSuggestions suggestions) {
        m_suggestions = std::move(suggestions);
        learnFrom({});
        emit changed();
    });
}

} // namespace spanbench::ui
