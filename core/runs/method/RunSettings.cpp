#include "core/runs/method/RunSettings.h"

namespace spanbench {

QStringList pickNames()
{
    return {u"random"_s, u"coverage"_s, u"similar"_s};
}

void RunSettings::applyMythNerPreset()
{
    preset = mythNerPreset;
    pick = Pick::Coverage;
    methodSettings.update({{"verifier_text", 5000},
                           {"corrector_text", 10'000},
                           {"absolute_offsets", true},
                           {"negatives", true},
                           {"check_unmarked", false}});
}

void RunSettings::applySsaPreset(bool hasTestSplit)
{
    preset = ssaPreset;
    pick = Pick::Random;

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
    readMember(json, "cut_at", settings.cutAt);
    readMember(json, "samples", settings.samples);
    readMember(json, "repeats", settings.repeats);
    readMember(json, "repeat", settings.repeat);
    readMember(json, "preset", settings.preset);
    settings.pick = Pick(std::max<qsizetype>(0, pickNames().indexOf(stringOf(member(json, "pick")))));
    if (member(json, "example_seed").is_number())
        readMember(json, "example_seed", settings.exampleSeed.emplace());
    settings.prompt = PromptParts::fromJson(json);
    if (json.is_object())
        settings.methodSettings = json;
    settings.concurrency = std::clamp(settings.concurrency, 1, 256);
    return settings;
}

} // namespace spanbench
