#include "core/base/Translation.h"
#include "core/llm/Keychain.h"

#include <QTimer>

namespace spanbench::keychain {

bool isBuiltIn()
{
    return false;
}

void read(const QString& /*server*/, QObject* context, const Callback& done)
{
    QTimer::singleShot(0, context, [done] { done({}); });
}

void write(const QString& /*server*/, const QString& /*key*/, QObject* context, const Callback& done)
{
    QTimer::singleShot(0, context, [done] { done(tr("This build has no keychain")); });
}

} // namespace spanbench::keychain
