#include "core/runs/taggers/TaggerProcess.h"

#include "core/base/ChildProcess.h"
#include "core/base/Files.h"
#include "core/base/Log.h"
#include "core/formats/OntologyFile.h"
#include "core/model/Remarks.h"
#include "core/runs/taggers/TrainingSet.h"
#include "core/store/Annotations.h"
#include "core/store/Catalog.h"
#include "core/store/Documents.h"
#include "core/store/Runs.h"
#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QSet>
#include <QTemporaryDir>

namespace spanbench {

namespace {

void writeTaggerInput(Database& db, const Run& run, const std::vector<DocumentIndex>& open, bool trains,
                      const QString& path, Progress& progress)
{
    const Dataset dataset = store::dataset(db, run.layer.dataset);
    AtomicFile file(path);
    file.write(dumpJson({{"ontology", ontologyToJson(dataset.ontology, OntologyForm::File)}}) + '\n');
    const auto write = [&](const std::vector<DocumentIndex>& documents, const char* role, LayerId layer) {
        for (const DocumentIndex index : documents) {
            progress.throwIfCancelled();
            const Document document = store::document(db, dataset.id, index);
            Json line = {{"role", role},
                         {"doc_id", std::to_string(index)},
                         {"doc_text", document.text.string()},
                         {"group", document.group}};
            if (layer != 0)
                line["annotations"] = Json::array();
            for (const Span& span : store::annotation(db, layer, index).spans)
                line["annotations"].push_back({{"start_idx", span.start},
                                               {"end_idx", span.end},
                                               {"label", dataset.ontology.label(span.label).name}});
            file.write(dumpJson(line) + '\n');
        }
    };
    if (trains) {
        const TrainingSet set = trainingSetFor(db, dataset.id, store::listedDocuments(db, run.layer.id), progress);
        write(set.training, "train", set.gold);
        write(set.validation, "validation", set.gold);
    }
    write(open, "predict", 0);
    file.commit();
}

Annotation taggedAnnotation(const Json& line, const Text& text, const Ontology& ontology)
{
    if (!member(line, "annotations").is_array())
        return failedAnnotation(member(line, "error").is_string() ? stringOf(member(line, "error"))
                                                                  : tr("The tagger gave no annotations."));
    Annotation annotation{State::Finished};
    Remarks remarks;
    for (const Json& item : member(line, "annotations")) {
        const qint64 start = integerOf(member(item, "start_idx"), -1);
        const qint64 end = integerOf(member(item, "end_idx"), -1);
        const QString name = stringOf(member(item, "label"));
        if (start < 0 || end <= start || end > text.length()) {
            remarks.dropped.append({u"[%1, %2)"_s.arg(start).arg(end), name, tr("It lies outside the text.")});
        } else if (const auto label = ontology.find(name)) {
            Span& span = annotation.spans.emplace_back(Span{int(start), int(end), *label});
            if (member(item, "confidence").is_number())
                span.confidence = item["confidence"].get<double>();
        } else {
            remarks.dropped.append({text.slice({int(start), int(end)}), name, tr("The label is not in the ontology.")});
        }
    }
    normalize(annotation.spans);
    remarks.storeIn(annotation);
    return annotation;
}

} // namespace

RunEnding runTagger(const RunContext& context, const TaggerProgram& program)
{
    Database& db = context.db;
    const Run& run = context.run;
    const std::vector<DocumentIndex>& open = context.open;
    const RunOptions& options = context.options;

    const QTemporaryDir folder;
    if (!folder.isValid())
        throw Error(Error::Storage, tr("Cannot make a temporary file: %1.").arg(folder.errorString()));
    writeTaggerInput(db, run, open, program.trains, folder.filePath(u"input.jsonl"_s), context.progress);
    for (const QFileInfo& script : QDir(u":/resources/taggers"_s).entryInfoList())
        copyFile(script.filePath(), folder.filePath(script.fileName()));
    const QStringList command = program.command(folder.path());
    ChildProcess process;
    process.setStandardInputFile(folder.filePath(u"input.jsonl"_s));
    if (!process.launch(command.value(0), command.mid(1)))
        throw Error(Error::External, tr("“%1” could not be started.").arg(command.value(0)) + program.installAdvice);

    const Ontology ontology = store::dataset(db, run.layer.dataset).ontology;
    QSet<DocumentIndex> awaited(open.begin(), open.end());
    const auto take = [&](const Json& line, std::vector<DocumentIndex>& taken) {
        if (member(line, "message").is_string())
            options.say(excerpt(stringOf(member(line, "message")), 100));
        const auto index = DocumentIndex(integerOf(member(line, "doc_id"), -1));
        if (!awaited.remove(index))
            return;
        store::putRunResult(db, run.layer.id, index,
                            taggedAnnotation(line, store::document(db, run.layer.dataset, index).text, ontology));
        taken.push_back(index);
    };
    for (bool running = true; running;) {
        context.progress.throwIfCancelled();
        if (context.progress.isPaused())
            return RunEnding::Paused;
        running = !process.waitForFinished(100) && process.state() != QProcess::NotRunning;
        std::vector<DocumentIndex> taken;
        Transaction transaction(db);
        while (process.canReadLine() || (!running && process.bytesAvailable() > 0))
            take(parseJson(viewOf(process.readLine())), taken);
        transaction.commit();
        for (const DocumentIndex index : taken) {
            if (options.progressed)
                options.progressed(index, int(open.size() - awaited.size()), int(open.size()));
        }
    }
    qCDebug(runLog) << "run" << run.layer.id << "tagger exited with" << process.exitCode() << "leaving"
                    << awaited.size();
    if (awaited.isEmpty())
        return RunEnding::Finished;
    throw Error(Error::External,
                tr("The tagger ended (%1) with %2 to go. %3")
                    .arg(process.exitStatus() == QProcess::CrashExit ? tr("killed")
                                                                     : tr("exit code %1").arg(process.exitCode()),
                         countedDocuments(awaited.size()), process.lastWords()));
}

} // namespace spanbench
