#include "core/llm/Provider.h"

#include "core/llm/OpenAi.h"

namespace spanbench {

QStringList providerNames()
{
    return {u"openai"_s};
}

const Provider& providerNamed(const QString& name)
{
    if (name == u"openai")
        return openAiProvider();
    throw Error(tr("There is no provider “%1”. Choose one of: %2.").arg(name, providerNames().join(u", "_s)));
}

} // namespace spanbench
