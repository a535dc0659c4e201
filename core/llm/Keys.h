#pragma once

#include "core/llm/Chat.h"

#include <QHash>
#include <QObject>

#include <functional>

namespace spanbench {

struct FoundKey {
    enum Source { Nowhere, Typed, Keychain, Environment };

    QString key;
    Source source = Nowhere;
    QString variable; // that is, or could be, used
};

/// Keys by server: typed since the program started, else in the system's keychain, else in the environment.
/// Callbacks come from the event loop, unless `context` has gone by then.
class Keys : public QObject {
    Q_OBJECT
public:
    /// The keychain is left alone if SPANBENCH_NO_KEYCHAIN is set.
    explicit Keys(QObject* parent = nullptr);

    void find(const ModelSettings& settings, QObject* context, const std::function<void(const FoundKey&)>& done);
    /// Holds the key in memory only.
    void hold(const ModelSettings& settings, const QString& key);
    /// An empty key removes the entry. `done` gets the keychain's complaint, or nothing.
    void saveInKeychain(const ModelSettings& settings, const QString& key, QObject* context,
                        const std::function<void(const QString&)>& done);

private:
    bool m_useKeychain;
    QHash<QString, QString> m_held;
};

} // namespace spanbench
