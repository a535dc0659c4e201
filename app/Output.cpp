#include "app/Output.h"

#include "core/base/Files.h"
#include "core/base/Progress.h"
#include "core/base/Suffixes.h"
#include "core/formats/write/Writer.h"
#include "core/project/Exporting.h"
#include "core/project/LayerAddress.h"

#include <QFileInfo>

namespace spanbench::cli {
namespace {

void refuseInput(const std::string& output, const std::vector<std::string>& inputs)
{
    const QString path = fromUtf8(output);
    for (const std::string& input : inputs) {
        if (!input.empty() && (input == output || isSameFile(path, fromUtf8(input))))
            throw Error(Error::Usage,
                        tr("%1 is an input, and inputs are never written to. Give -o another name.").arg(path));
        if (const auto address =
                QFileInfo::exists(fromUtf8(input)) ? std::nullopt : LayerAddress::parse(fromUtf8(input)))
            Project::open(address->project).refuseOwnFile(path);
    }
}

} // namespace

void checkOutput(const std::string& output, const std::vector<std::string>& inputs, const QStringList& suffixes)
{
    refuseInput(output, inputs);
    refuseMisleadingName(fromUtf8(output), suffixes);
    // Found out now, before any work is paid for. Without a commit, nothing is written.
    const AtomicFile trial(fromUtf8(output));
}

void checkLayerOutput(const std::string& output, const std::vector<std::string>& inputs, const std::string& format)
{
    refuseInput(output, inputs);
    outputFormatFor(fromUtf8(format), fromUtf8(output)).open(fromUtf8(output), {});
}

void declareOutputFormat(CLI::App& command, std::string& format)
{
    std::vector<std::string> names;
    for (const OutputFormat& each : outputFormats())
        names.emplace_back(each.name);
    command
        .add_option("--to", format,
                    "The format to write; by default the one that the output's ending names, else unified")
        ->check(CLI::IsMember(names));
}

void writeLayer(const Project& project, const ExportRequest& request, const Console& console)
{
    Progress progress;
    for (const QString& loss : exportLosses(project, request, progress))
        console.remark(loss);
    console.remark(tr("Wrote %1 to %2.").arg(countedDocuments(exportLayer(project, request, progress)), request.path));
}

bool reportStates(const Project& project, LayerId layer, const Console& console)
{
    std::map<std::string_view, int> statuses;
    qint64 spans = 0;
    qint64 dropped = 0;
    project.forEachAnnotation(layer, [&](const Annotation& annotation) {
        // A tagger's spans come from no reply, and so have no status.
        const std::string_view status = statusName(annotation);
        ++statuses[status.empty() && annotation.state == State::Finished ? "ok" : status];
        spans += std::ssize(annotation.spans);
        dropped += annotation.droppedCount;
    });
    QString line = tr("%1 ok, %2 repaired, %3 partial, %4 failed")
                       .arg(grouped(statuses["ok"]), grouped(statuses["repaired"]), grouped(statuses["partial"]),
                            grouped(statuses["failed"]));
    if (statuses[""] > 0)
        line += tr(", %1 without a reply").arg(grouped(statuses[""]));
    console.remark(line + tr("; %1 spans placed, %2 dropped").arg(grouped(spans), grouped(dropped)));
    return statuses["failed"] == 0;
}

QString tableRow(const QStringList& figures, const QString& name)
{
    QString row;
    for (const QString& figure : figures)
        row += figure.rightJustified(8);
    return row + "  "_L1 + name;
}

} // namespace spanbench::cli
