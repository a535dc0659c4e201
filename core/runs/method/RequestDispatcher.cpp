#include "core/runs/method/RequestDispatcher.h"

#include "core/base/Log.h"
#include "core/llm/Forwarding.h"
#include "core/store/Privacy.h"
#include "core/store/Replies.h"

#include <QCryptographicHash>
#include <QScopeGuard>

namespace spanbench {

namespace {

QByteArray digestOf(const RunSettings& settings, int sample, const Prompt& prompt)
{
    Json request = settings.model.toJson();
    // Repeats and samples are there to get other replies to the same request.
    if (settings.repeat > 0 || sample > 0)
        request["draw"] = {settings.repeat, sample};
    ModelSettings::eraseKeysNotSent(request);
    request["prompt"] = {prompt.system, prompt.user, prompt.schema, prompt.grammar};
    return QCryptographicHash::hash(QByteArray::fromStdString(dumpJson(request)), QCryptographicHash::Blake2b_160);
}

/// The most output tokens that the caps allow; 0 without a cap.
qint64 budgetOf(const RunSettings& settings)
{
    const double each = settings.model.costOf({.output = 1, .reasoning = 1});
    const qint64 affordable =
        settings.costCap > 0 && each > 0 ? qint64(std::min(settings.costCap / each, 1e12)) + 1 : 0;
    return affordable > 0 && (settings.tokenCap == 0 || affordable < settings.tokenCap) ? affordable
                                                                                        : settings.tokenCap;
}

} // namespace

RequestDispatcher::RequestDispatcher(const RunContext& context, std::mutex& mutex, const ModelSettings& server)
    : m_db(context.db), m_mutex(mutex), m_run(context.run), m_options(context.options), m_progress(context.progress)
{
    if (server.isRecorded()) {
        if (!m_options.recorded)
            throw Error(Error::Refused, tr("This run's replies are recorded, so it has no model to ask."));
        return;
    }
    m_client.emplace(server, m_options.key, m_options.retries);
    for (const store::ReplyGroup& group : store::replyGroups(m_db, m_run.layer.id)) {
        if (!group.reused)
            m_used += group.usage;
    }
    checkCaps();
    m_client->setBudget(budgetOf(m_run.plan.settings));
    m_client->whenRateLimited([this] {
        const std::lock_guard lock(m_mutex);
        m_options.say(tr("Waiting for the server's rate limit…"));
    });
}

ChatReply RequestDispatcher::ask(const ModelCall& call, const Usable& usable)
{
    m_progress.throwIfCancelled();
    const QByteArray request = digestOf(m_run.plan.settings, m_sample, call.prompt);
    if (const auto known = recall(call, request, usable))
        return *known;
    std::unique_ptr<HttpClient> http = takeConnection();
    const auto giveBack = qScopeGuard([&] {
        const std::lock_guard lock(m_mutex);
        m_idle.push_back(std::move(http));
        --m_inFlight;
        m_freed.notify_all();
    });
    ChatReply reply = m_client ? m_client->complete(*http, call.prompt, m_progress) : m_options.recorded(call.prompt);
    qCDebug(runLog) << "run" << m_run.layer.id << "document" << call.first << "outcome" << int(reply.outcome) << "after"
                    << reply.attempts << "attempts and" << reply.milliseconds << "ms";
    record(call, request, reply);
    return reply;
}

std::optional<ChatReply> RequestDispatcher::recall(const ModelCall& call, const QByteArray& request,
                                                   const Usable& usable)
{
    std::unique_lock lock(m_mutex);
    const auto stored = store::findReply(m_db, request, m_run.layer.id, call.first);
    lock.unlock();
    if (!stored)
        return std::nullopt;
    const bool own = stored->layer == m_run.layer.id && stored->call.first == call.first;
    if (own && m_options.work == RunOptions::Unanswered)
        return stored->reply;
    if ((!own && m_run.plan.settings.fresh) || !usable(stored->reply))
        return std::nullopt;
    lock.lock();
    if (!own)
        store::saveReply(m_db, {m_run.layer.id, call, stored->reply, true}, request);
    return stored->reply;
}

std::unique_ptr<HttpClient> RequestDispatcher::takeConnection()
{
    std::unique_lock lock(m_mutex);
    m_freed.wait(lock, [this] { return m_inFlight < m_run.plan.settings.concurrency; });
    checkPrivacy();
    if (!m_fault.isEmpty() || !m_cap.isEmpty() || m_progress.isPaused() || m_progress.isCancelled())
        throw cancelledError();
    if (m_idle.empty())
        m_idle.push_back(std::make_unique<HttpClient>());
    std::unique_ptr<HttpClient> http = std::move(m_idle.back());
    m_idle.pop_back();
    ++m_inFlight;
    return http;
}

/// Before each request, since a project can be made private while it runs, in another window too.
void RequestDispatcher::checkPrivacy()
{
    if (m_staysHere || !m_fault.isEmpty() || !store::isPrivate(m_db))
        return;
    const auto checked = attempt([this] { requireThisMachine(m_run.plan.settings.model, m_options.key, m_progress); });
    m_progress.throwIfCancelled();
    m_staysHere = bool(checked);
    if (!checked)
        m_fault = checked.error();
}

void RequestDispatcher::record(const ModelCall& call, const QByteArray& request, const ChatReply& reply)
{
    // After this many in a row without an answer, the fault is the server's or the settings'.
    constexpr int mostFaultsInARow = 5;
    const std::lock_guard lock(m_mutex);
    if (reply.outcome == Outcome::Fatal) {
        m_fault = reply.error;
        throw cancelledError();
    }
    store::saveReply(m_db, {m_run.layer.id, call, reply}, request);
    m_used += reply.usage();
    checkCaps();
    const bool failed =
        reply.outcome == Outcome::Unanswered || (reply.outcome == Outcome::Rejected && reply.error == m_lastError);
    m_lastError = reply.error;
    m_faultsInARow = failed ? m_faultsInARow + 1 : 0;
    if (m_faultsInARow >= mostFaultsInARow)
        m_fault = tr("%1 requests in a row got no answer. %2").arg(m_faultsInARow).arg(reply.error);
}

void RequestDispatcher::checkCaps()
{
    const RunSettings& settings = m_run.plan.settings;
    const double spent = settings.model.costOf(m_used);
    if (settings.costCap > 0 && spent >= settings.costCap)
        m_cap = tr("It has cost %1, and its cap is %2. Raise the cap to go on.")
                    .arg(costText(spent), costText(settings.costCap));
    else if (settings.tokenCap > 0 && m_used.total() >= settings.tokenCap)
        m_cap = tr("It has used %1 tokens, and its cap is %2. Raise the cap to go on.")
                    .arg(grouped(m_used.total()), grouped(settings.tokenCap));
}

} // namespace spanbench
