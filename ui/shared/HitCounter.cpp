#include "ui/shared/HitCounter.h"

#include "core/project/Analysing.h"
#include "ui/session/Session.h"
#include "ui/widgets/Styling.h"

namespace spanbench::ui {

HitCounter::HitCounter(Session& session) : m_session(session)
{
    named(this, "hitCount");
    setRole(this, "muted");
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    hide();
}

void HitCounter::count(const DocumentFilter& search, const QList<LayerId>& layers,
                       const std::vector<DocumentIndex>& documents)
{
    m_job.abandon();
    setVisible(search.hasHits());
    if (!search.hasHits())
        return;
    setText(tr("Counting…"));
    const auto work = [=, dataset = m_session.dataset().id](const Project& project, Progress& progress) {
        return countHits(project, dataset, layers, search, documents, progress);
    };
    m_job.start(
        m_session.inBackground(work), [this](qint64 hits) { setText(spanbench::tr("%Ln hit(s)", nullptr, hits)); },
        [this](const Error& error) { showFault(error.message()); });
}

void HitCounter::showFault(const QString& message)
{
    m_job.abandon();
    setText(message);
    show();
}

} // namespace spanbench::ui
