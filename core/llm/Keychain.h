#pragma once

#include <QObject>

#include <functional>

// The system's keychain. A build without QtKeychain has NoKeychain.cpp in place of Keychain.cpp.
// Callbacks come from the event loop, unless `context` has gone by then.
namespace spanbench::keychain {

using Callback = std::function<void(const QString&)>;

bool isBuiltIn();
/// `done` gets the key, or nothing.
void read(const QString& server, QObject* context, const Callback& done);
/// An empty key removes the entry. `done` gets the keychain's complaint, or nothing.
void write(const QString& server, const QString& key, QObject* context, const Callback& done);

} // namespace spanbench::keychain
