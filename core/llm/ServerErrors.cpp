#include "core/llm/ServerErrors.h"

#include <QRegularExpression>

namespace spanbench {

namespace {

unsigned fallbackFor(const QString& complaint)
{
    if (mentions(complaint, "temperature"))
        return NoTemperature;
    if (mentions(complaint, "response_format|output_config|schema|json_object|json mode"))
        return NoSchema | NoJsonMode;
    if (mentions(complaint, "stream_options"))
        return NoStreamOptions;
    if (mentions(complaint, R"(\bstream(ing)?\b)"))
        return NoStream;
    const bool unsupported = mentions(complaint, "unsupported|not supported|unrecognized|unknown|not permitted");
    return unsupported && mentions(complaint, "max_(completion_)?tokens") ? OtherCapName : 0U;
}

/// Gathers the words and tags of an error in any shape. Routers wrap the error of the server behind them, often as a
/// string of JSON, and servers made with FastAPI list the fields at fault. What they echo of the request is left out.
void gather(const Json& error, ServerError& found, int depth = 0)
{
    constexpr int deepest = 8;
    constexpr int longest = 4000;
    if (depth > deepest || found.message.size() > longest || found.tags.size() > longest)
        return;
    if (error.is_array()) {
        for (const Json& each : error)
            gather(each, found, depth + 1);
    } else if (error.is_string()) {
        const qsizetype before = found.message.size();
        if (const Json wrapped = parseJson(error.get_ref<const std::string&>()); wrapped.is_structured())
            gather(wrapped, found, depth + 1);
        if (const QString words = stringOf(error); found.message.size() == before && !found.message.contains(words))
            found.message += (before == 0 ? QString() : u": "_s) + words.left(longest);
    } else if (error.is_object()) {
        for (const char* key : {"type", "code", "param", "status"})
            found.tags += stringOf(member(error, key)) + u' ';
        found.tags += fromUtf8(dumpJson(member(error, "details"))) + u' ';
        for (const Json& detail : member(error, "details")) {
            if (const QString delay = stringOf(member(detail, "retryDelay")); delay.endsWith(u's'))
                found.waitSeconds = std::max(0.0, delay.chopped(1).toDouble());
        }
        QStringList field;
        for (const Json& step : member(error, "loc"))
            field << (step.is_string() ? stringOf(step) : QString::number(integerOf(step)));
        if (!field.isEmpty())
            gather(Json(field.join(u'.') + u' ' + stringOf(member(error, "msg"))), found, depth);
        for (const char* key : {"message", "msg", "detail", "error"})
            gather(member(error, key), found, depth + 1);
        gather(member(member(error, "metadata"), "raw"), found, depth + 1);
    }
}

/// Alibaba Cloud's DashScope words its limit of tokens per minute just as OpenAI words an empty account.
bool isDashScopeThrottle(const ServerError& error, const HttpResponse& response)
{
    const QString signs = error.message + u' ' + error.tags + u' ' + response.url.toString() + u' ' +
                          QString::fromLatin1(response.headers.keys().join(' '));
    return error.status == 429 && !mentions(error.message, R"(\bfree\b)") &&
           mentions(signs, R"(dashscope|aliyun|alibabacloud|/compatible-mode/|Throttling\.|Allocated quota exceeded)");
}

} // namespace

bool mentions(const QString& text, const char* pattern)
{
    return text.contains(QRegularExpression(QString::fromLatin1(pattern), QRegularExpression::CaseInsensitiveOption));
}

std::optional<ServerError> errorIn(const Json& body, int status)
{
    const Json& root = body.is_array() && !body.empty() ? body[0] : body;
    const Json& choices = member(root, "choices");
    // OpenRouter can put it into the choice that failed.
    const Json& holder = !root.contains("error") && choices.is_array() && !choices.empty() ? choices[0] : root;
    const Json& error = member(root, "object") == "error" ? root : member(holder, "error");
    if (error.is_null() || error == false)
        return std::nullopt;
    const int code = int(integerOf(member(error, "code")));
    const QString type = stringOf(member(error, "type"));
    if (status < 300)
        status = code >= 400 && code < 600          ? code
                 : type == u"rate_limit_error"      ? 429
                 : type == u"invalid_request_error" ? 400
                                                    : 500;
    ServerError found{status};
    gather(error, found);
    return found;
}

ResponseReading readError(const ServerError& error, const HttpResponse& response)
{
    const QString all = error.message + u' ' + error.tags;
    const int status = error.status;
    ResponseReading reading{.waitSeconds = error.waitSeconds};
    const auto verdict = [&](Outcome outcome, const QString& meaning) {
        reading.reply.outcome = outcome;
        reading.reply.error = u"%1 (HTTP %2%3)"_s.arg(meaning, QString::number(response.status),
                                                      error.message.isEmpty() ? QString() : ": "_L1 + error.message);
        return reading;
    };
    // Never by "exceeded your current quota", which Gemini also says of a limit per minute.
    if ((mentions(error.tags, "insufficient_quota") && !isDashScopeThrottle(error, response)) ||
        mentions(error.tags,
                 "credit_balance_exhausted|(spend|usage)_limit_(exceeded|reached)|billing_error|PerDay|Daily") ||
        mentions(error.message, "credit balance is too low|specified API usage limits") ||
        (status == 402 && !response.headers.contains("retry-after")))
        return verdict(Outcome::Fatal, tr("The account has no credit or quota left."));
    if (mentions(error.tags, "content_filter") || mentions(error.message, "blocked by content filtering") ||
        (status == 403 && mentions(all, "moderation|flagged")))
        return verdict(Outcome::Refused, tr("The server's filter blocked this document."));
    if (status == 401 || status == 403 || mentions(error.tags, "invalid_api_key|API_KEY_INVALID"))
        return verdict(Outcome::Fatal, tr("The server refused the key."));
    if (mentions(error.tags, "FAILED_PRECONDITION"))
        return verdict(Outcome::Fatal, tr("The service is not open to this account or region."));
    if (status == 404 || status == 405 || mentions(error.tags, "model_not_found"))
        return verdict(Outcome::Fatal, tr("The server knows no such model or address. Most addresses end in /v1."));
    if (status >= 300 && status < 400)
        return verdict(Outcome::Fatal, tr("The server redirects to %1. If you trust that address, enter it.")
                                           .arg(QString::fromUtf8(response.headers.value("location"))));
    if (status == 413 || error.message.startsWith(u"Request too large") ||
        mentions(all, "context_length_exceeded|exceed_context_size|maximum context length|prompt is too long|exceeds "
                      "the (maximum number of tokens|context length)"))
        return verdict(Outcome::Rejected, tr("The document is too long for this model."));
    if (status == 429 || status == 402) {
        reading.rateLimited = true;
        return verdict(Outcome::Unanswered, tr("The server's rate limit was reached. Try fewer requests at once."));
    }
    if (status == 408 || status == 409 || status >= 500)
        return verdict(Outcome::Unanswered, tr("The server failed."));
    reading.fallback = fallbackFor(all);
    return verdict(Outcome::Rejected, tr("The server rejected the request."));
}

ResponseReading readFailure(const HttpResponse& response)
{
    const Json whole = parseJson(response.body);
    std::optional<ServerError> error = errorIn(whole, response.status);
    if (!error)
        gather(whole, error.emplace(ServerError{response.status}));
    if (error->message.isEmpty())
        error->message = fromUtf8(response.body.substr(0, 2000));
    return readError(*error, response);
}

ResponseReading readUnfinished(const HttpResponse& response, bool begun)
{
    return {
        {.error =
             begun || response.body.empty()
                 ? tr("The reply broke off before its end.")
                 : tr("The server's answer is no chat completion: %1").arg(fromUtf8(response.body.substr(0, 2000)))}};
}

} // namespace spanbench
