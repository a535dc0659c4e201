#include "ui/shell/team/LiveSync.h"

#include "ui/foundation/Actions.h"
#include "ui/foundation/Preferences.h"
#include "ui/session/Session.h"
#include "ui/shell/team/ServerDialog.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Dialogs.h"

namespace spanbench::ui {

LiveSync::LiveSync(QWidget* window, Session& session, Actions& actions, Preferences& preferences, Banner& banner)
    : QObject(window), m_session(session), m_actions(actions), m_preferences(preferences), m_banner(banner)
{
    actions.handle("team.server", this, [this, window] {
        auto* dialog = new ServerDialog(window, m_session, m_preferences);
        connect(dialog, &ServerDialog::linkChanging, this, [this] { m_loop.reset(); });
        connect(dialog, &ServerDialog::linkChanged, this, &LiveSync::start);
        openDialog(dialog, tr("Team server"));
    });
    start();
}

void LiveSync::start()
{
    m_loop.reset();
    std::optional<ServerLink> link;
    m_session.guard([&] { link = store::link(m_session.db()); });
    const auto connection = link ? m_preferences.knownServer(link->connection) : std::nullopt;
    if (!connection) {
        // A project may have come from anyone, and libpq would offer the user's password to the server that it names.
        return setStatus(link ? tr("Not connected: confirm the team server") : QString());
    }
    setStatus(SyncState().text());
    m_loop =
        std::make_unique<SyncLoop>(m_session.path(), *connection, [this](const SyncState& state, const SyncNews& news) {
            QMetaObject::invokeMethod(this, [=, this] { follow(state, news); });
        });
}

void LiveSync::setStatus(const QString& status)
{
    emit statusChanged(m_status = status);
}

void LiveSync::follow(const SyncState& state, const SyncNews& news)
{
    constexpr size_t mostOneByOne = 500;
    if (m_loop)
        setStatus(state.text());
    if (news.catalog)
        m_session.reload();
    for (const Layer& layer : m_session.layers()) {
        const std::vector<DocumentIndex> documents = news.work.value(layer.id);
        if (documents.size() > mostOneByOne || news.catalog || (news.verdicts && layer.inRound)) {
            emit m_session.layerRewritten(layer.id);
            continue;
        }
        for (const DocumentIndex document : documents)
            m_session.announce(layer.id, document);
    }
    for (auto round = news.reviews.begin(); round != news.reviews.end(); ++round) {
        if (!round->empty())
            emit m_session.reviewed(round.key(), *round);
    }
    if (!news.problems.isEmpty())
        m_banner.fail(tr("Left out of the sync as damaged: %1").arg(news.problems.mid(0, 3).join(u' ')));
    else if (news.diverged > 0)
        m_banner.inform(tr("A document was edited on two machines. Both versions are kept."), tr("Show the versions"),
                        [action = m_actions["team.versions"]] { action->trigger(); });
}

} // namespace spanbench::ui
