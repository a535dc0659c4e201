#pragma once

#include "core/llm/Chat.h"
#include "core/llm/Http.h"

#include <QStringList>

namespace spanbench {

/// Ways of asking that a server may refuse. Each is given up at the first refusal, for the rest of the run.
enum Concession : unsigned { NoTemperature = 1, OtherCapName = 2, NoStream = 4, NoStreamOptions = 8 };

/// What one response means.
struct ResponseReading {
    ChatReply reply;
    /// Asking again with this may succeed.
    unsigned concession = 0;
    std::optional<double> waitSeconds;
    bool rateLimited = false;
};

/// One wire protocol. It keeps no state, and does no input or output.
class Provider {
public:
    virtual ~Provider() = default;

    /// `parameters` receives the body without its messages.
    virtual HttpRequest chatRequest(const ModelSettings& settings, const QString& key, const Prompt& prompt,
                                    unsigned concessions, QString& parameters) const = 0;
    virtual ResponseReading read(const HttpResponse& response) const = 0;

    virtual HttpRequest modelsRequest(const ModelSettings& settings, const QString& key) const = 0;
    virtual QStringList readModels(const HttpResponse& response) const = 0;

    /// The environment variable that usually holds the key for this server.
    virtual QString keyVariable(const QUrl& baseUrl) const = 0;
};

QStringList providerNames();
/// Throws on an unknown name.
const Provider& providerNamed(const QString& name);

} // namespace spanbench
