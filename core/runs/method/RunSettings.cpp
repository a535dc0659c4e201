#include "core/runs/method/RunSettings.h"

namespace spanbench {

void RunSettings::applySsaPreset(bool hasTestSplit)
{
    split = hasTestSplit ? u"test"_s : QString();
    sample = 100;
    model.temperature = 0;
    mergeGap = 10;
    exampleCount = 3;
}

RunSettings RunSettings::fromJson(const Json& json)
{
    RunSettings settings{.model = ModelSettings::fromJson(json)};
    readMember(json, "config", settings.method);
    readMember(json, "split", settings.split);
    readMember(json, "sample", settings.sample);
    readMember(json, "seed", settings.seed);
    readMember(json, "concurrency", settings.concurrency);
    readMember(json, "merge_gap", settings.mergeGap);
    readMember(json, "examples", settings.exampleCount);
    readMember(json, "forced_copy", settings.forcedCopy);
    readMember(json, "fresh", settings.fresh);
    readMember(json, "cost_cap", settings.costCap);
    readMember(json, "token_cap", settings.tokenCap);
    if (json.is_object())
        settings.methodSettings = json;
    settings.concurrency = std::clamp(settings.concurrency, 1, 256);
    return settings;
}

} // namespace spanbench
