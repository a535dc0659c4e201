#include "app/Command.h"

#include "core/base/Files.h"
#include "core/formats/OntologyFile.h"
#include "core/runs/inline/ReadReply.h"
#include "core/store/Annotations.h"
#include "core/store/Catalog.h"

#include <QFileInfo>

namespace spanbench::cli {

void InputOptions::declare(CLI::App& command)
{
    command.add_option("--ontology", ontology, "The labels that are allowed, as JSON")->type_name("FILE");
    command.add_flag("--skip-invalid", skipInvalid, "Report bad records, and go on without them");
}

ImportReport InputOptions::import(Database& db, ImportRequest request, const Console& console) const
{
    request.skipInvalid = skipInvalid;
    request.readReply = readRecordedReply;
    if (!ontology.empty())
        request.ontology = readOntologyFile(fromUtf8(ontology));
    Progress progress;
    ImportReport report = store::importFile(db, request, progress);
    for (const Problem& problem : report.problems)
        console.remark(problem.describe(report.path));
    if (report.unlistedProblems > 0)
        console.remark(tr("%1: %2 more problems are not listed.").arg(report.path, grouped(report.unlistedProblems)));
    if (!report.imported)
        throw Error(tr("%1 has %2 among %3.%4")
                        .arg(report.path, counted(report.invalid, tr("%1 bad record"), tr("%1 bad records")),
                             grouped(report.records),
                             skipInvalid ? QString() : tr(" Correct the file, or go on with --skip-invalid.")));
    return report;
}

void checkOutput(const std::string& output, std::initializer_list<std::string> inputs)
{
    const QString path = fromUtf8(output);
    for (const std::string& input : inputs) {
        if (!input.empty() && (input == output || isSameFile(path, fromUtf8(input))))
            throw UsageError(tr("%1 is an input, and inputs are never written to. Give -o another name.").arg(path));
    }
    // Found out now, before any work is paid for. Without a commit, nothing is written.
    const AtomicFile probe(path);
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
