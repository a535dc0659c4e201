#include "app/Command.h"
#include "core/store/ProjectFile.h"
#include "core/team/Postgres.h"
#include "core/team/Sync.h"
#include "core/team/SyncLoop.h"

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

    QString connection(Database& db) const
    {
        const auto link = store::link(db);
        if (!link)
            throw Error(Error::BadInput,
                        tr("%1 is not connected to a team server. Use team publish or team join.").arg(db.path()));
        return server.empty() ? link->connection : fromUtf8(server);
    }
};

ExitCode reportSync(const SyncNews& news, const Console& console)
{
    for (const QString& problem : news.problems)
        console.remark(tr("Left out as damaged: %1").arg(problem));
    console.result(tr("Synced: %1 sent, %2 received.").arg(grouped(news.sent), grouped(news.received())));
    if (news.diverged > 0)
        console.remark(tr("Some documents exist in two versions. Choose between them in the window."));
    return Done;
}

ExitCode teamPublish(const ServerOptions& options, const Console& console)
{
    Progress progress;
    const auto db = store::openProject(fromUtf8(options.project));
    const SyncNews news = publishProject(*db, fromUtf8(options.server), progress);
    Postgres server(fromUtf8(options.server), progress);
    for (const std::string& each : options.members) {
        const QString name = fromUtf8(each).section(u'=', 0, -2);
        int found = 0;
        for (const Seat& seat : seats(server)) {
            if (seat.annotator == name && db->scalar("SELECT 1 FROM layers WHERE uid = ?", seat.layer) != 0 &&
                ++found > 0)
                assignSeat(server, seat.layer, fromUtf8(each).section(u'=', -1));
        }
        if (found == 0)
            throw Error(
                Error::BadInput,
                tr("--member %1 names no annotator of a round. Write it as ANNOTATOR=ROLE.").arg(fromUtf8(each)));
    }
    return reportSync(news, console);
}

ExitCode teamJoin(const ServerOptions& options, const Console& console)
{
    Progress progress;
    Postgres server(fromUtf8(options.server), progress);
    QMap<QString, QByteArray> rounds;
    for (const Seat& seat : seats(server)) {
        const QString name = seat.dataset + u'/' + seat.round;
        if (options.round.empty() || fromUtf8(options.round) == seat.round || fromUtf8(options.round) == name)
            rounds[name] = seat.layer;
    }
    if (rounds.size() != 1)
        throw Error(Error::BadInput, rounds.isEmpty() ? tr("This role has no such round. Ask the judge to add it.")
                                                      : tr("Choose with --round: %1").arg(rounds.keys().join(u", "_s)));
    joinTeam(fromUtf8(options.project), fromUtf8(options.server), rounds.first(), progress);
    console.result(tr("Joined %1 as %2.").arg(rounds.firstKey(), fromUtf8(options.project)));
    return Done;
}

ExitCode teamSync(const ServerOptions& options, const Console& console)
{
    Progress progress;
    const auto db = store::openProject(fromUtf8(options.project));
    Postgres server(options.connection(*db), progress);
    if (options.all)
        store::resyncAll(*db);
    return reportSync(syncProject(*db, server, progress), console);
}

ExitCode teamStatus(const ServerOptions& options, const Console& console)
{
    Progress progress;
    const auto db = store::openProject(fromUtf8(options.project));
    const QString connection = options.connection(*db);
    const auto found = attempt([&] {
        Postgres server(connection, progress);
        return seats(server);
    });
    const SyncState state{bool(found), store::waitingCount(*db), found ? QString() : found.error()};
    Json json = {{"server", withoutSecrets(connection)},
                 {"online", state.online},
                 {"waiting", state.waiting},
                 {"cause", state.cause},
                 {"members", Json::array()}};
    QStringList lines{withoutSecrets(connection), state.online && state.waiting == 0
                                                      ? tr("Online, with nothing waiting to be sent")
                                                      : state.text()};
    for (const Seat& seat : found ? *found : QList<Seat>()) {
        json["members"].push_back(
            {{"dataset", seat.dataset}, {"round", seat.round}, {"annotator", seat.annotator}, {"role", seat.login}});
        lines << u"%1/%2: %3 = %4"_s.arg(seat.dataset, seat.round, seat.annotator,
                                         seat.login.isEmpty() ? tr("(nobody)") : seat.login);
    }
    console.result(options.json ? fromUtf8(dumpJson(json, 2)) : lines.join(u'\n'));
    return state.online ? Done : Failed;
}

} // namespace

Action defineTeam(CLI::App& command)
{
    const auto options = std::make_shared<ServerOptions>();
    std::map<const CLI::App*, ExitCode (*)(const ServerOptions&, const Console&)> actions;
    const auto add = [&](const char* name, const char* summary, auto action, bool needsServer) {
        CLI::App* part = command.add_subcommand(name, summary);
        part->add_option("PROJECT", options->project, "The project file")->required();
        part->add_option("--server", options->server, "A libpq connection string")->required(needsServer);
        actions[part] = action;
        return part;
    };
    command.require_subcommand(1);
    add("publish", "Put a project's rounds on the server", teamPublish, true)
        ->add_option("--member", options->members, "ANNOTATOR=ROLE, for each")
        ->allow_extra_args(false);
    add("join", "Make a project of your share of a round", teamJoin, true)
        ->add_option("--round", options->round, "Its name, or DATASET/NAME, if you have several");
    add("sync", "Send and fetch what is new", teamSync, false)
        ->add_flag("--all", options->all, "Everything, as after the server was restored from a backup");
    add("status", "Say what waits, and whether the server answers", teamStatus, false)
        ->add_flag("--json", options->json, "Print JSON");
    return [options, actions, &command](const Console& console) {
        return actions.at(command.get_subcommands().front())(*options, console);
    };
}

} // namespace spanbench::cli
