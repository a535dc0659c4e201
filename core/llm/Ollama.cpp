#include "core/llm/Ollama.h"

#include "core/llm/Provider.h"

#include <bit>

namespace spanbench {

namespace {

class Ollama : public Provider {
public:
    HttpRequest chatRequest(const ModelSettings& settings, const QString& key, const Prompt& prompt, unsigned fallbacks,
                            QString& parameters) const override
    {
        Json body = {
            {"model", settings.model}, {"stream", !(fallbacks & NoStream)}, {"truncate", false}, {"shift", false}};
        body["options"]["num_ctx"] = windowFor(prompt, settings.maxTokens);
        if (settings.temperature && !(fallbacks & NoTemperature))
            body["options"]["temperature"] = *settings.temperature;
        if (settings.maxTokens > 0)
            body["options"]["num_predict"] = settings.maxTokens;
        if (!settings.reasoning.isEmpty())
            body["think"] = settings.reasoning == u"none" ? Json(false) : Json(settings.reasoning);
        if (!prompt.schema.empty() && !(fallbacks & NoJsonMode))
            body["format"] = fallbacks & NoSchema ? "json" : "schema";
        parameters = fromUtf8(dumpJson(body));

        if (member(body, "format") == "schema")
            body["format"] = parseJson(prompt.schema);
        body["messages"] = messagesOf(prompt);
        return withBody(to(settings, key, u"/api/chat"_s), body, settings, parameters);
    }

    void absorb(const Json& piece, ReplyDraft& draft) const override
    {
        if (!member(piece, "done").is_boolean())
            return;
        ChatReply& reply = draft.reply;
        draft.begun = true;
        draft.ended = draft.ended || member(piece, "done") == true;
        // It stops without a reason after many identical tokens, and would do so again.
        draft.mayEndUnmarked = true;
        takeIfGiven(reply.model, member(piece, "model"));
        reply.text += stringOf(member(member(piece, "message"), "content"));
        reply.reasoning += stringOf(member(member(piece, "message"), "thinking"));
        takeIfGiven(reply.finishReason, member(piece, "done_reason"));
        takeIfGiven(draft.usage.input, member(piece, "prompt_eval_count"));
        takeIfGiven(draft.usage.cacheRead, member(piece, "prompt_eval_cached_count"));
        takeIfGiven(draft.usage.output, member(piece, "eval_count"));
    }

    HttpRequest modelsRequest(const ModelSettings& settings, const QString& key, const QString& /*page*/) const override
    {
        return to(settings, key, u"/api/tags"_s);
    }
    ModelPage readModels(const Json& body) const override { return {stringsUnder(member(body, "models"), "name")}; }
    QString keyVariable(const QUrl& /*baseUrl*/) const override { return u"OLLAMA_API_KEY"_s; }
    QStringList addresses() const override { return {u"http://localhost:11434"_s}; }

private:
    static HttpRequest to(const ModelSettings& settings, const QString& key, const QString& endpoint)
    {
        HttpRequest request = requestTo(settings, "(/v1|/api)?(/chat|/chat/completions|/messages)?", endpoint);
        if (!key.isEmpty())
            request.headers << "Authorization: Bearer " + key.toUtf8();
        return request;
    }

    /// In powers of two, since each other size reloads the model.
    static quint64 windowFor(const Prompt& prompt, int cap)
    {
        const qint64 reply = cap > 0 ? cap : 2 * estimateTokens(prompt.user) + 1024;
        return std::bit_ceil(quint64(std::max<qint64>(8192, 2 * estimateTokens(prompt.system + prompt.user) + reply)));
    }
};

} // namespace

const Provider& ollamaProvider()
{
    static const Ollama provider;
    return provider;
}

} // namespace spanbench
