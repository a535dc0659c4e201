#include "ui/shell/team/TeamCommands.h"

#include "core/project/DatasetEditing.h"
#include "core/project/PacketExchange.h"
#include "core/project/ProjectCopies.h"
#include "core/project/Rounds.h"
#include "core/project/Syncing.h"
#include "core/team/Packets.h"
#include "ui/foundation/Actions.h"
#include "ui/foundation/Dispatch.h"
#include "ui/foundation/Preferences.h"
#include "ui/session/Session.h"
#include "ui/session/Tasks.h"
#include "ui/shell/team/ConflictDialog.h"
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

TeamCommands::TeamCommands(QWidget* window, const ProjectContext& context, Banner& banner)
    : QObject(window), m_window(window), m_session(context.session), m_actions(context.actions),
      m_preferences(context.preferences), m_banner(banner), m_navigator(context.navigator)
{
    const auto onRound = [this](const char* id, void (TeamCommands::*work)(const Round&)) {
        m_actions.handle(id, this, [this, work] {
            if (const Round round = m_navigator.roundInView(); round.id != 0)
                (this->*work)(round);
            else
                m_banner.inform(
                    tr("This dataset has no round yet. Start one with %1.").arg(keyText(m_actions["team.newRound"])));
        });
    };
    m_actions.handle("team.merge", this, [this] {
        chooseFiles(m_window, m_preferences, tr("Merge packets"), FileKind::Project,
                    [this](const QStringList& paths) { merge(paths); });
    });
    m_actions.handle("team.versions", this, [this] { showVersions(); });
    if (m_session.isPacket()) {
        onRound("team.handBack", &TeamCommands::handBack);
        return;
    }
    // Later, so that the message about the merge or the file that brought the conflict does not take its place.
    const auto checkSoon = [this] { post(this, [this] { pointOutConflicts(); }); };
    m_session.whenCatalogChanges(this, Session::Labels, checkSoon);
    checkSoon();
    m_actions.handle("team.newRound", this, [this] { setUpRound(); });
    m_actions.handle("team.guidelines", this,
                     [this] { openDialog(new GuidelinesDialog(m_window, m_session), tr("Guidelines")); });
    onRound("team.writePackets", &TeamCommands::writePacketFiles);
    onRound("team.share", &TeamCommands::share);
    onRound("team.publish", &TeamCommands::publish);
    onRound("team.removeRound", &TeamCommands::removeRound);
}

void TeamCommands::pointOutConflicts()
{
    const std::set<OntologyField> known = std::exchange(m_conflicts, {});
    QStringList subjects;
    for (const OntologyConflict& conflict : ontologyConflicts(m_session.project(), m_session.dataset().id)) {
        m_conflicts.insert(conflict.field);
        subjects << conflict.subject;
    }
    // Only a new one is news: the list also changes while the user settles them one by one.
    if (std::ranges::includes(known, m_conflicts, std::less<>()))
        return;
    m_banner.add(tr("Two copies of this project changed the same thing: %1. Nothing is lost.")
                     .arg(excerpt(subjects.join(u"; "_s), 200)),
                 tr("Show the versions"), [action = m_actions["team.versions"]] { action->trigger(); });
}

void TeamCommands::setUpRound()
{
    auto* dialog = new RoundDialog(m_window, m_session);
    on(dialog, &QDialog::accepted, this, [this, dialog] {
        const auto work = [request = dialog->request()](Project& project, Progress& progress) {
            return createRound(project, request, progress);
        };
        runTask(m_window, m_session, tr("Sharing out the documents…"), work, [this](RoundId round) {
            m_banner.hide();
            m_navigator.adjudicate(round);
        });
    });
    openDialog(dialog, (m_session.rounds().isEmpty() ? tr("First round of “%1”") : tr("Next batch of “%1”"))
                           .arg(m_session.dataset().name));
}

void TeamCommands::writePacketFiles(const Round& round)
{
    // Each holds all of a person's rounds, whichever is on show.
    const RoundId id = m_session.project().rounds(round.dataset).last().id;
    chooseFolder(m_window, m_preferences, tr("Folder for the packets"), [this, id](const QString& folder) {
        const auto work = [id, folder](Project& project, Progress& progress) {
            return writePackets(project, id, folder, progress);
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

void TeamCommands::handBack(const Round& round)
{
    const QString name = tr("%1.%2.returned").arg(round.name, round.members.value(0).name);
    chooseTarget(
        m_window, m_preferences, tr("A copy for the judge"), FileKind::Project, name, [this](const QString& path) {
            runTask(
                m_window, m_session, tr("Writing the copy…"),
                [path](const Project& project, Progress&) { saveCopy(project, path); },
                [this, path] {
                    m_banner.inform(
                        tr("Send %1 to the judge. You can go on working here, and hand back again.").arg(path));
                });
        });
}

void TeamCommands::merge(const QStringList& paths)
{
    const auto work = [paths](Project& project, Progress& progress) { return mergePackets(project, paths, progress); };
    runTask(m_window, m_session, tr("Merging…"), work, [this](const MergedPackets& merged) {
        std::function<void()> remedy;
        if (merged.diverged)
            remedy = [action = m_actions["team.versions"]] { action->trigger(); };
        const QString message = merged.sentences.join(u'\n');
        if (!merged.refused.isEmpty())
            m_banner.fail(message, tr("Show the versions"), remedy);
        else
            m_banner.inform(message, tr("Show the versions"), remedy);
    });
}

void TeamCommands::share(const Round& round)
{
    const auto run = [this, round] {
        const auto work = [id = round.id](Project& project, Progress& progress) {
            return shareVerdicts(project, id, progress);
        };
        runTask(m_window, m_session, tr("Collecting the rulings…"), work, [this](int count) {
            if (linkedServer(m_session.project()))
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

void TeamCommands::showVersions()
{
    std::vector<Divergence> all;
    for (const Round& round : m_session.rounds()) {
        for (const Member& member : round.members)
            std::ranges::copy(divergences(m_session.project(), member.layer), std::back_inserter(all));
    }
    if (!ontologyConflicts(m_session.project(), m_session.dataset().id).isEmpty()) {
        m_banner.hide();
        auto* dialog = new ConflictDialog(m_window, m_session);
        if (!all.empty())
            on(dialog, &QDialog::finished, this,
               [this, all] { openDialog(new VersionsDialog(m_window, m_session, all), tr("Two versions")); });
        return openDialog(dialog, tr("Two versions"));
    }
    if (all.empty())
        return m_banner.inform(tr("No document of a round, and no part of the ontology, exists in two versions."));
    m_banner.hide();
    openDialog(new VersionsDialog(m_window, m_session, all), tr("Two versions"));
}

void TeamCommands::publish(const Round& round)
{
    const auto write = [this](const PublishRequest& request) {
        const auto work = [request](Project& project, Progress& progress) {
            return publishGold(project, request, progress);
        };
        runTask(m_window, m_session, tr("Publishing…"), work, [this, request](LayerId gold) {
            m_navigator.compareWithReference(gold);
            m_banner.inform(tr("Published into “%1”.").arg(request.name), tr("Export…"),
                            [action = m_actions["file.export"]] { action->trigger(); });
        });
    };
    const auto check = [id = round.id](Project& project, Progress& progress) {
        return readiness(project, id, progress);
    };
    runTask(m_window, m_session, tr("Checking the round…"), check, [this, round, write](const Readiness& ready) {
        auto* dialog = new PublishDialog(m_window, m_session, round, ready);
        on(dialog, &PublishDialog::chosen, this, write);
        on(dialog, &PublishDialog::queueRequested, this,
           [this](const QueueFilter& filter) { m_navigator.showQueue(filter); });
        openDialog(dialog, tr("Publish gold"));
    });
}

void TeamCommands::removeRound(const Round& round)
{
    const auto remove = [this, id = round.id] {
        runTask(m_window, m_session, tr("Removing the round…"),
                [id](Project& project, Progress&) { return spanbench::removeRound(project, id); });
    };
    ask(m_window,
        tr("Remove “%1” with its rulings and comments? This cannot be undone, and its packets can no longer be merged. "
           "The annotators' layers and any published gold stay.")
            .arg(round.name),
        {{tr("Remove"), remove}});
}

} // namespace spanbench::ui
