#include "core/llm/Provider.h"

#include "core/llm/Anthropic.h"
#include "core/llm/Gemini.h"
#include "core/llm/Ollama.h"
#include "core/llm/OpenAi.h"

#include <QRegularExpression>

#include <algorithm>

namespace spanbench {

namespace {

using ProviderMaker = const Provider& (*)();

const QList<std::pair<QString, ProviderMaker>>& providerTable()
{
    static const QList<std::pair<QString, ProviderMaker>> table = {{u"openai"_s, openAiProvider},
                                                                   {u"anthropic"_s, anthropicProvider},
                                                                   {u"gemini"_s, geminiProvider},
                                                                   {u"ollama"_s, ollamaProvider},
                                                                   {localProvider, openAiProvider}};
    return table;
}

} // namespace

QStringList providerNames()
{
    QStringList names;
    for (const auto& entry : providerTable())
        names << entry.first;
    return names;
}

const Provider& providerNamed(const QString& name)
{
    const qsizetype found = providerNames().indexOf(name);
    if (found < 0)
        throw Error(Error::BadInput,
                    tr("There is no provider “%1”. Choose one of: %2.").arg(name, providerNames().join(u", "_s)));
    return providerTable()[found].second();
}

HttpRequest Provider::requestTo(const ModelSettings& settings, const char* tail, const QString& endpoint)
{
    HttpRequest request{.url = checkedBaseUrl(settings.baseUrl), .silenceSeconds = settings.timeoutSeconds};
    const QString path = request.url.path();
    request.url.setPath(path.left(path.indexOf(QRegularExpression(QLatin1StringView(tail) + "/*$"_L1))) + endpoint);
    return request;
}

HttpRequest Provider::withBody(HttpRequest request, const Json& body)
{
    request.headers << "Content-Type: application/json";
    request.body = dumpJson(body);
    return request;
}

Json Provider::messagesOf(const Prompt& prompt)
{
    Json messages;
    if (!prompt.system.isEmpty())
        messages.push_back({{"role", "system"}, {"content", prompt.system}});
    messages.push_back({{"role", "user"}, {"content", prompt.user}});
    return messages;
}

std::vector<Json> Provider::piecesOf(const std::string& body)
{
    Json whole = parseJson(body);
    std::vector<Json> pieces;
    if (whole.is_array())
        return whole.get<std::vector<Json>>();
    if (!whole.is_discarded())
        pieces.push_back(std::move(whole));
    else
        std::ranges::transform(eventPayloads(body), std::back_inserter(pieces), parseJson);
    return pieces;
}

void Provider::takeIfGiven(QString& target, const Json& value)
{
    if (const QString text = stringOf(value); !text.isEmpty())
        target = text;
}

QStringList Provider::stringsUnder(const Json& list, const char* key)
{
    QStringList found;
    for (const Json& item : list)
        found << stringOf(member(item, key));
    found.removeAll(QString());
    return found;
}

} // namespace spanbench
