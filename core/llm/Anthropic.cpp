#include "core/llm/Anthropic.h"

#include "core/llm/Provider.h"

namespace spanbench {

namespace {

class Anthropic : public Provider {
public:
    HttpRequest chatRequest(const ModelSettings& settings, const QString& key, const Prompt& prompt, unsigned fallbacks,
                            QString& parameters) const override
    {
        constexpr int defaultCap = 16384; // the protocol demands one
        HttpRequest request = to(settings, key, u"/v1/messages"_s);
        Json body = {{"model", settings.model},
                     {"max_tokens", settings.maxTokens > 0 ? settings.maxTokens : defaultCap}};
        const bool thinks = !settings.reasoning.isEmpty() && settings.reasoning != u"none";
        if (!settings.reasoning.isEmpty())
            body["thinking"] = {{"type", thinks ? "adaptive" : "disabled"}};
        if (thinks)
            body["output_config"]["effort"] = settings.reasoning;
        // Thinking allows no temperature but the default.
        if (settings.temperature && !thinks && !(fallbacks & NoTemperature))
            body["temperature"] = *settings.temperature;
        if (!(fallbacks & NoStream))
            body["stream"] = true;
        const bool withSchema = !prompt.schema.empty() && !(fallbacks & NoSchema);
        if (withSchema)
            body["output_config"]["format"]["type"] = "json_schema";
        parameters = fromUtf8(dumpJson(body));

        if (withSchema)
            body["output_config"]["format"]["schema"] = parseJson(prompt.schema);
        // The mark goes on what the requests share, not on the document.
        if (!prompt.system.isEmpty())
            body["system"].push_back(
                {{"type", "text"}, {"text", prompt.system}, {"cache_control", {{"type", "ephemeral"}}}});
        body["messages"].push_back({{"role", "user"}, {"content", prompt.user}});
        return withBody(request, body, settings, parameters);
    }

    void absorb(const Json& event, ReplyDraft& draft) const override
    {
        ChatReply& reply = draft.reply;
        const Json& message = member(event, "message").is_object() ? member(event, "message") : event;
        takeIfGiven(reply.model, member(message, "model"));
        for (const Json& block : member(message, "content"))
            addBlock(block, reply);
        for (const Json* part : {&message, &member(event, "content_block"), &member(event, "delta")}) {
            addBlock(*part, reply);
            takeIfGiven(reply.finishReason, member(*part, "stop_reason"));
            takeIfGiven(draft.finishDetail, member(member(*part, "stop_details"), "explanation"));
        }
        takeUsage(member(message, "usage"), draft.usage);
        draft.begun = draft.begun || member(message, "content").is_array() || !reply.finishReason.isEmpty();
        draft.ended = draft.ended || member(event, "type") == "message_stop";
    }

    HttpRequest modelsRequest(const ModelSettings& settings, const QString& key, const QString& page) const override
    {
        HttpRequest request = to(settings, key, u"/v1/models"_s);
        request.url.setQuery(
            "limit=1000"_L1 +
            (page.isEmpty() ? QString() : "&after_id="_L1 + QString::fromLatin1(QUrl::toPercentEncoding(page))));
        return request;
    }

    ModelPage readModels(const Json& body) const override
    {
        return {stringsUnder(member(body, "data"), "id"),
                member(body, "has_more") == true ? stringOf(member(body, "last_id")) : QString()};
    }

    QString keyVariable(const QUrl& /*baseUrl*/) const override { return u"ANTHROPIC_API_KEY"_s; }
    QStringList addresses() const override { return {u"https://api.anthropic.com"_s}; }

private:
    static HttpRequest to(const ModelSettings& settings, const QString& key, const QString& endpoint)
    {
        HttpRequest request = requestTo(settings, "(/v1(/messages)?)?", endpoint);
        request.headers << "anthropic-version: 2023-06-01";
        if (!key.isEmpty())
            request.headers << "x-api-key: " + key.toUtf8();
        return request;
    }

    static void takeUsage(const Json& counts, TokenUsage& usage)
    {
        // Its count of the input leaves out the cache.
        qint64 uncached = usage.input - usage.cacheRead - usage.cacheWrite;
        takeIfGiven(uncached, member(counts, "input_tokens"));
        takeIfGiven(usage.cacheRead, member(counts, "cache_read_input_tokens"));
        takeIfGiven(usage.cacheWrite, member(counts, "cache_creation_input_tokens"));
        usage.input = uncached + usage.cacheRead + usage.cacheWrite;
        takeIfGiven(usage.output, member(counts, "output_tokens"));
        takeIfGiven(usage.reasoning, member(member(counts, "output_tokens_details"), "thinking_tokens"));
    }

    static void addBlock(const Json& block, ChatReply& reply)
    {
        reply.text += stringOf(member(block, "text"));
        reply.reasoning += stringOf(member(block, "thinking"));
    }
};

} // namespace

const Provider& anthropicProvider()
{
    static const Anthropic provider;
    return provider;
}

} // namespace spanbench
