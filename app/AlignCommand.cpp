#include "app/Command.h"
#include "app/InputOptions.h"
#include "app/Output.h"
#include "core/base/Error.h"
#include "core/formats/ImportReport.h"
#include "core/project/Exporting.h"

namespace spanbench::cli {

Action defineAlign(CLI::App& command)
{
    struct Options : InputOptions {
        std::string replies;
        std::string labels;
        std::string output;
    };
    const auto options = std::make_shared<Options>();
    command.add_option("REPLIES", options->replies, "Lines of {doc_id, doc_text, reply}")->required();
    options->declare(command);
    command.add_option("--labels", options->labels, "The labels, with commas between them")->excludes("--ontology");
    command.add_option("-o,--output", options->output, "Where to write unified JSONL")->required();

    return [options](const Console& console) {
        QStringList labels;
        for (const QString& label : fromUtf8(options->labels).split(u','))
            labels << label.trimmed();
        labels.removeAll(QString());
        if (labels.isEmpty() && options->ontology.empty())
            throw Error(Error::Usage, tr("Name the labels, with --labels A,B or --ontology FILE."));
        checkOutput(options->output, {options->replies, options->ontology});

        Project project = Project::temporary();
        const ImportReport report = options->import(project,
                                                    {.path = fromUtf8(options->replies),
                                                     .datasetName = u"replies"_s,
                                                     .layerName = u"replies"_s,
                                                     .ontology = Ontology(labels),
                                                     .repliesOnly = true},
                                                    console);
        Progress progress;
        exportLayer(project, {report.layer, fromUtf8(options->output)}, progress);
        return reportStates(project, report.layer, console) ? Done : Failed;
    };
}

} // namespace spanbench::cli
