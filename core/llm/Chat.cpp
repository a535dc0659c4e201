#include "core/llm/Chat.h"

#include "core/base/Error.h"

#include <QRegularExpression>
#include <QUrlQuery>

#include <algorithm>
#include <array>

namespace spanbench {

namespace {

constexpr std::array optionalPrices{std::pair("cache_read_price", &ModelSettings::cacheReadPrice),
                                    std::pair("cache_write_price", &ModelSettings::cacheWritePrice),
                                    std::pair("reasoning_price", &ModelSettings::reasoningPrice)};

} // namespace

QStringList reasoningEfforts()
{
    return {u"none"_s, u"low"_s, u"medium"_s, u"high"_s};
}

Json checkedExtra(const Json& extra)
{
    if (!extra.is_object())
        throw Error(Error::BadInput, tr(R"(The extra JSON must be one object, such as {"top_p": 0.9}.)"));
    static const QRegularExpression secret(u"api.?key|secret|password|authorization"_s,
                                           QRegularExpression::CaseInsensitiveOption);
    for (const auto& item : extra.items()) {
        const QString key = fromUtf8(item.key());
        if (key == u"messages" || key == u"contents")
            throw Error(Error::BadInput, tr("The extra JSON may not replace “%1”, which holds the document.").arg(key));
        if (key.contains(secret))
            throw Error(Error::BadInput,
                        tr("The extra JSON holds “%1”, and it is stored with runs. Give the key apart.").arg(key));
    }
    return extra;
}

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

QString checkedKey(const QString& text)
{
    QString key = text.trimmed();
    // A line break would begin a header of its own.
    if (std::ranges::any_of(key, [](QChar c) { return c < u' ' || c > u'~'; }))
        throw Error(Error::BadInput,
                    tr("The key holds a line break or another character that no key has. Copy it again."));
    return key;
}

double ModelSettings::costOf(const TokenUsage& usage) const
{
    return (double(usage.input - usage.cacheRead - usage.cacheWrite) * inputPrice +
            double(usage.cacheRead) * cacheReadPrice.value_or(inputPrice / 10) +
            double(usage.cacheWrite) * cacheWritePrice.value_or(inputPrice * 1.25) +
            double(usage.output - usage.reasoning) * outputPrice +
            double(usage.reasoning) * reasoningPrice.value_or(outputPrice)) /
           1e6;
}

void ModelSettings::eraseKeysNotSent(Json& stored)
{
    for (const char* key : {"timeout_seconds", "input_price", "output_price"})
        stored.erase(key);
    for (const auto& [key, price] : optionalPrices)
        stored.erase(key);
}

Json ModelSettings::toJson() const
{
    Json json = {{"provider", provider},
                 {"base_url", baseUrl},
                 {"model", model},
                 {"temperature", temperature ? Json(*temperature) : Json()},
                 {"max_tokens", maxTokens},
                 {"timeout_seconds", timeoutSeconds},
                 {"input_price", inputPrice},
                 {"output_price", outputPrice}};
    for (const auto& [key, price] : optionalPrices) {
        if (this->*price)
            json[key] = *(this->*price);
    }
    // Stored replies are found by this object, so it has only the keys that are in use.
    if (!reasoning.isEmpty())
        json["reasoning"] = reasoning;
    if (!extra.empty())
        json["extra"] = extra;
    return json;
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
    readMember(json, "reasoning", settings.reasoning);
    if (member(json, "extra").is_object())
        settings.extra = member(json, "extra");
    readMember(json, "timeout_seconds", settings.timeoutSeconds);
    readMember(json, "input_price", settings.inputPrice);
    readMember(json, "output_price", settings.outputPrice);
    for (const auto& [key, price] : optionalPrices) {
        if (member(json, key).is_number())
            settings.*price = member(json, key).get<double>();
    }
    return settings;
}

void ChatReply::setUsage(const TokenUsage& usage)
{
    inputTokens = usage.input;
    outputTokens = usage.output;
    cacheReadTokens = usage.cacheRead;
    cacheWriteTokens = usage.cacheWrite;
    reasoningTokens = usage.reasoning;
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
    if (outcome == Outcome::Complete || !text.trimmed().isEmpty())
        return {};
    return !error.isEmpty()
               ? error
               : tr("The reply ended before it had any text, probably because reasoning used up the output cap. Raise "
                    "the cap.");
}

qint64 estimateTokens(const QString& text)
{
    const qint64 ascii = std::ranges::count_if(text, [](QChar c) { return c.unicode() < 0x80; });
    return (ascii + 3) / 4 + text.size() - ascii;
}

QString recordedNote()
{
    return tr("These replies are recorded. A language model wrote them from the exact prompts, without sight of gold. "
              "Their spans were placed and scored on this machine.");
}

QString costText(double cost)
{
    return u"$%1"_s.arg(cost, 0, 'f', cost < 0.1 ? 4 : 2);
}

QString tokenPartsText(const TokenUsage& usage)
{
    QStringList parts;
    if (usage.cacheRead > 0)
        parts << tr("%1 read from the cache").arg(grouped(usage.cacheRead));
    if (usage.cacheWrite > 0)
        parts << tr("%1 written to the cache").arg(grouped(usage.cacheWrite));
    if (usage.reasoning > 0)
        parts << tr("%1 of reasoning").arg(grouped(usage.reasoning));
    return parts.join(u", "_s);
}

} // namespace spanbench
