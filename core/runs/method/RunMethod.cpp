#include "core/runs/method/RunMethod.h"

#include "core/store/Database.h"

namespace spanbench {

Json RunMethod::settingsToJson(const RunSettings& settings) const
{
    Json json = {{"config", name()}};
    json.update(asksModel() ? settings.model.toJson() : Json{{"model", settings.model.model}});
    json.update({{"split", settings.split},
                 {"sample", settings.sample},
                 {"seed", settings.seed},
                 {"concurrency", settings.concurrency},
                 {"merge_gap", settings.mergeGap},
                 {"examples", settings.exampleCount},
                 {"fresh", settings.fresh},
                 {"cost_cap", settings.costCap},
                 {"token_cap", settings.tokenCap}});
    json["repeats"] = settings.repeats;
    if (asksModel()) {
        json.update({{"samples", settings.samples},
                     {"repeat", settings.repeat},
                     {"prompt", settings.prompt.name},
                     {"prompt_version", settings.prompt.version}});
        json.update(promptToJson(settings));
    } else {
        json.update(ownSettings(settings));
    }
    return json;
}

Json RunMethod::promptToJson(const RunSettings& settings) const
{
    Json json = {{"config", name()}, {"preset", settings.preset}};
    if (showsExamples(settings))
        json.update({{"examples", settings.exampleCount},
                     {"pick", pickNames().at(int(settings.pick))},
                     {"example_seed", settings.exampleSeed ? Json(*settings.exampleSeed) : Json()}});
    json.update(ownSettings(settings));
    json.update(settings.prompt.toJson());
    json.erase("prompt");
    json.erase("prompt_version");
    return json;
}

void RunMethod::adoptSettings(RunPlan& plan, const RunSettings& settings) const
{
    const RunSettings planned = std::exchange(plan.settings, settings);
    plan.settings.prompt = planned.prompt;
    plan.settings.exampleSeed = planned.exampleSeed;
}

void RunMethod::realign(Database& /*db*/, const Run& /*run*/, Progress& /*progress*/) const
{
    throw Error(Error::Refused, tr("Only replies with inline tags are aligned."));
}

QString promptText(const Prompt& prompt)
{
    return u"── system ──\n%1\n\n── user ──\n%2"_s.arg(prompt.system, prompt.user);
}

} // namespace spanbench
