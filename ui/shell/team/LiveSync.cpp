#include "ui/shell/team/LiveSync.h"

#include "core/project/Syncing.h"
#include "ui/foundation/Actions.h"
#include "ui/foundation/Dispatch.h"
#include "ui/foundation/Preferences.h"
#include "ui/session/Session.h"
#include "ui/shell/team/ServerDialog.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Dialogs.h"

namespace spanbench::ui {

LiveSync::LiveSync(QWidget* window, const ProjectContext& context, Banner& banner)
    : QObject(window), m_session(context.session), m_actions(context.actions), m_preferences(context.preferences),
      m_banner(banner)
{
    m_actions.handle("team.server", this, [this, window] {
        auto* dialog = new ServerDialog(window, m_session, m_preferences);
        on(dialog, &ServerDialog::linkChanging, this, [this] { m_loop.abandonAndWait(); });
        on(dialog, &ServerDialog::linkChanged, this, &LiveSync::start);
        openDialog(dialog, tr("Team server"));
    });
    dispatch(this, [this] { start(); });
}

LiveSync::~LiveSync()
{
    m_loop.abandonAndWait();
}

void LiveSync::start()
{
    m_loop.abandonAndWait();
    const std::optional<QString> link = linkedServer(m_session.project());
    const auto connection = link ? m_preferences.knownServer(*link) : std::nullopt;
    if (!connection) {
        // A project may have come from anyone, and libpq would offer the user's password to the server that it names.
        return setStatus(link ? tr("Not connected: confirm the team server") : QString());
    }
    setStatus(SyncState().text());
    const ProjectSyncListener listener = [this](const SyncState& state, const SyncNews& news, const Changes& changes) {
        post(this, [=, this] { follow(state, news, changes); });
    };
    const auto work = [listener, connection = *connection](Project& project, Progress& progress) {
        syncContinuously(project, connection, listener, progress);
    };
    m_loop.start(m_session.inBackground(work), [] {});
}

void LiveSync::setStatus(const QString& status)
{
    emit statusChanged(m_status = status);
}

void LiveSync::follow(const SyncState& state, const SyncNews& news, const Changes& changes)
{
    if (m_loop.isRunning())
        setStatus(state.text());
    m_session.announce(changes);
    if (!news.problems.isEmpty())
        m_banner.fail(tr("Left out of the sync as damaged: %1").arg(news.problems.mid(0, 3).join(u' ')));
    else if (news.serverRestored)
        m_banner.inform(tr("The server had lost work, as after a restore from a backup. Everything was sent again."));
    else if (news.diverged > 0)
        m_banner.inform(tr("A document was edited on two machines. Both versions are kept."), tr("Show the versions"),
                        [action = m_actions["team.versions"]] { action->trigger(); });
}

} // namespace spanbench::ui
