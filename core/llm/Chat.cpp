#include "core/llm/Chat.h"

#include "core/base/Error.h"

#include <QRegularExpression>
#include <QUrlQuery>

#include <algorithm>

namespace spanbench {

QUrl checkedBaseUrl(const QString& text)
{
    QUrl url(text.trimmed(), QUrl::StrictMode);
    if (!url.isValid() || url.host().isEmpty() || (url.scheme() != u"http" && url.scheme() != u"https"))
        throw Error(Error::BadInput, tr("The server's address must be a URL such as http://127.0.0.1:8080/v1."));
    static const QRegularExpression secret(u"key|token|secret|password|auth|^sig"_s,
                                           QRegularExpression::CaseInsensitiveOption);
    const auto isSecret = [](const auto& item) { return item.first.contains(secret); };
    if (!url.userInfo().isEmpty() || std::ranges::any_of(QUrlQuery(url).queryItems(), isSecret))
        throw Error(
            Error::BadInput,
            tr("The address holds a key or a password, and addresses are stored with runs. Give the key apart."));
    return url;
}

Json ModelSettings::toJson() const
{
    return {{"provider", provider},
            {"base_url", baseUrl},
            {"model", model},
            {"temperature", temperature ? Json(*temperature) : Json()},
            {"max_tokens", maxTokens},
            {"timeout_seconds", timeoutSeconds},
            {"input_price", inputPrice},
            {"output_price", outputPrice}};
}

ModelSettings ModelSettings::fromJson(const Json& json)
{
    ModelSettings settings;
    readMember(json, "provider", settings.provider);
    readMember(json, "base_url", settings.baseUrl);
    readMember(json, "model", settings.model);
    readMember(json, "temperature", *settings.temperature);
    if (json.contains("temperature") && json["temperature"].is_null())
        settings.temperature.reset();
    readMember(json, "max_tokens", settings.maxTokens);
    readMember(json, "timeout_seconds", settings.timeoutSeconds);
    readMember(json, "input_price", settings.inputPrice);
    readMember(json, "output_price", settings.outputPrice);
    return settings;
}

void ChatReply::refuse(const QString& why)
{
    outcome = Outcome::Refused;
    error = tr("The model refused: %1").arg(why.isEmpty() ? finishReason : why);
}

QString ChatReply::lackOfText() const
{
    if (outcome > Outcome::CutShort)
        return error;
    if (outcome == Outcome::CutShort && text.trimmed().isEmpty())
        return tr("The reply ended before it had any text, probably because reasoning used up the output cap. Raise "
                  "the cap.");
    return {};
}

qint64 estimateTokens(const QString& text)
{
    const qint64 ascii = std::ranges::count_if(text, [](QChar c) { return c.unicode() < 0x80; });
    return (ascii + 3) / 4 + text.size() - ascii;
}

QString costText(double cost)
{
    return u"$%1"_s.arg(cost, 0, 'f', cost < 0.1 ? 4 : 2);
}

} // namespace spanbench
