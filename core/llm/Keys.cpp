#include "core/llm/Keys.h"

#include "core/llm/Keychain.h"
#include "core/llm/Provider.h"

#include <QTimer>

namespace spanbench {
namespace {

QString originOf(const ModelSettings& settings)
{
    return QUrl(settings.baseUrl.trimmed())
        .toString(QUrl::RemoveUserInfo | QUrl::RemovePath | QUrl::RemoveQuery | QUrl::RemoveFragment);
}

} // namespace

Keys::Keys(QObject* parent) : QObject(parent), m_useKeychain(qEnvironmentVariableIsEmpty("SPANBENCH_NO_KEYCHAIN")) {}

void Keys::find(const ModelSettings& settings, QObject* context, const std::function<void(const FoundKey&)>& done)
{
    FoundKey found;
    found.variable = providerNamed(settings.provider).keyVariable(QUrl(settings.baseUrl.trimmed()));
    found.key = qEnvironmentVariable(found.variable.toLatin1().constData()).trimmed();
    found.source = found.key.isEmpty() ? FoundKey::Nowhere : FoundKey::Environment;
    const QString origin = originOf(settings);
    if (m_held.contains(origin))
        found = {m_held.value(origin), FoundKey::Typed, found.variable};
    if (!m_useKeychain || found.source == FoundKey::Typed)
        return QTimer::singleShot(0, context, [done, found] { done(found); });

    keychain::read(origin, context, [done, found](const QString& key) {
        done(key.isEmpty() ? found : FoundKey{key, FoundKey::Keychain, found.variable});
    });
}

void Keys::hold(const ModelSettings& settings, const QString& key)
{
    if (key.isEmpty())
        m_held.remove(originOf(settings));
    else
        m_held.insert(originOf(settings), key);
}

void Keys::saveInKeychain(const ModelSettings& settings, const QString& key, QObject* context,
                          const std::function<void(const QString&)>& done)
{
    if (!m_useKeychain)
        return QTimer::singleShot(0, context, [done] { done(tr("SPANBENCH_NO_KEYCHAIN is set")); });
    keychain::write(originOf(settings), key, context, done);
}

} // namespace spanbench
