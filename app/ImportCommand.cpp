#include "app/Command.h"

#include "core/store/Catalog.h"
#include "core/store/ProjectFile.h"

#include <QFile>

namespace spanbench::cli {
namespace {

QString onlyDataset(Database& db, const QString& file)
{
    const QList<Dataset> datasets = store::datasets(db);
    if (datasets.size() > 1)
        throw Error(Error::Usage, tr("The project has several datasets. Choose one with --dataset."));
    return datasets.isEmpty() ? nameOfFile(file) : datasets.first().name;
}

} // namespace

Action defineImport(CLI::App& command)
{
    struct Options : InputOptions {
        std::string project;
        std::string file;
        std::string layer;
        std::string dataset;
        std::string role;
    };
    const auto options = std::make_shared<Options>();
    command.add_option("PROJECT", options->project, "The project, which is created if need be")->required();
    command.add_option("FILE", options->file, "A file, a folder or an archive")->required();
    command.add_option("--layer", options->layer, "The layer's name")->required();
    command.add_option("--dataset", options->dataset, "The dataset; by default the project's only one");
    command.add_option("--role", options->role, "By default gold for the first layer, and model for later ones")
        ->check(CLI::IsMember({"gold", "annotator", "model", "judge"}));
    options->declare(command);

    return [options](const Console& console) {
        const QString project = fromUtf8(options->project);
        const QString file = fromUtf8(options->file);
        const bool existed = QFile::exists(project);
        try {
            const auto db = store::openProject(project, store::OpenMode::CreateIfMissing);
            const QString dataset = options->dataset.empty() ? onlyDataset(*db, file) : fromUtf8(options->dataset);
            const ImportReport report = options->import(
                *db, {file, dataset, fromUtf8(options->layer), roleNamed(fromUtf8(options->role))}, console);
            console.result(report.summary());
            return Done;
        } catch (const Error&) {
            if (!existed)
                QFile::remove(project);
            throw;
        }
    };
}

} // namespace spanbench::cli
