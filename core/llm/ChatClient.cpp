#include "core/llm/ChatClient.h"

#include "core/base/Log.h"
#include "core/llm/ResponseReader.h"
#include "core/llm/ServerErrors.h"

#include <QElapsedTimer>
#include <QRandomGenerator>

#include <cmath>
#include <curl/curl.h>
#include <thread>

namespace spanbench {
namespace {

using namespace std::chrono_literals;

std::optional<double> askedWait(const HttpResponse& response)
{
    const auto seconds = [&](const char* header, double scale) -> std::optional<double> {
        bool isNumber = false;
        const double value = response.headers.value(header).toDouble(&isNumber);
        return isNumber && value >= 0 ? std::optional(value * scale) : std::nullopt;
    };
    if (const auto wait = seconds("retry-after-ms", 0.001))
        return wait;
    if (const auto wait = seconds("retry-after", 1))
        return wait;
    const time_t date = curl_getdate(response.headers.value("retry-after").constData(), nullptr);
    return date < 0 ? std::nullopt : std::optional(std::max(0.0, difftime(date, time(nullptr))));
}

void sleepUntil(std::chrono::steady_clock::time_point end, const Progress& progress)
{
    for (progress.throwIfCancelled(); std::chrono::steady_clock::now() < end; progress.throwIfCancelled())
        std::this_thread::sleep_until(std::min(end, std::chrono::steady_clock::now() + 50ms));
}

} // namespace

ChatClient::ChatClient(ModelSettings settings, const QString& key, RetryPolicy policy)
    : m_settings(std::move(settings)), m_key(checkedKey(key)), m_policy(policy),
      m_provider(providerNamed(m_settings.provider))
{
    checkedBaseUrl(m_settings.baseUrl);
}

ChatReply ChatClient::complete(HttpClient& http, const Prompt& prompt, const Progress& progress)
{
    QElapsedTimer timer;
    timer.start();
    TokenUsage used; // an attempt that breaks off is billed too
    int faults = 0;
    int rateLimits = 0;
    double secondsRateLimited = 0;
    for (int attempts = 1;; ++attempts) {
        sleepUntil(m_quietUntil, progress);
        const unsigned fallbacks = m_fallbacks;
        int retriesAllowed = 0;
        ResponseReading reading = askOnce(http, prompt, fallbacks, progress, retriesAllowed);
        used += reading.reply.usage();
        if (const unsigned untried = reading.fallback & ~fallbacks) {
            m_fallbacks |= 1U << std::countr_zero(untried);
            qCDebug(networkLog) << "asking again with fallbacks" << m_fallbacks.load();
            continue;
        }
        int& failures = reading.rateLimited ? rateLimits : faults;
        const bool mayLift = reading.rateLimited && retriesAllowed > 0 && !reading.waitSeconds &&
                             secondsRateLimited < m_policy.rateLimitSeconds;
        if (failures >= retriesAllowed && !mayLift) {
            reading.reply.setUsage(used);
            reading.reply.attempts = attempts;
            reading.reply.milliseconds = timer.elapsed();
            scrub(reading.reply);
            return reading.reply;
        }
        const std::chrono::duration<double> wait(reading.waitSeconds.value_or(backOff(failures)));
        const auto end = Clock::now() + std::chrono::duration_cast<Clock::duration>(wait);
        if (reading.rateLimited) {
            m_quietUntil = std::max(m_quietUntil.load(), end);
            secondsRateLimited += wait.count();
            m_rateLimitListener();
        }
        ++failures;
        qCDebug(networkLog) << "retry" << failures << "of" << retriesAllowed << "in" << wait.count() << "s";
        sleepUntil(end, progress);
    }
}

ResponseReading ChatClient::askOnce(HttpClient& http, const Prompt& prompt, unsigned fallbacks,
                                    const Progress& progress, int& retriesAllowed) const
{
    QString parameters;
    const HttpRequest request = m_provider.chatRequest(m_settings, m_key, prompt, fallbacks, parameters);
    ResponseReader reader(m_provider, ReplyLimits::of(prompt, m_settings.maxTokens, m_budget));
    const HttpResponse response =
        http.send(request, progress, [&](std::string_view bytes) { return reader.add(bytes); });
    ResponseReading reading = response.status >= 300 ? readFailure(response) : reader.finish(response, prompt);
    ChatReply& reply = reading.reply;
    reply.parameters = parameters;

    if (const QString cause = connectionFault(response); !cause.isEmpty()) {
        reply.outcome = Outcome::Fatal;
        reply.error = cause;
        retriesAllowed = response.fault == HttpResponse::BadCertificate ? 0 : m_policy.connectRetries;
        return reading;
    }
    const QByteArray advice = response.headers.value("x-should-retry");
    if (reply.outcome == Outcome::Unanswered && advice != "false")
        retriesAllowed = reading.rateLimited ? m_policy.rateLimitRetries : m_policy.retries;
    else if (advice == "true" && response.status >= 400)
        retriesAllowed = m_policy.retries;
    if (reply.outcome == Outcome::Unanswered && response.status < 300 && response.fault != HttpResponse::None)
        reply.error = tr("The reply broke off before its end. (%1)").arg(response.faultText);
    if (reply.outcome == Outcome::Unanswered && response.status < 300 && response.fault == HttpResponse::TimedOut) {
        reply.error = tr("The server sent nothing of the reply for %1 seconds, which is the time-out.")
                          .arg(m_settings.timeoutSeconds);
        retriesAllowed = std::min(retriesAllowed, 1);
    }

    if (!reading.waitSeconds)
        reading.waitSeconds = askedWait(response);
    if (retriesAllowed > 0 && reading.waitSeconds > m_policy.longestAskedSeconds) {
        reply.outcome = Outcome::Fatal;
        reply.error = tr("The server asks for a wait of %1 minutes. Resume the run after that. %2")
                          .arg(QString::number(std::ceil(*reading.waitSeconds / 60)), reply.error);
        retriesAllowed = 0;
    }
    return reading;
}

double ChatClient::backOff(int failures) const
{
    const double jitter = 0.75 + QRandomGenerator::global()->bounded(0.25);
    return std::min(m_policy.longestWaitSeconds, std::ldexp(m_policy.firstWaitSeconds, failures)) * jitter;
}

void ChatClient::scrub(ChatReply& reply) const
{
    // Servers echo keys. Short ones such as "none" are placeholders, and words that a document may hold.
    constexpr int shortestSecret = 4;
    constexpr int shortestUnmistakable = 16;
    if (m_key.size() >= shortestSecret)
        reply.error.replace(m_key, u"[key]"_s);
    if (m_key.size() >= shortestUnmistakable) {
        for (QString* text : {&reply.text, &reply.reasoning, &reply.model, &reply.finishReason})
            text->replace(m_key, u"[key]"_s);
    }
    reply.error = excerpt(reply.error, 500);
}

QStringList ChatClient::listModels(HttpClient& http, const Progress& progress) const
{
    constexpr int mostPages = 20;
    QStringList names;
    ModelPage page;
    for (int count = 0; count == 0 || (count < mostPages && !page.next.isEmpty()); ++count) {
        HttpRequest request = m_provider.modelsRequest(m_settings, m_key, page.next);
        request.timeoutSeconds = 10;
        page = m_provider.readModels(parseJson(http.send(request, progress).body));
        names << page.names;
    }
    return names;
}

} // namespace spanbench
