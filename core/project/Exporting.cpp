#include "core/project/Exporting.h"

#include "core/base/Files.h"
#include "core/base/Suffixes.h"
#include "core/formats/OntologyFile.h"
#include "core/formats/write/Writer.h"
#include "core/project/RunRecords.h"
#include "core/project/StoreAccess.h"
#include "core/runs/LayerOrigin.h"
#include "core/runs/RunMethods.h"
#include "core/runs/inline/InlinePrompts.h"
#include "core/runs/matching/Tags.h"
#include "core/store/Export.h"

#include <QDir>
#include <QFileInfo>

namespace spanbench {

namespace {

Json requestsToJson(const std::vector<StoredReply>& replies)
{
    Json requests = Json::array();
    for (const auto& [layer, call, reply, reused] : replies)
        requests.push_back(
            {{"stage", call.stage},
             {"system", call.prompt.system},
             {"user", call.prompt.user},
             {"parameters", parseJson(reply.parameters.isEmpty() ? "{}" : reply.parameters.toStdString())},
             {"reply", reply.text},
             {"reasoning", reply.reasoning},
             {"model", reply.model},
             {"finish_reason", reply.finishReason},
             {"error", reply.error},
             {"input_tokens", reply.inputTokens},
             {"output_tokens", reply.outputTokens},
             {"reasoning_tokens", reply.reasoningTokens},
             {"milliseconds", reply.milliseconds},
             {"reused", reused}});
    return {{"requests", requests}};
}

/// The prompt is that of a run, so that a model which was tuned on these can be run as it is.
store::MoreMembers chatsOf(const Ontology& ontology)
{
    return [ontology, plan = planOfDefinitions(ontology, Templates())](const OutgoingRecord& record) {
        const Text& text = record.document.text;
        const Prompt prompt = inlinePrompt(plan, text, text.whole(), ontology);
        const auto message = [](const char* role, const QString& content) {
            return Json{{"role", role}, {"content", content}};
        };
        return Json{{"messages",
                     {message("system", prompt.system), message("user", prompt.user),
                      message("assistant", taggedText(text, record.annotation.spans, ontology))}}};
    };
}

} // namespace

bool canExportReplies(const Project& project, const ExportRequest& request)
{
    const auto run = loadRun(project, request.layer);
    return run && methodOf(run->plan.settings).asksModel() &&
           (outputFormatFor(request.format, request.path).holds & OutputFormat::UnknownKeys) != 0;
}

int exportLayer(const Project& project, const ExportRequest& request, Progress& progress)
{
    Database& db = databaseOf(project);
    const Layer layer = project.layer(request.layer);
    if (request.withReplies && !canExportReplies(project, request))
        throw Error(Error::Refused,
                    tr("Only a run of a language model has replies, and only unified JSONL holds them."));
    store::MoreMembers more;
    if (request.format == u"chat")
        more = chatsOf(project.dataset(layer.dataset).ontology);
    if (request.withReplies)
        more = [&, run = loadRun(project, layer.id).value(),
                ontology = project.dataset(layer.dataset).ontology](const OutgoingRecord& record) {
            return requestsToJson(repliesOfRun(project, run, record.document, ontology));
        };
    // A run's file names its model, so that a score can tell gold that came from it. An imported one keeps its keys.
    return store::exportLayer(db, request, progress, layer.source.isEmpty() ? modelOfLayer(db, layer) : QString(),
                              more);
}

QList<ExportRequest> requestsBySplit(const Project& project, const ExportRequest& request)
{
    constexpr int mostSplits = 100;
    const Dataset dataset = project.dataset(project.layer(request.layer).dataset);
    const QStringList splits = project.splitSizes(dataset.id).keys();
    if (splits.join(QString()).isEmpty())
        throw Error(Error::Refused, tr("“%1” has no splits. Split it first.").arg(dataset.name));
    if (splits.size() > mostSplits)
        throw Error(Error::Refused, tr("“%1” has more than 100 splits. Export it as one file.").arg(dataset.name));

    const OutputFormat& format = outputFormatFor(request.format, request.path);
    const QString path = QDir::cleanPath(request.path);
    const QString suffix = *format.suffix == '\0' ? QString() : QFileInfo(path).suffix();
    const QString ending = suffix.isEmpty() ? QString() : u'.' + suffix;
    QList<ExportRequest> requests;
    QSet<QString> taken;
    for (const QString& split : splits) {
        QString name = split.isEmpty() ? u"no-split"_s : fileNameFrom(split);
        while (taken.contains(name.toCaseFolded()))
            name += u'_';
        taken << name.toCaseFolded();
        ExportRequest& own = requests.emplace_back(request);
        own.path = path.chopped(ending.size()) + u'.' + name + ending;
        own.format = QLatin1StringView(format.name);
        own.split = split;
        // Before the first is written. A writer that is not finished leaves nothing behind.
        project.refuseOwnFile(own.path);
        format.open(own.path, {});
    }
    return requests;
}

QStringList exportLosses(const Project& project, const ExportRequest& request, Progress& progress)
{
    return store::exportLosses(databaseOf(project), request, progress);
}

void exportOntology(const Project& project, DatasetId dataset, const QString& path)
{
    project.refuseOwnFile(path);
    refuseMisleadingName(path, {u"json"_s});
    writeOntologyFile(path, project.dataset(dataset).ontology);
}

} // namespace spanbench
