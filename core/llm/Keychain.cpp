#include "core/llm/Keychain.h"

#include <qt6keychain/keychain.h>

namespace spanbench::keychain {
namespace {

constexpr QLatin1StringView service("Spanbench");

} // namespace

bool isBuiltIn()
{
    return true;
}

void read(const QString& server, QObject* context, const Callback& done)
{
    auto* job = new QKeychain::ReadPasswordJob(service);
    job->setKey(server);
    QObject::connect(job, &QKeychain::Job::finished, context,
                     [done, job] { done(job->error() == QKeychain::NoError ? job->textData() : QString()); });
    job->start();
}

void write(const QString& server, const QString& key, QObject* context, const Callback& done)
{
    QKeychain::Job* job = nullptr;
    if (key.isEmpty()) {
        job = new QKeychain::DeletePasswordJob(service);
    } else {
        auto* writing = new QKeychain::WritePasswordJob(service);
        writing->setTextData(key);
        job = writing;
    }
    job->setKey(server);
    QObject::connect(job, &QKeychain::Job::finished, context,
                     [done, job] { done(job->error() == QKeychain::NoError ? QString() : job->errorString()); });
    job->start();
}

} // namespace spanbench::keychain
