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
    json.update(ownSettings(settings));
    return json;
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
