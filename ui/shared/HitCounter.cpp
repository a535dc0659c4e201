#include "ui/shared/HitCounter.h"

#include "core/project/Analysing.h"
#include "ui/foundation/Dispatch.h"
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
    m_soon.setSingleShot(true);
    m_soon.setInterval(300);
    on(&m_soon, &QTimer::timeout, this, &HitCounter::recount);
    session.whenChanged(this, [this](const Changes& changes) {
        if (std::ranges::any_of(m_layers, [&](LayerId layer) { return changes.touches(layer); }))
            m_soon.start();
    });
}

void HitCounter::count(const DocumentFilter& search, const QList<LayerId>& layers,
                       const std::vector<DocumentIndex>& documents)
{
    m_job.abandon();
    setVisible(search.hasHits());
    m_layers.clear();
    if (!search.hasHits())
        return;
    m_search = search;
    m_layers = layers;
    m_documents = std::make_shared<const std::vector<DocumentIndex>>(documents);
    setText(tr("Counting…"));
    recount();
}

void HitCounter::recount()
{
    m_soon.stop();
    // A layer may have gone since, or another dataset have come into view.
    const auto isGone = [this](LayerId layer) { return m_session.layer(layer).id != layer; };
    if (m_layers.isEmpty() || std::ranges::any_of(m_layers, isGone))
        return;
    const auto work = [search = m_search, layers = m_layers, documents = m_documents,
                       dataset = m_session.dataset().id](const Project& project, Progress& progress) {
        return countHits(project, dataset, layers, search, *documents, progress);
    };
    m_job.start(
        m_session.inBackground(work), [this](qint64 hits) { setText(spanbench::tr("%Ln hit(s)", nullptr, hits)); },
        [this](const Error& error) { showFault(error.message()); });
}

void HitCounter::showFault(const QString& message)
{
    m_job.abandon();
    m_layers.clear();
    setText(message);
    show();
}

} // namespace spanbench::ui
