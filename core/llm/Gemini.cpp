#include "core/llm/Gemini.h"

#include "core/llm/ServerErrors.h"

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
        return withBody(request, body);
    }

    ResponseReading read(const HttpResponse& response) const override
    {
        ChatReply reply;
        QString blocked;
        bool begun = false;
        for (const Json& piece : piecesOf(response.body)) {
            if (const auto error = errorIn(piece, response.status))
                return readError(*error, response);
            if (piece.is_discarded() && reply.finishReason.isEmpty())
                return readUnfinished(response, begun);
            takeIfGiven(blocked, member(member(piece, "promptFeedback"), "blockReason"));
            takeIfGiven(reply.model, member(piece, "modelVersion"));
            if (const Json& usage = member(piece, "usageMetadata"); usage.is_object()) {
                reply.inputTokens = integerOf(member(usage, "promptTokenCount"));
                reply.outputTokens =
                    integerOf(member(usage, "candidatesTokenCount")) + integerOf(member(usage, "thoughtsTokenCount"));
            }
            for (const Json& candidate : member(piece, "candidates")) {
                begun = true;
                takeIfGiven(reply.finishReason, member(candidate, "finishReason"));
                for (const Json& part : member(member(candidate, "content"), "parts"))
                    (member(part, "thought") == true ? reply.reasoning : reply.text) += stringOf(member(part, "text"));
            }
        }
        if (reply.finishReason.isEmpty() && blocked.isEmpty()) {
            // An error in the middle of a stream can come as bare JSON.
            const size_t bare = response.body.rfind("\n{");
            const auto error = errorIn(
                parseJson(bare == std::string::npos ? std::string() : response.body.substr(bare)), response.status);
            return error ? readError(*error, response) : readUnfinished(response, begun);
        }
        reply.outcome = reply.finishReason == u"STOP" ? Outcome::Complete : Outcome::CutShort;
        if (!blocked.isEmpty() ||
            mentions(reply.finishReason, "SAFETY|RECITATION|SPII|BLOCKLIST|PROHIBITED_CONTENT|LANGUAGE"))
            reply.refuse(blocked);
        return {reply};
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
