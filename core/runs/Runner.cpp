#include "core/runs/Runner.h"

#include "core/base/Parallel.h"
#include "core/llm/LocalServer.h"
#include "core/runs/RequestDispatcher.h"
#include "core/runs/Tagger.h"
#include "core/runs/agents/Pipeline.h"
#include "core/runs/inline/InlineRun.h"
#include "core/store/Catalog.h"
#include "core/store/Documents.h"
#include "core/store/Privacy.h"

#include <QFile>
#include <QFileInfo>
#include <QLockFile>

#include <algorithm>

namespace spanbench {

namespace {

bool takeLock(QLockFile& lock)
{
    // A process that was killed while making the file, or while clearing a stale one, leaves files that Qt takes for a
    // held lock. Removing the lock fails if it is in fact held.
    return lock.tryLock() || (lock.removeStaleLockFile() && lock.tryLock());
}

std::unique_ptr<QLockFile> lockOf(const QString& projectPath, LayerId layer)
{
    auto lock = std::make_unique<QLockFile>(
        u"%1.run-%2.lock"_s.arg(QFileInfo(projectPath).canonicalFilePath(), QString::number(layer)));
    lock->setStaleLockTime(0);
    return lock;
}

std::vector<DocumentIndex> openDocuments(Database& db, LayerId layer, RunOptions::Work work)
{
    std::vector<DocumentIndex> open = store::documentsInState(db, layer, State::Untouched);
    const QSet<DocumentIndex> unanswered = store::unansweredDocuments(db, layer);
    for (const State state : {State::Failed, State::Partial}) {
        std::ranges::copy_if(
            store::documentsInState(db, layer, state), std::back_inserter(open),
            [&](DocumentIndex document) { return work == RunOptions::AlsoFailed || unanswered.contains(document); });
    }
    return open;
}

/// The time from a start or a resume to the next ending, for a run that asks a model.
class Sitting {
public:
    Sitting(Database& db, const Run& run, const ModelSettings& server, const RunOptions& options, Progress& control,
            const std::vector<DocumentIndex>& open)
        : m_db(db), m_run(run), m_options(options), m_control(control),
          m_ontology(store::dataset(db, run.layer.dataset).ontology),
          m_dispatcher(db, m_mutex, run, server, options, control), m_threads(run.plan.settings.concurrency)
    {
        if (run.plan.settings.isInline()) {
            for (const DocumentIndex document : open)
                m_units.push_back({document, document + 1});
        } else {
            std::vector<DocumentIndex> wanted = open;
            std::ranges::sort(wanted);
            for (const Range unit : passagesOf(db, run.layer.dataset, store::listedDocuments(db, run.layer.id))) {
                if (const auto first = std::ranges::lower_bound(wanted, unit.start);
                    first != wanted.end() && *first < unit.end)
                    m_units.push_back(unit);
            }
            m_stages = store::stageLayers(db, run.layer.id);
        }
        for (const Range unit : m_units)
            m_total += unit.length();
    }

    std::pair<RunEnding, QString> run()
    {
        report({});
        ThreadBudget workers(m_run.plan.settings.concurrency - 1);
        try {
            workers.forEach(int(m_units.size()), [this](int unit) {
                if (m_run.plan.settings.isInline())
                    tag(m_units[unit].start);
                else
                    runAgents(m_units[unit]);
            });
        } catch (const Halted&) {
            // The ending is worked out below.
        } catch (const Error& error) {
            if (error.kind() != Error::Cancelled)
                throw;
        }
        if (m_done == m_total)
            return {RunEnding::Finished, {}};
        if (!m_dispatcher.fault().isEmpty())
            return {RunEnding::Stopped, m_dispatcher.fault()};
        return m_control.isCancelled() ? std::pair(RunEnding::Cancelled, QString())
                                       : std::pair(RunEnding::Paused, m_dispatcher.capReached());
    }

private:
    std::vector<Document> load(Range unit)
    {
        const std::lock_guard lock(m_mutex);
        std::vector<Document> documents;
        for (DocumentIndex index = unit.start; index < unit.end; ++index)
            documents.push_back(store::document(m_db, m_run.layer.dataset, index));
        return documents;
    }

    void tag(DocumentIndex index)
    {
        const Text text = load({index, index + 1}).front().text;
        // A reply that has arrived is paid for, so cancelling does not reach its alignment.
        const auto read = [&](const ChatReply& reply) {
            return readInlineReply(reply, m_run.plan, text, m_ontology, Progress());
        };
        const ChatReply reply =
            m_dispatcher.ask({index, index, {}, m_run.plan.promptFor(text, m_ontology)},
                             [&](const ChatReply& stored) { return read(stored).state == State::Finished; });
        finish(index, {read(reply)});
    }

    void runAgents(Range unit)
    {
        const auto ask = [&](Stage stage, const Prompt& prompt, const RequestDispatcher::Usable& usable) {
            ChatReply reply = m_dispatcher.ask({unit.start, unit.end - 1, stageName(stage), prompt}, usable);
            const std::lock_guard lock(m_mutex);
            report({});
            return reply;
        };
        const auto reached = [&](Stage stage, const std::vector<Annotation>& annotations) {
            const std::lock_guard lock(m_mutex);
            Transaction transaction(m_db);
            for (int i = 0; i < unit.length(); ++i)
                store::putAnnotation(m_db, m_stages.at(int(stage)).id, unit.start + i, annotations[i]);
            transaction.commit();
        };
        finish(unit.start, runPipeline(Passage(load(unit)), m_run.plan, m_ontology, {ask, reached, m_threads}));
    }

    void finish(DocumentIndex first, const std::vector<Annotation>& annotations)
    {
        const std::lock_guard lock(m_mutex);
        Transaction transaction(m_db);
        for (int i = 0; i < std::ssize(annotations); ++i)
            store::putRunResult(m_db, m_run.layer.id, first + i, annotations[i]);
        transaction.commit();
        for (int i = 0; i < std::ssize(annotations); ++i) {
            ++m_done;
            report(first + i);
        }
    }

    void report(std::optional<DocumentIndex> document) const
    {
        if (m_options.progressed)
            m_options.progressed(document, m_done, m_total);
    }

    Database& m_db;
    const Run& m_run;
    const RunOptions& m_options;
    Progress& m_control;
    const Ontology m_ontology;
    std::mutex m_mutex; // guards the database and the count
    RequestDispatcher m_dispatcher;
    ThreadBudget m_threads;
    std::vector<Range> m_units; // of documents
    QList<Layer> m_stages;
    int m_done = 0;
    int m_total = 0;
};

std::pair<RunEnding, QString> sit(Database& db, const Run& run, RunOptions options, Progress& control)
{
    const RunSettings& settings = run.plan.settings;
    store::refuseForbiddenHost(db, settings.remoteHost());
    const std::vector<DocumentIndex> open = openDocuments(db, run.layer.id, options.work);
    if (open.empty())
        return {RunEnding::Finished, {}};
    if (settings.isTagger())
        return {runTagger(db, run, open, options, control), {}};
    std::optional<LocalServer> local;
    if (settings.model.isLocalFile()) {
        options.say(tr("Loading the model…"));
        options.key = local.emplace(settings.model, settings.concurrency, control).key();
        options.say({});
    }
    return Sitting(db, run, local ? local->settings() : settings.model, options, control, open).run();
}

Run existingRun(Database& db, LayerId layer)
{
    const auto run = store::run(db, layer);
    if (!run)
        throw Error(Error::Conflict, tr("The run is no longer in the project."));
    return *run;
}

} // namespace

Run executeRun(Database& db, LayerId layer, const RunOptions& options, Progress& control)
{
    const Run run = existingRun(db, layer);
    const auto lock = db.path().isEmpty() ? nullptr : lockOf(db.path(), layer);
    if (lock && !takeLock(*lock))
        throw Error(Error::Storage,
                    lock->error() == QLockFile::LockFailedError
                        ? tr("“%1” is running already, in another window or command.").arg(run.layer.name)
                        : tr("Cannot write a lock file beside %1.").arg(db.path()));
    // A reply that is paid for waits out a long import, rather than being lost to it.
    db.runScript("PRAGMA busy_timeout = 600000");
    store::setRunEnding(db, layer, RunEnding::Open);
    if (const auto ended = attempt([&] { return sit(db, run, options, control); }))
        store::setRunEnding(db, layer, ended->first, ended->second);
    else if (control.isCancelled())
        store::setRunEnding(db, layer, RunEnding::Cancelled);
    else
        store::setRunEnding(db, layer, RunEnding::Stopped, ended.error());
    return existingRun(db, layer);
}

bool isRunActive(const QString& projectPath, LayerId layer)
{
    const auto lock = lockOf(projectPath, layer);
    return QFile::exists(lock->fileName()) && !takeLock(*lock);
}

void realignRun(Database& db, LayerId layer, Progress& progress)
{
    Transaction transaction(db);
    const Run run = existingRun(db, layer);
    if (!run.plan.settings.isInline())
        throw Error(Error::Refused, tr("Only replies with inline tags are aligned."));
    const Dataset dataset = store::dataset(db, run.layer.dataset);
    for (const DocumentIndex index : store::listedDocuments(db, layer)) {
        progress.report(index, dataset.documentCount);
        if (const auto replies = store::replies(db, layer, index); !replies.empty())
            store::putRunResult(db, layer, index,
                                readInlineReply(replies.back().reply, run.plan,
                                                store::document(db, dataset.id, index).text, dataset.ontology,
                                                progress));
    }
    transaction.commit();
}

} // namespace spanbench
