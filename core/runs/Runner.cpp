#include "core/runs/Runner.h"

#include "core/base/Log.h"
#include "core/runs/RunMethods.h"
#include "core/store/Annotations.h"
#include "core/store/Database.h"
#include "core/store/Privacy.h"
#include "core/store/Replies.h"
#include "core/store/Runs.h"
#include <QElapsedTimer>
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

RunOutcome executeOpenDocuments(Database& db, const Run& run, const RunOptions& options, Progress& progress)
{
    store::refuseForbiddenHost(db, remoteHostOf(run.plan.settings));
    std::vector<DocumentIndex> open = openDocuments(db, run.layer.id, options.work);
    // Combining needs every sample of every document. Those that are answered come from the stored replies.
    if (run.plan.settings.samples > 1 && (run.ending != RunEnding::Finished || !open.empty()))
        open = store::listedDocuments(db, run.layer.id);
    const RunMethod& method = methodOf(run.plan.settings);
    qCDebug(runLog) << "run" << run.layer.id << "starts" << method.name() << "on" << open.size() << "documents";
    return open.empty() ? RunOutcome{RunEnding::Finished} : method.execute({db, run, open, options, progress});
}

Run existingRun(Database& db, LayerId layer)
{
    const auto run = loadRun(db, layer);
    if (!run)
        throw Error(Error::Conflict, tr("The run is no longer in the project."));
    return *run;
}

} // namespace

Run executeRun(Database& db, LayerId layer, const RunOptions& options, Progress& progress)
{
    const Run run = existingRun(db, layer);
    const auto lock = db.path().isEmpty() ? nullptr : lockOf(db.path(), layer);
    if (lock && !takeLock(*lock)) {
        if (lock->error() == QLockFile::LockFailedError)
            throw Error(Error::Conflict,
                        tr("“%1” is running already, in another window or command.").arg(run.layer.name));
        throw Error(Error::Storage, tr("Cannot write a lock file beside %1.").arg(db.path()));
    }
    // A reply that is paid for waits out a long import, rather than being lost to it.
    store::waitLongForWriters(db);
    setRunEnding(db, layer, RunEnding::Open);
    QElapsedTimer timer;
    timer.start();
    const auto ended = attempt([&] { return executeOpenDocuments(db, run, options, progress); });
    qCDebug(runLog) << "run" << layer << "ended after" << timer.elapsed() << "ms:"
                    << (ended ? QByteArray::number(int(ended->ending)) : QByteArray(ended.failure().kindName()));
    if (ended)
        setRunEnding(db, layer, ended->ending, ended->message);
    else if (progress.isCancelled())
        setRunEnding(db, layer, RunEnding::Cancelled);
    else
        setRunEnding(db, layer, RunEnding::Stopped, ended.error());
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
    if (run.plan.settings.samples > 1)
        throw Error(Error::Refused,
                    tr("A run of several samples is not realigned. Start it again: its stored replies cost nothing."));
    methodOf(run.plan.settings).realign(db, run, progress);
    transaction.commit();
}

} // namespace spanbench
