#include "core/llm/Gemini.h"

#include "core/llm/ServerErrors.h"

#include <array>

namespace spanbench {

namespace {

class Gemini : public Provider {
public:
    HttpRequest chatRequest(const ModelSettings& settings, const QString& key, const Prompt& prompt, unsigned fallbacks,
                            QString& parameters) const override
    {
        const bool streams = !(fallbacks & NoStream);
        const QString model = settings.model.startsWith(u"models/") ? settings.model : "models/"_L1 + settings.model;
        HttpRequest request =
            to(settings, key, u'/' + model + (streams ? ":streamGenerateContent"_L1 : ":generateContent"_L1));
        if (streams)
            request.url.setQuery(u"alt=sse"_s);
        Json config = Json::object();
        if (settings.temperature && !(fallbacks & NoTemperature))
            config["temperature"] = *settings.temperature;
        if (settings.maxTokens > 0)
            config["maxOutputTokens"] = settings.maxTokens;
        if (!settings.reasoning.isEmpty())
            config["thinkingConfig"] = thinkingConfig(settings);
        if (!prompt.schema.empty() && !(fallbacks & NoJsonMode))
            config["responseMimeType"] = "application/json";
        Json shown = config;
        if (!prompt.schema.empty() && !(fallbacks & NoSchema)) {
            config["responseJsonSchema"] = parseJson(prompt.schema);
            shown["responseJsonSchema"] = true;
        }
        shown["safetySettings"] = "OFF";
        parameters = fromUtf8(dumpJson(shown));

        Json body = {{"generationConfig", config}};
        if (!prompt.system.isEmpty())
            body["systemInstruction"]["parts"].push_back({{"text", prompt.system}});
        body["contents"].push_back({{"role", "user"}, {"parts", Json::array({{{"text", prompt.user}}})}});
        // Documents about harm are material to annotate like any other.
        for (const std::string category : {"HARASSMENT", "HATE_SPEECH", "SEXUALLY_EXPLICIT", "DANGEROUS_CONTENT"})
            body["safetySettings"].push_back({{"category", "HARM_CATEGORY_" + category}, {"threshold", "OFF"}});
        return withBody(request, body, settings, parameters);
    }

    void absorb(const Json& piece, ReplyDraft& draft) const override
    {
        ChatReply& reply = draft.reply;
        takeIfGiven(reply.model, member(piece, "modelVersion"));
        takeUsage(member(piece, "usageMetadata"), draft.usage);
        takeIfGiven(draft.refusal, member(member(piece, "promptFeedback"), "blockReason"));
        if (!draft.refusal.isEmpty())
            draft.begun = draft.ended = true;
        for (const Json& candidate : member(piece, "candidates")) {
            draft.begun = true;
            takeIfGiven(reply.finishReason, member(candidate, "finishReason"));
            takeIfGiven(draft.finishDetail, member(candidate, "finishMessage"));
            for (const Json& part : member(member(candidate, "content"), "parts"))
                (member(part, "thought") == true ? reply.reasoning : reply.text) += stringOf(member(part, "text"));
        }
    }

    HttpRequest modelsRequest(const ModelSettings& settings, const QString& key, const QString& page) const override
    {
        HttpRequest request = to(settings, key, u"/models"_s);
        request.url.setQuery(
            "pageSize=1000"_L1 +
            (page.isEmpty() ? QString() : "&pageToken="_L1 + QString::fromLatin1(QUrl::toPercentEncoding(page))));
        return request;
    }

    ModelPage readModels(const Json& body) const override
    {
        ModelPage page{{}, stringOf(member(body, "nextPageToken"))};
        for (const Json& model : member(body, "models")) {
            const Json& methods = member(model, "supportedGenerationMethods");
            if (std::find(methods.begin(), methods.end(), "generateContent") != methods.end())
                page.names << stringOf(member(model, "name")).section(u'/', -1);
        }
        return page;
    }

    QString keyVariable(const QUrl& /*baseUrl*/) const override
    {
        return qEnvironmentVariableIsEmpty("GEMINI_API_KEY") && !qEnvironmentVariableIsEmpty("GOOGLE_API_KEY")
                   ? u"GOOGLE_API_KEY"_s
                   : u"GEMINI_API_KEY"_s;
    }

    QStringList addresses() const override { return {u"https://generativelanguage.googleapis.com"_s}; }

private:
    /// The models of generation 2 take a budget of tokens. Later ones take a level, and cannot stop thinking
    /// altogether.
    static Json thinkingConfig(const ModelSettings& settings)
    {
        const auto effort = size_t(reasoningEfforts().indexOf(settings.reasoning));
        Json config = {{"includeThoughts", effort > 0}};
        if (settings.model.contains(u"gemini-2"))
            config["thinkingBudget"] = std::array{0, 1024, 8192, 24576}.at(effort);
        else
            config["thinkingLevel"] = std::array{"MINIMAL", "LOW", "MEDIUM", "HIGH"}.at(effort);
        return config;
    }

    static void takeUsage(const Json& counts, TokenUsage& usage)
    {
        takeIfGiven(usage.input, member(counts, "promptTokenCount"));
        takeIfGiven(usage.cacheRead, member(counts, "cachedContentTokenCount"));
        // Its count of the output leaves out the thoughts.
        qint64 answer = usage.output - usage.reasoning;
        takeIfGiven(answer, member(counts, "candidatesTokenCount"));
        takeIfGiven(usage.reasoning, member(counts, "thoughtsTokenCount"));
        usage.output = answer + usage.reasoning;
    }

    static HttpRequest to(const ModelSettings& settings, const QString& key, const QString& endpoint)
    {
        const bool versioned = mentions(QUrl(settings.baseUrl).path(), R"(/v\d\w*(/|$))");
        HttpRequest request = requestTo(settings, "(/models)?", (versioned ? QString() : u"/v1beta"_s) + endpoint);
        if (!key.isEmpty())
            request.headers << "x-goog-api-key: " + key.toUtf8();
        return request;
    }
};

} // namespace

const Provider& geminiProvider()
{
    static const Gemini provider;
    return provider;
}

} // namespace spanbench
