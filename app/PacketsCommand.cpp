
#include "app/Command.h"
#include "app/ProjectOptions.h"
#include "core/base/Error.h"
#include "core/base/Progress.h"
#include "core/project/PacketExchange.h"
#include "core/project/Project.h"

#include <QDir>

namespace spanbench::cli {

Action definePackets(CLI::App& command)
{
    struct Options : ProjectOptions {
        std::string folder;
    };
    const auto options = std::make_shared<Options>();
    options->declareWithRound(command);
    command.add_option("-o,--output", options->folder, "The folder, which is made if need be")->required();

    return [options](const Console& console) {
        Project project = options->openAsJudge();
        const QList<Round> rounds =
            options->round.empty() ? project.rounds(options->datasetIn(project).id) : QList<Round>();
        const Round round = rounds.isEmpty() ? options->roundIn(project) : rounds.last();
        const QString folder = fromUtf8(options->folder);
        if (!QDir().mkpath(folder))
            throw Error(Error::Storage, tr("Cannot create the folder %1.").arg(folder));
        Progress progress;
        console.result(writePackets(project, round.id, folder, progress).value.join(u'\n'));
        return Done;
    };
}

} // namespace spanbench::cli
