#include "core/project/DemoRuns.h"

#include "core/base/Files.h"
#include "core/runs/Planning.h"
#include "core/runs/PromptVersions.h"
#include "core/runs/RunStore.h"
#include "core/runs/Runner.h"

#include <QCryptographicHash>

namespace spanbench {

namespace {

/// By the digest of their prompts.
QHash<QString, QString> readRecordedReplies(const QString& path)
{
    QHash<QString, QString> replies;
    for (const QString& line : readTextFile(path).split(u'\n', Qt::SkipEmptyParts)) {
        const Json entry = parseJson(line.toStdString());
        replies[stringOf(member(entry, "prompt_sha256"))] = stringOf(member(entry, "reply"));
    }
    return replies;
}

ChatReply recordedReplyTo(const Prompt& prompt, const QHash<QString, QString>& replies)
{
    const QByteArray messages = (prompt.system + u"\n\n"_s + prompt.user).toUtf8();
    const auto found =
        replies.find(QString::fromLatin1(QCryptographicHash::hash(messages, QCryptographicHash::Sha256).toHex()));
    if (found == replies.end())
        return {.outcome = Outcome::Fatal, .error = tr("The demo has no recorded reply to this prompt.")};
    return {.outcome = Outcome::Complete, .text = *found, .model = recordedProvider};
}

} // namespace

void addRecordedRuns(Database& db, DatasetId dataset, const QString& base, Progress& progress)
{
    const Json listed = parseJson(readTextFile(base + ".runs.json"_L1).toStdString());
    const QHash<QString, QString> replies = readRecordedReplies(base + ".replies.jsonl"_L1);
    const RunOptions options{.recorded = [&](const Prompt& prompt) { return recordedReplyTo(prompt, replies); }};

    const auto plan = [&](const Json& prompt, const QString& split) {
        RunSettings settings = RunSettings::fromJson(prompt);
        settings.model = {.provider = recordedProvider, .model = recordedProvider};
        settings.split = split;
        settings.concurrency = 1;
        return planRun(db, dataset, settings, Templates(), progress);
    };
    // The versions are numbered in their own order. The runs have another, since Compare opens on the last.
    const Json& prompts = member(listed, "prompts");
    for (const Json& prompt : prompts)
        versionOf(db, dataset, plan(prompt, u"dev"_s).settings);
    for (const Json& each : member(listed, "runs")) {
        const RunPlan planned =
            plan(prompts.at(integerOf(member(each, "version")) - 1), stringOf(member(each, "split")));
        const Run run = executeRun(db, createRun(db, planned, stringOf(member(each, "name"))), options, progress);
        progress.throwIfCancelled();
        if (run.ending != RunEnding::Finished)
            throw Error(Error::BadInput, u"%1: %2"_s.arg(run.layer.name, run.message));
    }
}

} // namespace spanbench
