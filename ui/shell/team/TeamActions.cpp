#include "ui/shell/team/TeamActions.h"

#include "core/team/Packets.h"
#include "core/team/ServerLink.h"
#include "ui/foundation/Actions.h"
#include "ui/foundation/Preferences.h"
#include "ui/session/Session.h"
#include "ui/session/Tasks.h"
#include "ui/shell/team/GuidelinesDialog.h"
#include "ui/shell/team/PublishDialog.h"
#include "ui/shell/team/RoundDialog.h"
#include "ui/shell/team/VersionsDialog.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Dialogs.h"
#include "ui/widgets/FileDialogs.h"

#include <QFileInfo>

#include <algorithm>

namespace spanbench::ui {

TeamActions::TeamActions(QWidget* window, Session& session, Actions& actions, Preferences& preferences, Banner& banner,
                         std::function<Round()> roundInView)
    : QObject(window), m_window(window), m_session(session), m_actions(actions), m_preferences(preferences),
      m_banner(banner), m_roundInView(std::move(roundInView))
{
    const auto onRound = [this](const char* id, void (TeamActions::*work)(const Round&)) {
        m_actions.handle(id, this, [this, work] {
            if (const Round round = m_roundInView(); round.id != 0)
                (this->*work)(round);
            else
                m_banner.inform(
                    tr("This dataset has no round yet. Start one with %1.").arg(keyText(m_actions["team.newRound"])));
        });
    };
    actions.handle("team.merge", this, [this] {
        chooseFiles(m_window, m_preferences, tr("Merge packets"), FileKind::Project,
                    [this](const QStringList& paths) { merge(paths); });
    });
    onRound("team.versions", &TeamActions::showVersions);
    if (session.isPacket()) {
        onRound("team.handBack", &TeamActions::handBack);
        return;
    }
    actions.handle("team.newRound", this, [this] { setUpRound(); });
    actions.handle("team.guidelines", this,
                   [this] { openDialog(new GuidelinesDialog(m_window, m_session), tr("Guidelines")); });
    onRound("team.writePackets", &TeamActions::writePacketFiles);
    onRound("team.share", &TeamActions::share);
    onRound("team.publish", &TeamActions::publish);
    onRound("team.removeRound", &TeamActions::removeRound);
}

void TeamActions::setUpRound()
{
    auto* dialog = new RoundDialog(m_window, m_session);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        const auto work = [request = dialog->request()](Database& db, Progress& progress) {
            return createRound(db, request, progress);
        };
        runTask(m_window, m_session, tr("Sharing out the documents…"), work, [this](RoundId round) {
            m_banner.hide();
            m_session.reload();
            emit roundCreated(round);
        });
    });
    openDialog(dialog, tr("New round on “%1”").arg(m_session.dataset().name));
}

void TeamActions::writePacketFiles(const Round& round)
{
    chooseFolder(m_window, m_preferences, tr("Folder for the packets"), [this, id = round.id](const QString& folder) {
        const auto work = [id, folder](Database& db, Progress& progress) {
            return writePackets(db, id, folder, progress);
        };
        runTask(m_window, m_session, tr("Writing the packets…"), work, [this, folder](const QStringList& paths) {
            QStringList names;
            for (const QString& path : paths)
                names << QFileInfo(path).fileName();
            m_banner.inform(
                tr("Send each annotator their own file from %1: %2").arg(folder, excerpt(names.join(u", "_s), 300)));
        });
    });
}

void TeamActions::handBack(const Round& round)
{
    const QString name = tr("%1.%2.returned").arg(round.name, round.members.value(0).name);
    chooseTarget(
        m_window, m_preferences, tr("A copy for the judge"), FileKind::Project, name, [this](const QString& path) {
            runTask(
                m_window, m_session, tr("Writing the copy…"),
                [path](Database& db, Progress&) { store::copyProject(db, path); },
                [this, path](auto) {
                    m_banner.inform(
                        tr("Send %1 to the judge. You can go on working here, and hand back again.").arg(path));
                });
        });
}

void TeamActions::merge(const QStringList& paths)
{
    struct Merged {
        QStringList lines;
        bool failed = false;
        bool diverged = false;
    };
    const auto work = [paths](Database& db, Progress& progress) {
        Merged merged;
        for (const QString& path : paths) {
            const auto report = attempt([&] { return mergePacket(db, path, progress); });
            merged.lines << (report ? report->summary() + u'.' : report.error());
            merged.failed = merged.failed || !report;
            merged.diverged = merged.diverged || (report && report->diverged > 0);
        }
        return merged;
    };
    runTask(m_window, m_session, tr("Merging…"), work, [this](const Merged& merged) {
        m_session.reload();
        for (const Round& round : m_session.rounds())
            announceMembers(round);
        std::function<void()> remedy;
        if (merged.diverged)
            remedy = [action = m_actions["team.versions"]] { action->trigger(); };
        const QString message = merged.lines.join(u'\n');
        if (merged.failed)
            m_banner.fail(message, tr("Show the versions"), remedy);
        else
            m_banner.inform(message, tr("Show the versions"), remedy);
    });
}

void TeamActions::announceMembers(const Round& round)
{
    for (const Member& member : round.members)
        emit m_session.layerRewritten(member.layer);
}

void TeamActions::share(const Round& round)
{
    const auto run = [this, round] {
        const auto work = [id = round.id](Database& db, Progress& progress) { return shareVerdicts(db, id, progress); };
        runTask(m_window, m_session, tr("Collecting the rulings…"), work, [this, round](int count) {
            announceMembers(round);
            if (store::link(m_session.db()))
                return m_banner.inform(tr("The rulings on %1 are shared.").arg(countedDocuments(count)));
            m_banner.inform(tr("The rulings on %1 are shared. They reach the annotators in their next packets.")
                                .arg(countedDocuments(count)),
                            tr("Write packets…"), [action = m_actions["team.writePackets"]] { action->trigger(); });
        });
    };
    ask(m_window,
        tr("Let each annotator see where they differed from the rulings? This covers the documents that all have "
           "finished and that have no open dispute; annotators can no longer edit those."),
        {{tr("Share the rulings"), run}});
}

void TeamActions::showVersions(const Round& round)
{
    std::vector<store::Divergence> all;
    m_session.guard([&] {
        for (const Member& member : round.members)
            std::ranges::copy(store::divergences(m_session.db(), member.layer), std::back_inserter(all));
    });
    if (all.empty())
        return m_banner.inform(tr("No document of this round exists in two versions."));
    m_banner.hide();
    openDialog(new VersionsDialog(m_window, m_session, all), tr("Two versions"));
}

void TeamActions::publish(const Round& round)
{
    const auto write = [this](const PublishRequest& request) {
        const auto work = [request](Database& db, Progress& progress) { return publishGold(db, request, progress); };
        runTask(m_window, m_session, tr("Publishing…"), work, [this, request](LayerId gold) {
            m_session.reload();
            emit published(gold);
            m_banner.inform(tr("Published “%1”.").arg(request.name), tr("Export…"),
                            [action = m_actions["file.export"]] { action->trigger(); });
        });
    };
    const auto check = [id = round.id](Database& db, Progress& progress) { return readiness(db, id, progress); };
    runTask(m_window, m_session, tr("Checking the round…"), check, [this, round, write](const Readiness& ready) {
        m_session.guard([&] {
            auto* dialog = new PublishDialog(m_window, m_session, round, ready);
            connect(dialog, &PublishDialog::chosen, this, write);
            connect(dialog, &PublishDialog::queueRequested, this, &TeamActions::queueRequested);
            openDialog(dialog, tr("Publish gold"));
        });
    });
}

void TeamActions::removeRound(const Round& round)
{
    const auto remove = [this, id = round.id] {
        runTask(
            m_window, m_session, tr("Removing the round…"),
            [id](Database& db, Progress&) { store::removeRound(db, id); }, [this](auto) { m_session.reload(); });
    };
    ask(m_window,
        tr("Remove “%1” with its rulings and comments? This cannot be undone, and its packets can no longer be merged. "
           "The annotators' layers and any published gold stay.")
            .arg(round.name),
        {{tr("Remove"), remove}});
}

} // namespace spanbench::ui
