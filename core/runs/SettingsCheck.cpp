#include "core/runs/SettingsCheck.h"

#include "core/llm/Provider.h"
#include "core/runs/RunMethods.h"

namespace spanbench {

namespace {

/// Empty for a setting that may have any value.
QStringList choicesForSetting(const std::string& key)
{
    if (key == "config")
        return runMethodNames();
    if (key == "provider")
        return providerNames();
    if (key == "reasoning")
        return reasoningEfforts();
    if (key == "pick")
        return pickNames();
    if (key == "preset")
        return {QString(), ssaPreset, mythNerPreset};
    QStringList choices;
    for (const RunMethod* method : runMethods())
        choices << method->choicesFor(key);
    return choices;
}

} // namespace

void checkSettings(const Json& settings, const QString& place)
{
    static const Json known = [] {
        Json all = Json::object();
        for (const RunMethod* method : runMethods())
            all.update(method->settingsToJson({.exampleSeed = 1}));
        all.update(ModelSettings{.cacheReadPrice = 0.1,
                                 .cacheWritePrice = 1.25,
                                 .reasoningPrice = 2,
                                 .reasoning = u"low"_s,
                                 .extra = {{"top_p", 0.9}}}
                       .toJson());
        return all;
    }();
    if (!settings.is_object())
        throw Error(Error::BadInput, tr("%1 must be an object of settings.").arg(place));
    for (const auto& [key, value] : settings.items()) {
        const QString name = fromUtf8(key);
        if (!known.contains(key))
            throw Error(
                Error::BadInput,
                tr("%1 has the unknown setting “%2”. The manual's page on analysis lists them.").arg(place, name));
        const Json& usual = known[key];
        if (usual.is_number() ? !(value.is_number() && value >= 0 && value <= 2e9) &&
                                    !((key == "temperature" || key == "example_seed") && value.is_null())
                              : value.type() != usual.type())
            throw Error(Error::BadInput,
                        tr("In %1, “%2” must be a value such as %3.").arg(place, name, fromUtf8(dumpJson(usual))));
        const QStringList choices = choicesForSetting(key);
        if (!choices.isEmpty() && !choices.contains(stringOf(value)))
            throw Error(Error::BadInput, tr("In %1, “%2” must be one of %3.").arg(place, name, choices.join(u", "_s)));
    }
    if (const auto parts = attempt([&] { return PromptParts::fromJson(settings); }); !parts)
        throw parts.failure().reworded(u"%1: %2"_s.arg(place, parts.error()));
}

} // namespace spanbench
