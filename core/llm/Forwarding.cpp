#include "core/llm/Forwarding.h"

#include "core/llm/Ollama.h"
#include "core/llm/Provider.h"
#include "core/llm/ServerErrors.h"
#include "core/model/Consent.h"

#include <QRegularExpression>

namespace spanbench {

namespace {

constexpr QLatin1StringView ollamaCloud("ollama.com");

/// As Ollama lists it: with a tag, and without its own registry.
QString listedName(const QString& model)
{
    static const QRegularExpression implied(uR"(^(\w+://)?(registry\.ollama\.ai/)?(library/)?|:local$)"_s);
    const QString name = model.trimmed().toLower().remove(implied);
    return name.section(u'/', -1).contains(u':') ? name : name + ":latest"_L1;
}

QString remoteHostIn(const Json& models, const QString& name)
{
    for (const Json& model : models) {
        const QString host = stringOf(member(model, "remote_host"));
        if (host.isEmpty() && stringOf(member(model, "remote_model")).isEmpty())
            continue;
        if (listedName(stringOf(member(model, "name"))) == name ||
            listedName(stringOf(member(model, "model"))) == name) {
            const QString bare = QUrl::fromUserInput(host).host();
            return bare.isEmpty() ? ollamaCloud : bare;
        }
    }
    return {};
}

} // namespace

QString namedRemoteHost(const ModelSettings& settings)
{
    if (settings.isLocalFile())
        return {};
    const QUrl url(settings.baseUrl.trimmed());
    const bool inCloud = mentions(settings.model, R"(:(\s*|[^:/]*-)cloud\s*$)");
    if (isThisMachine(url))
        return inCloud ? ollamaCloud : QString();
    return inCloud && url.host() != ollamaCloud ? url.host() + u" → "_s + ollamaCloud : url.host();
}

QString listedRemoteHost(const ModelSettings& settings, const QString& key, const Progress& progress)
{
    if (settings.isLocalFile() || !namedRemoteHost(settings).isEmpty())
        return {};
    HttpRequest request = ollamaProvider().modelsRequest(settings, checkedKey(key), {});
    request.timeoutSeconds = std::min(request.timeoutSeconds, 10);
    const HttpResponse response = HttpClient().send(request, progress);
    if (const QString cause = connectionFault(response); !cause.isEmpty())
        throw Error(Error::External, cause);

    // Other servers have no such page, or answer with their front page.
    const int status = response.status;
    if ((status >= 400 && status < 500 && status != 408 && status != 429) || status == 501)
        return {};
    const Json list = parseJson(response.body);
    if (response.fault != HttpResponse::None || status >= 500 || status == 408 || status == 429 ||
        (list.is_discarded() && looksLikeOllama(settings)))
        throw Error(Error::External,
                    tr("%1 did not say whether it passes this model's requests on to another machine, so nothing was "
                       "sent. Try again when it is ready. (%2)")
                        .arg(request.url.toString(),
                             response.faultText.isEmpty() ? u"HTTP %1"_s.arg(status) : response.faultText));
    return remoteHostIn(member(list, "models"), listedName(settings.model));
}

bool looksLikeOllama(const ModelSettings& settings)
{
    constexpr int usualPort = 11434;
    return settings.provider == u"ollama" || QUrl(settings.baseUrl.trimmed()).port() == usualPort ||
           settings.model.contains(u':');
}

void requireThisMachine(const ModelSettings& settings, const QString& key, const Progress& progress)
{
    if (const QString host = namedRemoteHost(settings) + listedRemoteHost(settings, key, progress); !host.isEmpty())
        throw forbiddenHostError(host);
}

} // namespace spanbench
