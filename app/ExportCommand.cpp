#include "app/Command.h"

#include "core/store/Catalog.h"
#include "core/store/Export.h"
#include "core/store/ProjectFile.h"

namespace spanbench::cli {
namespace {

LayerId findLayer(Database& db, const QString& datasetName, const QString& layerName)
{
    QList<LayerId> found;
    QStringList known;
    for (const Dataset& dataset : store::datasets(db)) {
        for (const Layer& layer : store::layers(db, dataset.id)) {
            known << tr("“%1” of “%2”").arg(layer.name, dataset.name);
            if (layer.name == layerName && (datasetName.isEmpty() || dataset.name == datasetName))
                found << layer.id;
        }
    }
    if (found.size() > 1)
        throw Error(Error::Usage, tr("Several datasets have a layer “%1”. Choose one with --dataset.").arg(layerName));
    if (found.isEmpty())
        throw Error(Error::BadInput,
                    tr("There is no such layer as “%1”. The project has: %2.").arg(layerName, known.join(u", "_s)));
    return found.first();
}

} // namespace

Action defineExport(CLI::App& command)
{
    struct Options {
        std::string project;
        std::string layer;
        std::string dataset;
        std::string output;
        std::string to = "unified";
        bool asImported = false;
    };
    const auto options = std::make_shared<Options>();
    command.add_option("PROJECT", options->project, "The project")->required();
    command.add_option("--layer", options->layer, "The layer's name")->required();
    command.add_option("--dataset", options->dataset, "Needed where several datasets have a layer of that name");
    declareOutputFormat(command, options->to);
    command.add_flag("--as-imported", options->asImported, "Without the edits made since, and without a merge gap");
    command.add_option("-o,--output", options->output, "Where to write")->required();

    return [options](const Console& console) {
        checkOutput(options->output, {options->project}, options->to);
        const auto db = store::openProject(fromUtf8(options->project));
        const ExportRequest request{findLayer(*db, fromUtf8(options->dataset), fromUtf8(options->layer)),
                                    fromUtf8(options->output),
                                    options->asImported ? store::Version::Original : store::Version::Current,
                                    {},
                                    fromUtf8(options->to)};
        writeLayer(*db, request, console);
        return Done;
    };
}

} // namespace spanbench::cli
