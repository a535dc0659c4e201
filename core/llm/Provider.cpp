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

struct ProviderEntry {
    QString name;
    const char* title;
    ProviderMaker make;
};

const QList<ProviderEntry>& providerTable()
{
    static const QList<ProviderEntry> table = {
        {u"openai"_s, QT_TR_NOOP("OpenAI-compatible"), openAiProvider},
        {u"anthropic"_s, QT_TR_NOOP("Anthropic"), anthropicProvider},
        {u"gemini"_s, QT_TR_NOOP("Gemini"), geminiProvider},
        {u"ollama"_s, QT_TR_NOOP("Ollama"), ollamaProvider},
        {localProvider, QT_TR_NOOP("Local model: a GGUF file"), openAiProvider},
    };
    return table;
}

} // namespace

QStringList providerNames()
{
    QStringList names;
    for (const ProviderEntry& entry : providerTable())
        names << entry.name;
    return names;
}

QStringList providerTitles()
{
    QStringList titles;
    for (const ProviderEntry& entry : providerTable())
        titles << tr(entry.title);
    return titles;
}

const Provider& providerNamed(const QString& name)
{
    const qsizetype found = providerNames().indexOf(name);
    if (found < 0)
        throw Error(Error::BadInput,
                    tr("There is no provider “%1”. Choose one of: %2.").arg(name, providerNames().join(u", "_s)));
    return providerTable()[found].make();
}

HttpRequest Provider::requestTo(const ModelSettings& settings, const char* tail, const QString& endpoint)
{
    HttpRequest request{.url = checkedBaseUrl(settings.baseUrl), .timeoutSeconds = settings.timeoutSeconds};
    const QString path = request.url.path();
    request.url.setPath(path.left(path.indexOf(QRegularExpression(QLatin1StringView(tail) + "/*$"_L1))) + endpoint);
    return request;
}

HttpRequest Provider::withBody(HttpRequest request, Json body, const ModelSettings& settings, QString& parameters)
{
    if (!settings.extra.empty()) {
        Json shown = parseJson(parameters.toStdString());
        shown.merge_patch(settings.extra);
        parameters = fromUtf8(dumpJson(shown));
        body.merge_patch(settings.extra);
    }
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

void Provider::takeIfGiven(QString& target, const Json& value)
{
    if (const QString text = stringOf(value); !text.isEmpty())
        target = text.left(1000);
}

void Provider::takeIfGiven(qint64& count, const Json& value)
{
    // No sum over a run can then overflow.
    constexpr qint64 most = 1'000'000'000'000;
    if (const qint64 given = integerOf(value); given > 0)
        count = std::min(given, most);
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
