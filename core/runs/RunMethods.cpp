#include "core/runs/RunMethods.h"

#include "core/llm/Forwarding.h"
#include "core/runs/agents/AgentsMethod.h"
#include "core/runs/inline/InlineMethods.h"
#include "core/runs/learner/LearnerMethod.h"
#include "core/runs/taggers/TaggerMethods.h"

namespace spanbench {

const QList<const RunMethod*>& runMethods()
{
    static const QList<const RunMethod*> table = {
        &zeroShotMethod(), &definitionsMethod(), &fewShotMethod(),   &agentsMethod(),
        &spacyMethod(),    &bertMethod(),        &ownTaggerMethod(), &learnerMethod(),
    };
    return table;
}

QStringList runMethodNames()
{
    QStringList names;
    for (const RunMethod* method : runMethods())
        names << method->name();
    return names;
}

const RunMethod& methodOf(const RunSettings& settings)
{
    const auto found = std::ranges::find(runMethods(), settings.method, &RunMethod::name);
    return found == runMethods().end() ? *runMethods().first() : **found;
}

Json runSettingsToJson(const RunSettings& settings)
{
    return methodOf(settings).settingsToJson(settings);
}

bool needsServer(const RunSettings& settings)
{
    return methodOf(settings).asksModel() && !settings.model.isLocalFile() && !settings.model.isRecorded();
}

QString remoteHostOf(const RunSettings& settings)
{
    return needsServer(settings) ? namedRemoteHost(settings.model) : QString();
}

QString modelTitleOf(const RunSettings& settings)
{
    return methodOf(settings).modelTitle(settings);
}

} // namespace spanbench
