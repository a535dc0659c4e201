#include "ui/workspaces/runs/ImprovementPanel.h"

#include "core/project/ModelHosts.h"
#include "core/project/Running.h"
#include "core/runs/RunMethods.h"
#include "ui/foundation/Dispatch.h"
#include "ui/session/RunController.h"
#include "ui/session/Session.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Dialogs.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/Styling.h"
#include "ui/workspaces/runs/PromptDialogs.h"

#include <QPushButton>

namespace spanbench::ui {

ImprovementPanel::ImprovementPanel(const ProjectContext& context)
    : m_context(context), m_status(named(paragraph({}, "muted"), "improvement")),
      m_pause(named(button({}, this,
                           [this] {
                               if (!m_job.isRunning())
                                   return offer(m_stored.value());
                               m_job.pause();
                               m_activity = tr("Waiting for the replies under way…");
                               showState();
                           }),
                    "pauseImproving"))
{
    setLayout(row({{m_status, 1}, m_pause}));
    showState();
}

ImprovementPanel::~ImprovementPanel()
{
    m_job.abandonAndWait();
}

void ImprovementPanel::showStored(const std::optional<Improvement>& improvement)
{
    m_stored = improvement;
    showState();
}

void ImprovementPanel::showState()
{
    setVisible(m_stored || m_job.isRunning());
    QStringList tries;
    for (const Improvement::Try& each : m_stored ? m_stored->done : std::vector<Improvement::Try>())
        tries << tr("Try %1. %2").arg(QString::number(tries.size() + 1), excerpt(each.describe(), 200));
    QStringList lines{m_stored ? m_stored->summary() : QString(), tries.value(tries.size() - 1), m_activity};
    lines.removeAll(QString());
    m_status->setText(lines.join(u'\n'));
    m_status->setToolTip(plainTip(tries.join(u'\n')));
    m_pause->setText(m_job.isRunning() ? tr("Pause") : tr("Resume…"));
    m_pause->setVisible(m_job.isRunning() || (m_stored && !m_stored->isOver()));
}

void ImprovementPanel::offer(const Improvement& improvement)
{
    if (m_job.isRunning())
        throw Error(Error::Refused, tr("A prompt is being improved already. Pause that first."));
    askHowToImprove(window(), m_context, improvement, [this](const Improvement& chosen) { start(chosen); });
}

void ImprovementPanel::askToSend(const Improvement& improvement, const QString& host)
{
    m_context.runs.askToSend(host, [=, this] { start(improvement); });
}

void ImprovementPanel::start(const Improvement& improvement)
{
    for (const ModelSettings& model : {improvement.settings.model, improvement.teacher}) {
        if (const QString host = hostNeedingConsent(m_context.session.project(), {.model = model}); !host.isEmpty())
            return askToSend(improvement, host);
    }
    Keys& keys = m_context.runs.keys();
    keys.find(improvement.settings.model, this, [=, this, &keys](const FoundKey& own) {
        keys.find(improvement.teacher, this,
                  [=, this](const FoundKey& teachers) { launch(improvement, own.key, teachers.key); });
    });
}

void ImprovementPanel::launch(const Improvement& improvement, const QString& key, const QString& teacherKey)
{
    Session& session = m_context.session;
    const ImproverHost host{
        .key = key,
        .teacherKey = teacherKey,
        .say =
            [this](const QString& activity) {
                post(this, [=, this] {
                    m_activity = activity;
                    showState();
                });
            },
        .stepped =
            [this, &session](const Improvement& now) {
                post(this, [&session, changes = changesOfImprovement(now)] { session.announce(changes); });
            }};
    // Only a server knows whether it passes the text on.
    using OutcomeOrHost = std::variant<Written<RunOutcome>, QString>;
    const auto work = [=, dataset = session.dataset().id](Project& project, Progress& progress) -> OutcomeOrHost {
        for (const auto& [model, ownKey] :
             {std::pair(improvement.settings.model, key), {improvement.teacher, teacherKey}}) {
            if (const QString other =
                    model.isLocalFile() ? QString() : listedHostNeedingConsent(project, model, ownKey, progress);
                !other.isEmpty())
                return other;
        }
        Improvement state = improvement;
        return improvePrompt(project, dataset, state, host, progress);
    };
    const auto end = [this](const QString& message) {
        m_activity = message;
        showState();
    };
    m_job.start(
        session.inBackground(work),
        [=, this, &session](OutcomeOrHost result) {
            if (const QString* other = std::get_if<QString>(&result)) {
                end({});
                return askToSend(improvement, *other);
            }
            end(session.announce(std::get<Written<RunOutcome>>(std::move(result))).message);
        },
        [=, this](const Error& error) {
            end({});
            reportError(this, error);
        });
    end(tr("Starting…"));
}

} // namespace spanbench::ui
