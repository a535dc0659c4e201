#include "core/llm/OpenAi.h"

#include "core/base/Json.h"

#include <QRegularExpression>

namespace spanbench {
namespace {

bool isAzure(const QUrl& url)
{
    return url.host().endsWith(u".azure.com");
}

bool mentions(const QString& text, const char* pattern)
{
    return text.contains(QRegularExpression(QString::fromLatin1(pattern), QRegularExpression::CaseInsensitiveOption));
}

HttpRequest requestTo(const ModelSettings& settings, const QString& key, const QString& endpoint)
{
    HttpRequest request{.url = checkedBaseUrl(settings.baseUrl), .silenceSeconds = settings.timeoutSeconds};
    // People paste the endpoint as often as the base.
    static const QRegularExpression tail(u"(/chat/completions)?/*$"_s);
    request.url.setPath(request.url.path().remove(tail) + endpoint);
    if (!key.isEmpty())
        request.headers << (isAzure(request.url) ? "api-key: " : "Authorization: Bearer ") + key.toUtf8();
    return request;
}

struct ServerError {
    int status = 0;
    QString message;
    QString tags; // type, code and param, in which servers differ
};

/// The error in a body, which can come with HTTP 200 too.
std::optional<ServerError> errorIn(const Json& body, int status)
{
    const Json& root = body.is_array() && !body.empty() ? body[0] : body;
    const Json& error = member(root, "object") == "error" ? root : member(root, "error");
    if (error.is_null() || error == false)
        return std::nullopt;
    const int code = int(integerOf(member(error, "code")));
    if (status < 300)
        status = code >= 400 && code < 600 ? code : 500;
    const QStringList tags{stringOf(member(error, "type")), stringOf(member(error, "code")),
                           stringOf(member(error, "param"))};
    return ServerError{status, error.is_string() ? stringOf(error) : stringOf(member(error, "message")),
                       tags.join(u' ')};
}

unsigned concessionFor(const QString& complaint)
{
    if (mentions(complaint, "temperature"))
        return NoTemperature;
    if (mentions(complaint, "stream_options"))
        return NoStreamOptions;
    if (mentions(complaint, R"(\bstream(ing)?\b)"))
        return NoStream;
    const bool unsupported = mentions(complaint, "unsupported|not supported|unrecognized|unknown|not permitted");
    return unsupported && mentions(complaint, "max_(completion_)?tokens") ? OtherCapName : 0U;
}

ResponseReading readError(const ServerError& error, const HttpResponse& response)
{
    const QString all = error.message + u' ' + error.tags;
    const int status = error.status;
    ResponseReading reading;
    const auto verdict = [&](Outcome outcome, const QString& meaning) {
        reading.reply.outcome = outcome;
        reading.reply.error = u"%1 (HTTP %2%3)"_s.arg(meaning, QString::number(response.status),
                                                      error.message.isEmpty() ? QString() : ": "_L1 + error.message);
        return reading;
    };
    if (mentions(error.tags, "insufficient_quota|credit_balance_exhausted|(spend|usage)_limit_exceeded") ||
        (status == 402 && !response.headers.contains("retry-after")))
        return verdict(Outcome::Fatal, tr("The account has no credit or quota left."));
    if (mentions(error.tags, "content_filter") || (status == 403 && mentions(all, "moderation|flagged")))
        return verdict(Outcome::Refused, tr("The server's filter blocked this document."));
    if (status == 401 || status == 403 || mentions(error.tags, "invalid_api_key"))
        return verdict(Outcome::Fatal, tr("The server refused the key."));
    if (status == 404 || status == 405 || mentions(error.tags, "model_not_found"))
        return verdict(Outcome::Fatal, tr("The server knows no such model or address. Most addresses end in /v1."));
    if (status >= 300 && status < 400)
        return verdict(Outcome::Fatal, tr("The server redirects to %1. If you trust that address, enter it.")
                                           .arg(QString::fromUtf8(response.headers.value("location"))));
    if (status == 413 || mentions(all, "context_length_exceeded|exceed_context_size|maximum context length") ||
        error.message.startsWith(u"Request too large"))
        return verdict(Outcome::Rejected, tr("The document is too long for this model."));
    if (status == 429 || status == 402) {
        reading.rateLimited = true;
        return verdict(Outcome::Unanswered, tr("The server's rate limit was reached. Try fewer requests at once."));
    }
    if (status == 408 || status == 409 || status >= 500)
        return verdict(Outcome::Unanswered, tr("The server failed."));
    reading.concession = concessionFor(all);
    return verdict(Outcome::Rejected, tr("The server rejected the request."));
}

QString contentOf(const Json& content)
{
    if (!content.is_array())
        return stringOf(content);
    QString text;
    for (const Json& part : content)
        text += stringOf(member(part, "text"));
    return text;
}

/// Adds a whole reply, or one event of a stream. False if it holds no choice.
bool absorb(const Json& piece, ChatReply& reply, QString& refusal)
{
    if (const QString model = stringOf(member(piece, "model")); !model.isEmpty())
        reply.model = model;
    reply.inputTokens = integerOf(member(member(piece, "usage"), "prompt_tokens"), reply.inputTokens);
    reply.outputTokens = integerOf(member(member(piece, "usage"), "completion_tokens"), reply.outputTokens);
    const Json& choices = member(piece, "choices");
    if (!choices.is_array() || choices.empty())
        return false;
    const Json& message = member(choices[0], member(choices[0], "delta").is_object() ? "delta" : "message");
    reply.text += contentOf(member(message, "content"));
    refusal += stringOf(member(message, "refusal"));
    const QString reasoning = stringOf(member(message, "reasoning_content"));
    reply.reasoning += reasoning.isEmpty() ? stringOf(member(message, "reasoning")) : reasoning;
    if (const QString reason = stringOf(member(choices[0], "finish_reason")); !reason.isEmpty())
        reply.finishReason = reason;
    return true;
}

void judgeFinish(ChatReply& reply, const QString& refusal)
{
    const QString& reason = reply.finishReason;
    if (!refusal.isEmpty() || reason == u"content_filter" || reason == u"sensitive") {
        reply.outcome = Outcome::Refused;
        reply.error = tr("The model refused: %1").arg(refusal.isEmpty() ? reason : refusal);
    } else if (mentions(reason, "^(error|network_error|abort|aborted|insufficient_system_resource)$")) {
        reply.outcome = Outcome::Unanswered;
        reply.error = tr("The server broke off its reply (%1).").arg(reason);
    } else {
        reply.outcome = reason == u"stop" ? Outcome::Complete : Outcome::CutShort;
    }
}

class OpenAi : public Provider {
public:
    HttpRequest chatRequest(const ModelSettings& settings, const QString& key, const Prompt& prompt,
                            unsigned concessions, QString& parameters) const override
    {
        HttpRequest request = requestTo(settings, key, u"/chat/completions"_s);
        request.headers << "Content-Type: application/json";
        Json body = {{"model", settings.model}};
        if (settings.temperature && !(concessions & NoTemperature))
            body["temperature"] = *settings.temperature;
        const bool newerName = request.url.host() == u"api.openai.com" || isAzure(request.url);
        if (settings.maxTokens > 0)
            body[newerName != bool(concessions & OtherCapName) ? "max_completion_tokens" : "max_tokens"] =
                settings.maxTokens;
        // A stream keeps proxies from closing a connection that waits for a long reply.
        if (!(concessions & NoStream))
            body["stream"] = true;
        if (!(concessions & (NoStream | NoStreamOptions)))
            body["stream_options"] = {{"include_usage", true}};
        parameters = fromUtf8(dumpJson(body));

        body["messages"] = Json::array();
        if (!prompt.system.isEmpty())
            body["messages"].push_back({{"role", "system"}, {"content", prompt.system}});
        body["messages"].push_back({{"role", "user"}, {"content", prompt.user}});
        request.body = dumpJson(body);
        return request;
    }

    ResponseReading read(const HttpResponse& response) const override
    {
        const Json whole = parseJson(response.body);
        if (response.status >= 300) {
            const QString detail = stringOf(member(whole, "detail")) + stringOf(member(whole, "message"));
            const ServerError bare{response.status,
                                   detail.isEmpty() ? fromUtf8(response.body.substr(0, 2000)) : detail};
            return readError(errorIn(whole, response.status).value_or(bare), response);
        }

        ResponseReading reading;
        QString refusal;
        bool answered = false;
        bool ended = !whole.is_discarded();
        bool damaged = false;
        const std::vector<std::string> pieces = ended ? std::vector{response.body} : eventPayloads(response.body);
        for (const std::string& text : pieces) {
            const Json piece = parseJson(text);
            if (const auto error = errorIn(piece, response.status))
                return readError(*error, response);
            ended = ended || text.starts_with("[DONE]");
            damaged =
                damaged || (piece.is_discarded() && !ended && !text.empty() && reading.reply.finishReason.isEmpty());
            answered = absorb(piece, reading.reply, refusal) || answered;
        }
        if (answered && !damaged && (ended || !reading.reply.finishReason.isEmpty())) {
            judgeFinish(reading.reply, refusal);
        } else {
            reading.reply = {.error = answered || response.body.empty()
                                          ? tr("The reply broke off before its end.")
                                          : tr("The server's answer is no chat completion: %1")
                                                .arg(fromUtf8(response.body.substr(0, 2000)))};
        }
        return reading;
    }

    HttpRequest modelsRequest(const ModelSettings& settings, const QString& key) const override
    {
        return requestTo(settings, key, u"/models"_s);
    }

    QStringList readModels(const HttpResponse& response) const override
    {
        const Json body = parseJson(response.body);
        QStringList models;
        for (const Json& model : member(body, "data"))
            models << stringOf(member(model, "id"));
        models.removeAll(QString());
        return models;
    }

    QString keyVariable(const QUrl& baseUrl) const override
    {
        if (baseUrl.host() == u"openrouter.ai")
            return u"OPENROUTER_API_KEY"_s;
        if (baseUrl.host() == u"api.deepseek.com")
            return u"DEEPSEEK_API_KEY"_s;
        return isAzure(baseUrl) ? u"AZURE_OPENAI_API_KEY"_s : u"OPENAI_API_KEY"_s;
    }
};

} // namespace

const Provider& openAiProvider()
{
    static const OpenAi provider;
    return provider;
}

} // namespace spanbench
