#include "app/Command.h"

#include "core/base/Files.h"
#include "core/formats/OntologyFile.h"
#include "core/formats/read/Formats.h"
#include "core/formats/write/Writer.h"
#include "core/runs/inline/ReadReply.h"
#include "core/store/Annotations.h"
#include "core/store/Catalog.h"

#include <QFileInfo>

namespace spanbench::cli {

void InputOptions::declare(CLI::App& command)
{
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
    input.add_option("--offsets", offsets, "What Doccano's offsets count")
        ->check(CLI::IsMember({"code-points", "utf-16", "graphemes"}));
    input.add_option("--field", fields, "ROLE=NAME, for the roles " + fieldRoles().join(u", "_s).toStdString())
        ->allow_extra_args(false);
    input.add_option("--map", labelMap, "OLD=NEW,DROPPED= (* is all others), or spacy for MythNER's labels");
    input.add_option("--part", part, "Only this of the source's layers");
}

ReadOptions InputOptions::readOptions() const
{
    ReadOptions read{fromUtf8(from), fromUtf8(encoding)};
    if (!offsets.empty())
        read.offsets = OffsetUnit(offsetUnitNames().indexOf(fromUtf8(offsets)));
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
    if (part)
        read.part = fromUtf8(*part);
    return read;
}

ImportReport InputOptions::import(Database& db, ImportRequest request, const Console& console) const
{
    request.skipInvalid = skipInvalid;
    request.readReply = readRecordedReply;
    request.read = readOptions();
    if (const QString name = fromUtf8(ontology); !name.isEmpty())
        request.ontology = readOntologyFile(
            builtInOntologies().contains(name) && !QFileInfo(name).isFile() ? builtInOntologyPath(name) : name);
    Progress progress;
    ImportReport report = store::importFile(db, request, progress);
    for (const Problem& problem : report.problems)
        console.remark(problem.describe(report.path));
    if (report.unlistedProblems > 0)
        console.remark(tr("%1: %2 more problems are not listed.").arg(report.path, grouped(report.unlistedProblems)));
    if (!report.imported)
        throw Error(Error::BadInput,
                    tr("%1 has %2 among %3.%4")
                        .arg(report.path, counted(report.invalid, tr("%1 bad record"), tr("%1 bad records")),
                             grouped(report.records),
                             skipInvalid ? QString() : tr(" Correct the file, or go on with --skip-invalid.")));
    return report;
}

void checkOutput(const std::string& output, std::initializer_list<std::string> inputs, const std::string& format)
{
    const QString path = fromUtf8(output);
    for (const std::string& input : inputs) {
        if (!input.empty() && (input == output || isSameFile(path, fromUtf8(input))))
            throw Error(Error::Usage,
                        tr("%1 is an input, and inputs are never written to. Give -o another name.").arg(path));
    }
    // Found out now, before any work is paid for. Without a commit, nothing is written.
    outputFormatNamed(fromUtf8(format)).open(path, {});
}

void declareOutputFormat(CLI::App& command, std::string& format)
{
    std::vector<std::string> names;
    for (const OutputFormat& each : outputFormats())
        names.emplace_back(each.name);
    command.add_option("--to", format, "The format to write")->check(CLI::IsMember(names))->capture_default_str();
}

void writeLayer(Database& db, const ExportRequest& request, const Console& console)
{
    Progress progress;
    for (const QString& loss : store::exportLosses(db, request, progress))
        console.remark(loss);
    console.remark(
        tr("Wrote %1 to %2.").arg(countedDocuments(store::exportLayer(db, request, progress)), request.path));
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

bool reportStates(Database& db, LayerId layer, const Console& console)
{
    std::map<std::string_view, int> statuses;
    qint64 spans = 0;
    qint64 dropped = 0;
    const int documents = store::dataset(db, store::layer(db, layer).dataset).documentCount;
    store::LayerCursor cursor(db, layer);
    for (DocumentIndex i = 0; i < documents; ++i) {
        if (const auto annotation = cursor.take(i)) {
            ++statuses[statusName(*annotation)];
            spans += std::ssize(annotation->spans);
            dropped += annotation->droppedCount;
        }
    }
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
