#include "core/llm/OpenAi.h"

#include "core/base/Json.h"

#include "core/llm/ServerErrors.h"
#include <QRegularExpression>

namespace spanbench {
namespace {

bool isAzure(const QUrl& url)
{
    return url.host().endsWith(u".azure.com");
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
        reply.refuse(refusal);
    } else if (mentions(reason, "^(error|network_error|abort|aborted|insufficient_system_resource)$")) {
        reply.outcome = Outcome::Unanswered;
        reply.error = tr("The server broke off its reply (%1).").arg(reason);
    } else {
        reply.outcome = reason == u"stop" ? Outcome::Complete : Outcome::CutShort;
    }
}

class OpenAi : public Provider {
public:
    HttpRequest chatRequest(const ModelSettings& settings, const QString& key, const Prompt& prompt, unsigned fallbacks,
                            QString& parameters) const override
    {
        HttpRequest request = to(settings, key, u"/chat/completions"_s);
        Json body = {{"model", settings.model}};
        if (settings.temperature && !(fallbacks & NoTemperature))
            body["temperature"] = *settings.temperature;
        const bool newerName = request.url.host() == u"api.openai.com" || isAzure(request.url);
        if (settings.maxTokens > 0)
            body[newerName != bool(fallbacks & OtherCapName) ? "max_completion_tokens" : "max_tokens"] =
                settings.maxTokens;
        // A stream keeps proxies from closing a connection that waits for a long reply.
        if (!(fallbacks & NoStream))
            body["stream"] = true;
        if (!(fallbacks & (NoStream | NoStreamOptions)))
            body["stream_options"] = {{"include_usage", true}};
        if (!prompt.schema.empty() && !(fallbacks & NoJsonMode))
            body["response_format"]["type"] = fallbacks & NoSchema ? "json_object" : "json_schema";
        if (!prompt.grammar.isEmpty())
            body["grammar"] = "forced copy";
        parameters = fromUtf8(dumpJson(body));

        if (!prompt.schema.empty() && !(fallbacks & NoSchema))
            body["response_format"]["json_schema"] = {
                {"name", "reply"}, {"strict", true}, {"schema", parseJson(prompt.schema)}};
        if (!prompt.grammar.isEmpty())
            body["grammar"] = prompt.grammar;
        body["messages"] = messagesOf(prompt);
        return withBody(request, body);
    }

    ResponseReading read(const HttpResponse& response) const override
    {
        const Json whole = parseJson(response.body);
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
        if (!answered || damaged || (!ended && reading.reply.finishReason.isEmpty()))
            return readUnfinished(response, answered);
        judgeFinish(reading.reply, refusal);
        return reading;
    }

    HttpRequest modelsRequest(const ModelSettings& settings, const QString& key, const QString& /*page*/) const override
    {
        return to(settings, key, u"/models"_s);
    }

    ModelPage readModels(const Json& body) const override { return {stringsUnder(member(body, "data"), "id")}; }

    QString keyVariable(const QUrl& baseUrl) const override
    {
        if (baseUrl.host() == u"openrouter.ai")
            return u"OPENROUTER_API_KEY"_s;
        if (baseUrl.host() == u"api.deepseek.com")
            return u"DEEPSEEK_API_KEY"_s;
        return isAzure(baseUrl) ? u"AZURE_OPENAI_API_KEY"_s : u"OPENAI_API_KEY"_s;
    }

    QStringList addresses() const override
    {
        return {u"https://api.openai.com/v1"_s, u"https://openrouter.ai/api/v1"_s, u"https://api.deepseek.com"_s,
                u"http://127.0.0.1:8080/v1"_s, u"http://localhost:8000/v1"_s};
    }

private:
    static HttpRequest to(const ModelSettings& settings, const QString& key, const QString& endpoint)
    {
        HttpRequest request = requestTo(settings, "(/chat/completions)?", endpoint);
        if (!key.isEmpty())
            request.headers << (isAzure(request.url) ? "api-key: " : "Authorization: Bearer ") + key.toUtf8();
        return request;
    }
};

} // namespace

const Provider& openAiProvider()
{
    static const OpenAi provider;
    return provider;
}

} // namespace spanbench
