#include "core/project/ModelHosts.h"

#include "core/llm/Forwarding.h"
#include "core/project/StoreAccess.h"
#include "core/store/Privacy.h"

namespace spanbench {

bool isPrivate(const Project& project)
{
    return store::isPrivate(databaseOf(project));
}

QString listedHostNeedingConsent(const Project& project, const ModelSettings& model, const QString& key,
                                 const Progress& progress)
{
    // There is nothing to agree to. The run asks the server itself, and stops if that does not answer.
    if (isPrivate(project))
        return {};
    const auto host = attempt([&] { return listedRemoteHost(model, key, progress); });
    return host && store::consentFor(databaseOf(project), *host) == Consent::NotAsked ? *host : QString();
}

} // namespace spanbench
