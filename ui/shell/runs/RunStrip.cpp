#include "ui/shell/runs/RunStrip.h"

#include "ui/foundation/Actions.h"
#include "ui/foundation/Dispatch.h"
#include "ui/session/RunController.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/Styling.h"

#include <QProgressBar>

namespace spanbench::ui {

RunStrip::RunStrip(const RunController& runs, const Actions& actions)
    : m_runs(runs), m_text(named(label({}, "muted"), "runProgress")), m_bar(new QProgressBar),
      m_pause(button(actions["run.pause"], "link"))
{
    m_bar->setTextVisible(false);
    m_bar->setFixedWidth(120);
    setLayout(row({m_text, m_bar, m_pause, button(actions["run.cancel"], "link", tr("Cancel"))}, 8, {0, 0, 8, 0}));
    hide();
    on(&runs, &RunController::changed, this, &RunStrip::reload);
    on(&runs, &RunController::ended, this, [this](const Run& run) {
        if (run.ending != RunEnding::Paused || m_runs.latestActive() != 0)
            return;
        m_layer = run.layer.id;
        m_text->setText(tr("Paused at %1 of %2").arg(grouped(m_bar->value()), grouped(m_bar->maximum())));
        m_pause->setText(tr("Resume"));
        show();
    });
}

void RunStrip::forget()
{
    m_layer = 0;
    hide();
}

void RunStrip::reload()
{
    const auto activity = m_runs.activity(m_runs.latestActive());
    if (!activity)
        return forget();
    m_layer = m_runs.latestActive();
    m_bar->setRange(0, activity->total);
    m_bar->setValue(activity->done);
    m_text->setText(activity->pausing           ? tr("Waiting for the replies under way…")
                    : !activity->note.isEmpty() ? excerpt(activity->note, 50)
                    : activity->total == 0      ? tr("Starting…")
                                           : tr("%1 of %2").arg(grouped(activity->done), grouped(activity->total)));
    m_pause->setText(tr("Pause"));
    if (m_runs.waitingCount() > 0)
        m_text->setText(tr("%1 · then %2 more").arg(m_text->text()).arg(m_runs.waitingCount()));
    show();
}

} // namespace spanbench::ui
