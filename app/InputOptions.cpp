#include "app/InputOptions.h"

#include "core/formats/OntologyFile.h"
#include "core/formats/read/Formats.h"
#include "core/project/DatasetEditing.h"
#include "core/project/Importing.h"

#include <QFileInfo>

namespace spanbench::cli {

void InputOptions::declare(CLI::App& command, const char* datasetHelp)
{
    command.add_option("--dataset", dataset, datasetHelp);
    command
        .add_option("--ontology", ontology,
                    "The labels that are allowed: a JSON file, or one of " +
                        builtInOntologies().join(u", "_s).toStdString())
        ->type_name("FILE");
    command.add_flag("--skip-invalid", skipInvalid, "Report bad records, and go on without them");
    std::vector<std::string> formats;
    for (const Format& format : readableFormats())
        formats.emplace_back(format.name);
    CLI::App& input = *command.add_option_group("Input", "What is not given is detected");
    input.add_option("--from", from, "The format")->check(CLI::IsMember(formats));
    input.add_option("--encoding", encoding, "Such as GB18030 or windows-1252");
    input.add_option("--offsets", offsets, "What the offsets count")
        ->check(CLI::IsMember({"code-points", "utf-16", "graphemes", "bytes", "tokens"}));
    input.add_option("--ends", ends, "Whether a span's end is its last character or token")
        ->check(CLI::IsMember({"exclusive", "inclusive"}));
    input.add_option("--tag-names", tagNames, "What the tags 0, 1, 2 stand for, such as O,B-PER,I-PER");
    input.add_flag("--empty-unannotated", emptyUnannotated,
                   "In Doccano's files, a document without spans is not annotated");
    input.add_option("--field", fields, "ROLE=NAME, for the roles " + fieldRoles().join(u", "_s).toStdString())
        ->allow_extra_args(false);
    input.add_option("--map", labelMap, "OLD=NEW,DROPPED= (* is all others), or spacy for MythNER's labels");
    input.add_option("--part", part, "Only this of the source's layers");
}

void InputOptions::declareUpdate(CLI::App& command)
{
    command.add_flag("--update", update,
                     "Bring in what the file has changed or dropped since it was imported; edits stay");
}

void InputOptions::declareCut(CLI::App& command)
{
    command.add_option("--cut", cut, "Cut each text into pieces, which share a group and keep their spans")
        ->check(CLI::IsMember({"sentences", "paragraphs"}));
}

ReadOptions InputOptions::readOptions() const
{
    ReadOptions read{fromUtf8(from), fromUtf8(encoding)};
    if (!offsets.empty())
        read.offsets = OffsetUnit(offsetUnitNames().indexOf(fromUtf8(offsets)));
    if (!ends.empty())
        read.inclusiveEnds = ends == "inclusive";
    read.tagNames = parseTagNames(fromUtf8(tagNames));
    for (const std::string& field : fields) {
        const QString role = fromUtf8(field).section(u'=', 0, 0);
        if (!fieldRoles().contains(role))
            throw Error(Error::Usage,
                        tr("--field takes ROLE=NAME, with one of the roles %1.").arg(fieldRoles().join(u", "_s)));
        read.fields.insert(role, fromUtf8(field).section(u'=', 1));
    }
    const auto labels = attempt([this] { return parseLabelMap(fromUtf8(labelMap)); });
    if (!labels)
        throw Error(Error::Usage, "--map: "_L1 + labels.error());
    read.labels = *labels;
    read.emptyIsUnannotated = emptyUnannotated;
    read.cut = cut.empty() ? Cut::None : cut == "sentences" ? Cut::Sentences : Cut::Paragraphs;
    if (part)
        read.part = fromUtf8(*part);
    return read;
}

ImportReport InputOptions::tryImport(Project& project, ImportRequest request) const
{
    request.skipInvalid = skipInvalid;
    request.sourceDataset = fromUtf8(dataset);
    request.read = readOptions();
    if (const QString name = fromUtf8(ontology); !name.isEmpty())
        request.ontology = readOntologyFile(
            builtInOntologies().contains(name) && !QFileInfo(name).isFile() ? builtInOntologyPath(name) : name);
    Progress progress;
    return importLayer(project, std::move(request), progress).value;
}

ImportReport InputOptions::import(Project& project, ImportRequest request, const Console& console) const
{
    return concludeImport(tryImport(project, std::move(request)), console);
}

ImportReport InputOptions::importOrUpdate(Project& project, const ImportRequest& request, const Console& console) const
{
    if (!wasImported(project, request))
        return import(project, request, console);
    ImportRequest revision = request;
    revision.earlierPath = QFileInfo(request.path).absoluteFilePath();
    revision.accepts = [this](const ImportReport& report) {
        return update || !report.differences.touchesKnownDocuments();
    };
    ImportReport report = tryImport(project, revision);
    if (!report.declined)
        return concludeImport(std::move(report), console);
    reportDifferences(report, console);
    return import(project, request, console);
}

ImportReport InputOptions::concludeImport(ImportReport report, const Console& console) const
{
    for (const Problem& problem : report.problems)
        console.remark(problem.describe(report.path));
    if (report.unlistedProblems > 0)
        console.remark(tr("%1: %2 more problems are not listed.").arg(report.path, grouped(report.unlistedProblems)));
    if (!report.imported)
        throw Error(Error::BadInput,
                    tr("%1 has %2 among %3.%4")
                        .arg(report.path, tr("%Ln bad record(s)", nullptr, report.invalid), grouped(report.records),
                             skipInvalid || report.usable == 0
                                 ? QString()
                                 : tr(" Correct the file, or go on with --skip-invalid.")));
    reportDifferences(report, console);
    return report;
}

void reportDifferences(const ImportReport& report, const Console& console)
{
    constexpr int mostLines = 20;
    const FileDifferences& differences = report.differences;
    if (differences.isEmpty())
        return;
    console.remark((report.imported ? tr("%1 or its ontology has changed since it was imported: %2. That was brought "
                                         "in, as one step of undo in the window.")
                                    : tr("%1 or its ontology has changed since it was imported: %2. To bring all that "
                                         "in and keep the project's edits, add --update."))
                       .arg(report.path, differences.summary()));
    for (const FileDifference& each : differences.listed.mid(0, mostLines))
        console.remark(u"  %1: %2%3"_s.arg(each.kindName(), each.subject,
                                           each.detail.isEmpty() ? QString() : ": "_L1 + each.detail));
    if (differences.listed.size() > mostLines)
        console.remark(u"  …"_s);
}

OpenLayers InputOptions::readLayers(const QStringList& sources, const Console& console) const
{
    // The other options concern only how a file is read.
    if (auto inPlace = ontology.empty() && labelMap.empty() && cut.empty() ? openInPlace(sources, fromUtf8(dataset))
                                                                           : std::nullopt)
        return std::move(*inPlace);

    OpenLayers read{Project::temporary()};
    DatasetId common = 0;
    for (const QString& source : sources) {
        // It gets its source's name only afterwards, since another layer in the source may have that name.
        const QString purpose = sources.size() == 1     ? u"gold"_s
                                : read.layers.isEmpty() ? u"reference"_s
                                                        : u"prediction"_s;
        const ImportReport report = import(read.project,
                                           {.path = source,
                                            .datasetName = nameOfFile(sources.first()),
                                            .layerName = read.project.freeLayerName(common, purpose),
                                            .newLayers = true,
                                            .pairsWithOthers = sources.size() > 1,
                                            .keepsSettings = true},
                                           console);
        common = report.dataset;
        Layer layer = read.project.layer(onlyLayer(report, console));
        layer.name = read.project.freeLayerName(common, nameOfSource(source));
        std::ignore = updateLayer(read.project, layer);
        read.layers << layer.id;
    }
    return read;
}

LayerId onlyLayer(const ImportReport& report, const Console& console)
{
    QStringList others = report.parts;
    const bool hasMain = others.removeAll(QString()) > 0;
    if (report.layers.size() > 1 && !hasMain)
        throw Error(Error::Usage, tr("%1 holds several layers. Choose one with --part: %2.")
                                      .arg(report.path, excerpt(others.join(u", "_s), 300)));
    if (report.layers.size() > 1)
        console.remark(tr("%1 holds more layers, which --part can choose: %2.")
                           .arg(report.path, excerpt(others.join(u", "_s), 300)));
    return report.layer;
}

} // namespace spanbench::cli
