#include "app/Command.h"
#include "app/InputOptions.h"
#include "core/formats/ImportRequest.h"
#include "core/project/NewProjectGuard.h"

namespace spanbench::cli {

Action defineImport(CLI::App& command)
{
    struct Options : InputOptions {
        std::string project;
        std::string file;
        std::string layer;

        std::string role;
    };
    const auto options = std::make_shared<Options>();
    command.add_option("PROJECT", options->project, "The project, which is created if need be")->required();
    command.add_option("FILE", options->file, "A file, a folder or an archive")->required();
    command.add_option("--layer", options->layer, "The layer's name")->required();

    command.add_option("--role", options->role, "By default gold for the first layer, and model for later ones")
        ->check(CLI::IsMember({"gold", "annotator", "model", "judge"}));
    options->declare(command, "The dataset to add to; by default the project's only one. Also that of PROJECT:LAYER");

    options->declareUpdate(command);
    options->declareCut(command);
    return [options](const Console& console) {
        const QString path = fromUtf8(options->project);
        const QString file = fromUtf8(options->file);
        const NewProjectGuard leaveNoTrace(path);
        Project project = Project::openOrCreate(path);
        QString dataset = fromUtf8(options->dataset);
        if (dataset.isEmpty())
            dataset = project.datasets().isEmpty() ? nameOfFile(file) : datasetNamed(project, {}).name;
        const ImportRequest request{.path = file,
                                    .datasetName = dataset,
                                    .layerName = fromUtf8(options->layer),
                                    .role = roleNamed(fromUtf8(options->role)),
                                    .pairsWithOthers = true};
        console.result(options->importOrUpdate(project, request, console).summary());

        return Done;
    };
}

} // namespace spanbench::cli
