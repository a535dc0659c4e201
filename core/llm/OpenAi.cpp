#include "core/llm/OpenAi.h"

#include "core/base/Json.h"
#include "core/llm/Provider.h"

#include <algorithm>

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
        if (settings.reasoning == u"none" && request.url.host() == u"api.deepseek.com")
            body["thinking"] = {{"type", "disabled"}};
        else if (!settings.reasoning.isEmpty())
            body["reasoning_effort"] = settings.reasoning;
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
        return withBody(request, body, settings, parameters);
    }

    void absorb(const Json& piece, ReplyDraft& draft) const override
    {
        ChatReply& reply = draft.reply;
        takeIfGiven(reply.model, member(piece, "model"));
        if (const TokenUsage usage = usageOf(member(piece, "usage")); usage.total() > 0)
            draft.usage = usage;
        const Json& choices = member(piece, "choices");
        if (!choices.is_array() || choices.empty())
            return;
        const bool streamed = member(choices[0], "delta").is_object();
        draft.begun = true;
        draft.mayEndUnmarked = !streamed;
        const Json& message = member(choices[0], streamed ? "delta" : "message");
        reply.text += contentOf(member(message, "content"));
        draft.refusal += stringOf(member(message, "refusal"));
        const QString reasoning = stringOf(member(message, "reasoning_content"));
        reply.reasoning += reasoning.isEmpty() ? stringOf(member(message, "reasoning")) : reasoning;
        // Mistral's reasoning is a part of the content.
        for (const Json& part : member(message, "content"))
            reply.reasoning += contentOf(member(part, "thinking"));
        takeIfGiven(reply.finishReason, member(choices[0], "finish_reason"));
        takeIfGiven(draft.finishDetail, member(choices[0], "native_finish_reason"));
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
    static TokenUsage usageOf(const Json& counts)
    {
        TokenUsage usage;
        takeIfGiven(usage.input, member(counts, "prompt_tokens"));
        takeIfGiven(usage.output, member(counts, "completion_tokens"));
        for (const Json* place :
             {&counts, &member(counts, "prompt_tokens_details"), &member(counts, "completion_tokens_details")}) {
            for (const char* name : {"prompt_cache_hit_tokens", "cache_read_input_tokens", "cached_tokens"})
                takeIfGiven(usage.cacheRead, member(*place, name));
            for (const char* name : {"cache_creation_input_tokens", "cache_write_tokens"})
                takeIfGiven(usage.cacheWrite, member(*place, name));
            takeIfGiven(usage.reasoning, member(*place, "reasoning_tokens"));
        }
        // A gateway that passes on Anthropic's counts leaves the cache out of the prompt's.
        if (usage.cacheRead > usage.input)
            usage.input += usage.cacheRead + usage.cacheWrite;
        // xAI and Gemini leave reasoning out of the completion's count, and have it in the total.
        qint64 total = 0;
        takeIfGiven(total, member(counts, "total_tokens"));
        const qint64 leftOut = total > usage.total()                          ? total - usage.total()
                               : total == 0 && usage.reasoning > usage.output ? usage.reasoning
                                                                              : 0;
        usage.output += leftOut;
        usage.reasoning = std::max(usage.reasoning, leftOut);
        return usage;
    }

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
