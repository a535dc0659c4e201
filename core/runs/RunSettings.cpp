#include "core/runs/RunSettings.h"

namespace spanbench {

QStringList configurationNames()
{
    return {u"zero-shot"_s, u"definitions"_s, u"few-shot"_s};
}

QString configurationName(Configuration configuration)
{
    return configurationNames().at(int(configuration));
}

void RunSettings::applySsaPreset(bool hasTestSplit)
{
    split = hasTestSplit ? u"test"_s : QString();
    sample = 100;
    model.temperature = 0;
    mergeGap = 10;
    exampleCount = 3;
}

bool RunSettings::asksTheSame(const RunSettings& other) const
{
    const auto essence = [](const RunSettings& settings) {
        Json json = settings.toJson();
        for (const char* key : {"concurrency", "merge_gap", "timeout_seconds"})
            json.erase(key);
        return json;
    };
    return essence(*this) == essence(other);
}

Json RunSettings::toJson() const
{
    return {{"config", configurationName(configuration)},
            {"provider", model.provider},
            {"base_url", model.baseUrl},
            {"model", model.model},
            {"temperature", model.temperature ? Json(*model.temperature) : Json()},
            {"max_tokens", model.maxTokens},
            {"timeout_seconds", model.timeoutSeconds},
            {"split", split},
            {"sample", sample},
            {"seed", seed},
            {"concurrency", concurrency},
            {"merge_gap", mergeGap},
            {"examples", exampleCount}};
}

RunSettings RunSettings::fromJson(const Json& json)
{
    RunSettings settings;
    const auto text = [&](const char* key, QString& value) {
        value = member(json, key).is_string() ? stringOf(member(json, key)) : value;
    };
    const auto number = [&](const char* key, int& value) { value = int(integerOf(member(json, key), value)); };
    settings.configuration =
        Configuration(std::max<qsizetype>(0, configurationNames().indexOf(stringOf(member(json, "config")))));
    text("provider", settings.model.provider);
    text("base_url", settings.model.baseUrl);
    text("model", settings.model.model);
    if (json.contains("temperature")) {
        const Json& value = member(json, "temperature");
        settings.model.temperature = value.is_number() ? std::optional(value.get<double>()) : std::nullopt;
    }
    number("max_tokens", settings.model.maxTokens);
    number("timeout_seconds", settings.model.timeoutSeconds);
    text("split", settings.split);
    number("sample", settings.sample);
    number("seed", settings.seed);
    number("concurrency", settings.concurrency);
    number("merge_gap", settings.mergeGap);
    number("examples", settings.exampleCount);
    return settings;
}

} // namespace spanbench
