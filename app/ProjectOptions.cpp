#include "app/ProjectOptions.h"

#include "core/project/DatasetEditing.h"
#include "core/project/LayerAddress.h"

namespace spanbench::cli {

void ProjectOptions::declare(CLI::App& command)
{
    command.add_option("PROJECT", path, "The project")->required();
    command.add_option("--dataset", dataset, "Needed where the project has several");
}

void ProjectOptions::declareWithRound(CLI::App& command)
{
    declare(command);
    command.add_option("--round", round, "Needed where the project has several");
}

Dataset ProjectOptions::datasetIn(const Project& project) const
{
    return datasetNamed(project, fromUtf8(dataset));
}

Round ProjectOptions::roundIn(const Project& project) const
{
    return roundNamed(project, fromUtf8(dataset), fromUtf8(round));
}

Project ProjectOptions::openAsJudge() const
{
    Project project = open();
    if (project.rounds(project.datasets().value(0).id).value(0).packet)
        throw Error(Error::Refused,
                    tr("%1 is an annotator's packet. Use this command on the judge's project.").arg(project.path()));
    return project;
}

void reportOntologyConflicts(const Project& project, const Console& console)
{
    for (const Dataset& dataset : project.datasets()) {
        for (const OntologyConflict& conflict : ontologyConflicts(project, dataset.id))
            console.remark(tr("Conflict in “%1”: %2. Two copies changed it in different ways. Choose in the window, "
                              "under Team > Two versions.")
                               .arg(dataset.name, conflict.subject));
    }
}

} // namespace spanbench::cli
