#include "core/runs/Runner.h"

#include "core/model/Remarks.h"
#include "core/runs/inline/ReadReply.h"
#include "core/store/Catalog.h"
#include "core/store/Documents.h"

#include <QFileInfo>
#include <QLockFile>

#include <mutex>
#include <thread>

namespace spanbench {
namespace {

/// After this many documents in a row without an answer, the fault is the server's or the settings'.
constexpr int mostFaultsInARow = 5;

std::unique_ptr<QLockFile> lockOf(const QString& projectPath, LayerId layer)
{
    auto lock = std::make_unique<QLockFile>(
        u"%1.run-%2.lock"_s.arg(QFileInfo(projectPath).canonicalFilePath(), QString::number(layer)));
    lock->setStaleLockTime(0);
    return lock;
}

Annotation annotationOf(const ChatReply& reply, const Prompt& prompt, const Text& text, const Ontology& ontology,
                        const Progress& progress)
{
    if (reply.outcome != Outcome::Complete && reply.outcome != Outcome::CutShort)
        return failedAnnotation(reply.error);
    const bool cut = reply.outcome == Outcome::CutShort;
    if (cut && reply.text.trimmed().isEmpty())
        return failedAnnotation(tr("The reply ended before it had any text, probably because reasoning used up the "
                                   "output cap. Raise the cap."));
    Annotation annotation = readReply(text, reply.text, cut ? ReplyEnd::CutShort : ReplyEnd::Whole, ontology, progress);

    // Ollama cuts a prompt that is too long and still answers 200. No tokenizer fits 8 characters in a token.
    const qint64 characters = prompt.system.simplified().size() + prompt.user.simplified().size();
    constexpr qint64 smallestCutPrompt = 1000;
    if (reply.inputTokens >= smallestCutPrompt && characters > reply.inputTokens * 8) {
        Remarks remarks = Remarks::of(annotation);
        remarks.repairs << tr("The server counted only %1 input tokens for %2 characters, so it may have cut the "
                              "prompt. Raise its context length.")
                               .arg(grouped(reply.inputTokens), grouped(characters));
        remarks.storeIn(annotation);
    }
    return annotation;
}

std::vector<DocumentIndex> openDocuments(Database& db, LayerId layer, RunOptions::Work work)
{
    std::vector<DocumentIndex> open = store::documentsInState(db, layer, State::Untouched);
    for (const State state : {State::Failed, State::Partial}) {
        for (const DocumentIndex document : store::documentsInState(db, layer, state)) {
            const auto reply = store::latestReply(db, layer, document);
            if (work == RunOptions::AlsoFailed || !reply || reply->outcome == Outcome::Unanswered)
                open.push_back(document);
        }
    }
    return open;
}

class Sitting {
public:
    Sitting(Database& db, const Run& run, const RunOptions& options, RunControl& control)
        : m_db(db), m_run(run), m_options(options), m_control(control),
          m_ontology(store::dataset(db, run.layer.dataset).ontology),
          m_client(run.plan.settings.model, options.key, options.retries),
          m_queue(openDocuments(db, run.layer.id, options.work))
    {
    }

    std::pair<RunEnding, QString> run()
    {
        if (m_options.progressed)
            m_options.progressed(std::nullopt, 0, int(m_queue.size()));
        {
            std::vector<std::jthread> workers;
            for (qint64 i = 0; i < std::min<qint64>(m_run.plan.settings.concurrency, std::ssize(m_queue)); ++i)
                workers.emplace_back([this] { work(); });
        }
        if (!m_fault.isEmpty())
            return {RunEnding::Stopped, m_fault};
        if (m_done == std::ssize(m_queue))
            return {RunEnding::Finished, {}};
        return {m_control.isCancelled() ? RunEnding::Cancelled : RunEnding::Paused, {}};
    }

private:
    void work()
    {
        const auto worked = attempt([this] {
            HttpClient http;
            while (const auto document = take()) {
                const Prompt prompt = m_run.plan.promptFor(document->text);
                const ChatReply reply = m_client.complete(http, prompt, m_control);
                // A reply that has arrived is paid for, so cancelling does not reach this step.
                record(document->index, reply, annotationOf(reply, prompt, document->text, m_ontology, Progress()));
            }
        });
        const std::lock_guard lock(m_mutex);
        if (!worked && !m_control.isCancelled() && m_fault.isEmpty())
            m_fault = worked.error();
    }

    std::optional<Document> take()
    {
        const std::lock_guard lock(m_mutex);
        if (m_next == m_queue.size() || !m_fault.isEmpty() || m_control.isPaused() || m_control.isCancelled())
            return std::nullopt;
        return store::document(m_db, m_run.layer.dataset, m_queue[m_next++]);
    }

    void record(DocumentIndex document, const ChatReply& reply, const Annotation& annotation)
    {
        const std::lock_guard lock(m_mutex);
        if (reply.outcome == Outcome::Fatal) {
            m_fault = reply.error;
            return;
        }
        // A retry that brings nothing must not cost the spans that an earlier reply gave.
        if (annotation.state != State::Failed ||
            store::annotation(m_db, m_run.layer.id, document).state != State::Partial)
            store::saveReply(m_db, m_run.layer.id, document, reply, annotation);
        if (m_options.progressed)
            m_options.progressed(document, m_done + 1, int(m_queue.size()));
        ++m_done;

        const bool fault =
            reply.outcome == Outcome::Unanswered || (reply.outcome == Outcome::Rejected && reply.error == m_lastError);
        m_lastError = reply.error;
        m_faultsInARow = fault ? m_faultsInARow + 1 : 0;
        if (m_faultsInARow >= mostFaultsInARow && m_next < m_queue.size())
            m_fault = tr("%1 documents in a row got no answer. %2").arg(m_faultsInARow).arg(reply.error);
    }

    Database& m_db;
    const Run& m_run;
    const RunOptions& m_options;
    RunControl& m_control;
    const Ontology m_ontology;
    ChatClient m_client;
    const std::vector<DocumentIndex> m_queue;

    std::mutex m_mutex; // guards what follows, and the database
    size_t m_next = 0;
    int m_done = 0;
    int m_faultsInARow = 0;
    QString m_lastError;
    QString m_fault;
};

Run existingRun(Database& db, LayerId layer)
{
    const auto run = store::run(db, layer);
    if (!run)
        throw Error(tr("The run is no longer in the project."));
    return *run;
}

} // namespace

Run executeRun(Database& db, LayerId layer, const RunOptions& options, RunControl& control)
{
    const Run run = existingRun(db, layer);
    const auto lock = db.path().isEmpty() ? nullptr : lockOf(db.path(), layer);
    if (lock && !lock->tryLock())
        throw Error(lock->error() == QLockFile::LockFailedError
                        ? tr("“%1” is running already, in another window or command.").arg(run.layer.name)
                        : tr("Cannot write a lock file beside %1.").arg(db.path()));
    // A reply that is paid for waits out a long import, rather than being lost to it.
    db.runScript("PRAGMA busy_timeout = 600000");
    store::setRunEnding(db, layer, RunEnding::Open);
    const auto ended = attempt([&] { return Sitting(db, run, options, control).run(); });
    store::setRunEnding(db, layer, ended ? ended->first : RunEnding::Stopped, ended ? ended->second : ended.error());
    return existingRun(db, layer);
}

bool isRunActive(const QString& projectPath, LayerId layer)
{
    const auto lock = lockOf(projectPath, layer);
    return QFile::exists(lock->fileName()) && !lock->tryLock();
}

void realignRun(Database& db, LayerId layer, Progress& progress)
{
    Transaction transaction(db);
    const Run run = existingRun(db, layer);
    const Dataset dataset = store::dataset(db, run.layer.dataset);
    for (const State state : {State::Finished, State::Partial, State::Failed}) {
        for (const DocumentIndex index : store::documentsInState(db, layer, state)) {
            progress.report(index, dataset.documentCount);
            const Text text = store::document(db, dataset.id, index).text;
            if (const auto reply = store::latestReply(db, layer, index))
                store::putAnnotation(db, layer, index,
                                     annotationOf(*reply, run.plan.promptFor(text), text, dataset.ontology, progress));
        }
    }
    transaction.commit();
}

} // namespace spanbench
