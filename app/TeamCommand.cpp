#include "app/Command.h"
#include "core/base/Error.h"
#include "core/base/Json.h"
#include "core/base/Progress.h"
#include "core/model/Layer.h"
#include "core/project/Project.h"
#include "core/project/Syncing.h"
#include "core/runs/RunMethods.h"
#include "core/team/server/Postgres.h"
#include "core/team/server/Sync.h"
#include "core/team/server/SyncLoop.h"

#include "app/ProjectOptions.h"
#include "core/model/Dataset.h"

#include <CLI/CLI.hpp>
#include <map>

namespace spanbench::cli {

namespace {

struct ServerOptions {
    std::string project;
    std::string server;
    std::string round;
    std::vector<std::string> members;
    bool all = false;
    bool json = false;

    QString connection(const Project& open) const
    {
        const auto linked = linkedServer(open);
        if (!linked)
            throw Error(Error::BadInput,
                        tr("%1 is not connected to a team server. Use team publish or team join.").arg(open.path()));
        return server.empty() ? *linked : fromUtf8(server);
    }
};

ExitCode reportSync(const Project& project, const SyncNews& news, const Console& console)
{
    if (news.serverRestored)
        console.remark(tr("The server had lost work, as after a restore from a backup. Everything was sent again."));
    reportOntologyConflicts(project, console);
    for (const QString& problem : news.problems)
        console.remark(tr("Left out as damaged: %1").arg(problem));
    console.result(tr("Synced: %1 sent, %2 received.").arg(grouped(news.sent), grouped(news.received())));
    if (news.diverged > 0)
        console.remark(tr("Some documents exist in two versions. Choose between them in the window."));
    return Done;
}

/// The server may hold other projects of the same judge.
QList<MemberAccess> ownMembers(const Project& project, QList<MemberAccess> members)
{
    QSet<QByteArray> own;
    for (const Dataset& dataset : project.datasets()) {
        for (const Layer& layer : project.layers(dataset.id)) {
            if (layer.inRound)
                own << memberUid(project, layer.id);
        }
    }
    members.removeIf([&](const MemberAccess& each) { return !own.contains(each.layer); });
    return members;
}

ExitCode teamPublish(const ServerOptions& options, const Console& console)
{
    Progress progress;
    Project project = Project::open(fromUtf8(options.project));
    const SyncNews news = publishToServer(project, fromUtf8(options.server), progress).value;
    const QList<MemberAccess> members =
        ownMembers(project, listServerMembers(fromUtf8(options.server), progress).members);
    QMap<QByteArray, QString> roles;
    for (const QString& each : toStringList(options.members)) {
        const QString name = each.section(u'=', 0, -2);
        if (std::ranges::count(members, name, &MemberAccess::annotator) +
                std::ranges::count(members, name, &MemberAccess::person) ==
            0)
            throw Error(Error::BadInput,
                        tr("--member %1 names no annotator of a round. Write it as ANNOTATOR=ROLE.").arg(each));
        // A layer's name means that round. The person's other rounds get the role only if they have none.
        for (const MemberAccess& member : members) {
            if (member.annotator == name ||
                (member.person == name && member.login.isEmpty() && !roles.contains(member.layer)))
                roles[member.layer] = each.section(u'=', -1);
        }
    }
    grantRoles(fromUtf8(options.server), roles, progress);
    return reportSync(project, news, console);
}

ExitCode teamJoin(const ServerOptions& options, const Console& console)
{
    Progress progress;
    QMap<QString, QByteArray> rounds;
    QSet<QString> shares;
    const ServerMembers found = listServerMembers(fromUtf8(options.server), progress);
    for (const MemberAccess& member : found.members) {
        const QString name = member.dataset + u'/' + member.round;
        if (options.round.empty() || fromUtf8(options.round) == member.round || fromUtf8(options.round) == name) {
            rounds[name] = member.layer;
            shares << (found.isJudge ? member.dataset : member.dataset + u'/' + member.person);
        }
    }
    // One project takes in all of a person's rounds of a dataset.
    if (shares.size() != 1)
        throw Error(Error::BadInput, rounds.isEmpty() ? tr("This role has no such round. Ask the judge to add it.")
                                                      : tr("Choose with --round: %1").arg(rounds.keys().join(u", "_s)));
    joinServer(fromUtf8(options.project), fromUtf8(options.server), rounds.first(), progress);
    console.result(tr("Joined %1 as %2.").arg(rounds.keys().join(u", "_s), fromUtf8(options.project)));
    return Done;
}

ExitCode teamSync(const ServerOptions& options, const Console& console)
{
    Progress progress;
    Project project = Project::open(fromUtf8(options.project));
    return reportSync(project, syncOnce(project, options.connection(project), options.all, progress).value, console);
}

ExitCode teamStatus(const ServerOptions& options, const Console& console)
{
    Progress progress;
    const Project project = Project::open(fromUtf8(options.project));
    const QString connection = options.connection(project);
    const auto found = attempt([&] { return listServerMembers(connection, progress).members; });
    const SyncState state{bool(found), waitingCount(project), found ? QString() : found.error()};
    Json json = {{"server", withoutSecrets(connection)},
                 {"online", state.online},
                 {"waiting", state.waiting},
                 {"cause", state.cause},
                 {"members", Json::array()}};
    QStringList lines{withoutSecrets(connection), state.online && state.waiting == 0
                                                      ? tr("Online, with nothing waiting to be sent")
                                                      : state.text()};
    for (const MemberAccess& member : found ? *found : QList<MemberAccess>()) {
        json["members"].push_back({{"dataset", member.dataset},
                                   {"round", member.round},
                                   {"annotator", member.annotator},
                                   {"role", member.login}});
        lines << u"%1/%2: %3 = %4"_s.arg(member.dataset, member.round, member.annotator,
                                         member.login.isEmpty() ? tr("(nobody)") : member.login);
    }
    console.result(options.json ? fromUtf8(dumpJson(json, 2)) : lines.join(u'\n'));
    return state.online ? Done : Failed;
}

} // namespace

Action defineTeam(CLI::App& command)
{
    const auto options = std::make_shared<ServerOptions>();
    std::map<const CLI::App*, Action> actions;
    const auto add = [&](const char* name, const char* summary, auto action, bool needsServer) {
        CLI::App* part = command.add_subcommand(name, summary);
        part->add_option("PROJECT", options->project, "The project file")->required();
        part->add_option("--server", options->server, "A libpq connection string")->required(needsServer);
        actions[part] = [options, action](const Console& console) { return action(*options, console); };
        return part;
    };

    add("publish", "Put a project's rounds on the server", teamPublish, true)
        ->add_option("--member", options->members, "ANNOTATOR=ROLE, for each")
        ->allow_extra_args(false);
    add("join", "Make a project of your share of a round", teamJoin, true)
        ->add_option("--round", options->round, "Its name, or DATASET/NAME, if you have several");
    add("sync", "Send and fetch what is new", teamSync, false)
        ->add_flag("--all", options->all, "Send and fetch everything");
    add("status", "Say what waits, and whether the server answers", teamStatus, false)
        ->add_flag("--json", options->json, "Print JSON");
    return chooseAction(command, actions);
}

} // namespace spanbench::cli
