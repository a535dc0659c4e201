#include "app/RunSetup.h"

#include "app/Command.h"
#include "app/Output.h"
#include "core/base/Files.h"
#include "core/project/Prompting.h"

#include "core/project/Exporting.h"
#include "core/project/Importing.h"
#include "core/project/Running.h"
#include "core/runs/Planning.h"
#include "core/runs/RunMethods.h"
#include "core/runs/learner/LearnerMethod.h"
#include "core/runs/method/RunMethod.h"

#include <QFileInfo>

namespace spanbench::cli {

namespace {

ImportReport importForRun(Project& project, const QString& path, const RunArguments& options, const Console& console)
{
    const ImportRequest request = requestForRun(project, path);
    if (!request.accepts)
        return options.importOrUpdate(project, request, console);
    if (ImportReport report = options.tryImport(project, request); report.imported)
        return options.concludeImport(std::move(report), console);
    const ImportRequest apart = requestForRun(project, path, true);
    ImportReport report = options.import(project, apart, console);
    console.remark(tr("The project's dataset “%1” has other documents, so %2 is now its dataset “%3”.")
                       .arg(request.datasetName, path, apart.datasetName));
    return report;
}

/// The name of the dataset's layer that `source` means. A file or another project's layer is imported first.
QString layerToRead(Project& project, const Dataset& dataset, const QString& source, const RunArguments& options,
                    const Console& console)
{
    const auto address = LayerAddress::parse(source);
    if (address && isSameFile(address->project, project.path()))
        return address->layer;
    if (!address && !options.project.empty() && !QFileInfo::exists(source))
        return source;
    const ImportRequest request{
        .path = source, .datasetName = dataset.name, .layerName = nameOfSource(source), .role = Role::Model};
    return project.layer(onlyLayer(options.importOrUpdate(project, request, console), console)).name;
}

RunSettings withPins(const Project& project, const Dataset& dataset, RunSettings settings, QStringList names)
{
    const LayerId gold = project.goldLayer(dataset.id).value_or(project.layers(dataset.id).first()).id;
    for (DocumentIndex index = 0; index < dataset.documentCount && !names.isEmpty(); ++index) {
        if (!project.isRemoved(dataset.id, index) &&
            names.removeAll(project.documentHead(dataset.id, index).title()) > 0)
            settings = withPinnedExample(project, settings, gold, index);
    }
    if (!names.isEmpty())
        throw Error(Error::BadInput, tr("--pin: “%1” has no document “%2”.").arg(dataset.name, names.first()));
    return settings;
}

} // namespace

void checkRunArguments(const RunArguments& options, const QStringList& suffixes)
{
    settingsOf(options, false);
    std::vector<std::string> inputs{options.source, options.examples, options.ontology, options.project,
                                    options.promptFile};
    inputs.insert(inputs.end(), options.with.begin(), options.with.end());
    checkOutput(options.output, inputs, suffixes);
}

RunScope scopeToRunOn(Project& project, const RunArguments& options, const Console& console)
{
    const QString source = fromUtf8(options.source);
    const auto address = LayerAddress::parse(source);
    if (!address || !isSameFile(address->project, project.path())) {
        ImportReport report = importForRun(project, source, options, console);
        return {report.dataset, std::move(report.documents)};
    }
    if (!options.ontology.empty() || !options.labelMap.empty())
        throw Error(
            Error::Usage,
            tr("--ontology and --map apply to what is imported, and %1 is in the project already.").arg(source));
    return {layerNamed(project, fromUtf8(options.dataset), address->layer).dataset};
}

RunSettings settingsInProject(Project& project, const RunScope& scope, const RunArguments& options,
                              const Console& console)
{
    const DatasetId dataset = scope.dataset;
    RunSettings settings = settingsOf(options, project.splitSizes(dataset).contains(u"test"_s));
    QStringList read;
    for (const QString& source : toStringList(options.with))
        read << layerToRead(project, project.dataset(dataset), source, options, console);
    setLayersRead(settings, read);
    return withPins(project, project.dataset(dataset), settings, toStringList(options.pins));
}

PlannedRun planInProject(Project& project, const RunScope& scope, const RunSettings& settings,
                         const RunArguments& options, const Console& console)
{
    const DatasetId dataset = scope.dataset;
    const Templates templates = options.templates.empty() ? Templates() : Templates(fromUtf8(options.templates));
    Progress progress;
    if (options.examples.empty())
        return planRun(project, dataset, settings, templates, progress, scope.documents);
    const auto importExamples = [&](const QString& name) {
        return options.import(project, {fromUtf8(options.examples), name, u"examples"_s}, console).layer;
    };
    return planRunWithExamples(project, dataset, settings, templates, importExamples, progress, scope.documents).value;
}

} // namespace spanbench::cli
