#include "app/AnnotatorOptions.h"
#include "core/project/Rounds.h"

#include "core/review/RoundSetup.h"

namespace spanbench::cli {

void AnnotatorOptions::declareSources(CLI::App& command)
{
    command.add_option("LAYER", sources, "A file or PROJECT:LAYER for each annotator, or one file that holds several")
        ->required()
        ->expected(1, mostMembers);
    declare(command);
}

Round AnnotatorOptions::importAsRound(Project& project, const Console& console) const
{
    RoundRequest request{.name = u"round 1"_s, .judge = u"spanbench adjudicate"_s};
    for (const QString& source : toStringList(sources)) {
        const ImportReport report = import(project,
                                           {.path = source,
                                            .datasetName = u"team"_s,
                                            .layerName = project.freeLayerName(request.dataset, nameOfSource(source)),
                                            .role = Role::Annotator,
                                            .newLayers = true,
                                            .pairsWithOthers = true},
                                           console);
        request.dataset = report.dataset;
        // Beside its annotators, a source's main layer is what was made of their work.
        for (const LayerId layer : report.layers) {
            if (project.layer(layer).role == Role::Annotator &&
                (report.layers.size() <= 2 || !report.parts[report.layers.indexOf(layer)].isEmpty()))
                request.layers << layer;
        }
    }
    if (request.layers.size() < 2)
        throw Error(Error::Usage, tr("It takes the work of two or more annotators."));
    Progress progress;
    return project.round(createRound(project, request, progress).value);
}

} // namespace spanbench::cli
