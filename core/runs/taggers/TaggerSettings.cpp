#include "core/runs/taggers/TaggerSettings.h"

namespace spanbench {

TaggerSettings TaggerSettings::of(const RunSettings& settings)
{
    const Json& json = settings.methodSettings;
    TaggerSettings own;
    readMember(json, "python", own.python);
    readMember(json, "command", own.command);
    readMember(json, "trains", own.trains);
    readMember(json, "training_seed", own.trainingSeed);
    return own;
}

void TaggerSettings::storeIn(RunSettings& settings) const
{
    settings.methodSettings.update(toJson());
}

Json TaggerSettings::toJson() const
{
    return {{"python", python}, {"command", command}, {"trains", trains}, {"training_seed", trainingSeed}};
}

} // namespace spanbench
