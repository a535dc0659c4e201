#include "app/Command.h"
#include "app/InputOptions.h"
#include "core/formats/ImportReport.h"

namespace spanbench::cli {

Action defineValidate(CLI::App& command)
{
    struct Options : InputOptions {
        std::string file;
    };
    const auto options = std::make_shared<Options>();
    command.add_option("FILE", options->file, "A file, a folder or an archive")->required();
    options->declare(command);

    return [options](const Console& console) {
        Project project = Project::temporary();
        const QString path = fromUtf8(options->file);
        const ImportReport report = options->import(project, {path, u"dataset"_s, nameOfFile(path)}, console);
        const qsizetype labels = project.dataset(report.dataset).ontology.labels().size();
        console.result(u"%1, %2"_s.arg(report.summary(), tr("%Ln label(s)", nullptr, labels)));
        return Done;
    };
}

} // namespace spanbench::cli
