#pragma once

#include "core/base/Json.h"
#include "core/base/Strings.h"

#include <QUrl>

#include <optional>

namespace spanbench {

/// Its model is the path of a GGUF file, for which a server is started.
constexpr QLatin1StringView localProvider("local");

/// Which model to ask, and how. It holds no key, so it can be stored and shown.
struct ModelSettings {
    QString provider = u"openai"_s;
    QString baseUrl;
    QString model;
    std::optional<double> temperature = 0.0;
    int maxTokens = 0; // 0 leaves the cap to the server
    int timeoutSeconds = 600;
    double inputPrice = 0; // for a million tokens
    double outputPrice = 0;

    bool isLocalFile() const { return provider == localProvider; }
    double costOf(qint64 input, qint64 output) const
    {
        return (double(input) * inputPrice + double(output) * outputPrice) / 1e6;
    }
    Json toJson() const;
    static ModelSettings fromJson(const Json& json);
};

/// Throws if the address is no HTTP URL, or holds a secret, which would then be stored with the run.
QUrl checkedBaseUrl(const QString& text);

struct Prompt {
    QString system;
    QString user;
    /// A JSON schema for the reply, where the server can enforce one.
    std::string schema;
    QString grammar; // for llama.cpp
};

/// The numbers are stored in project files.
enum class Outcome {
    Complete = 0,
    CutShort = 1,
    /// The model or a filter declined this text.
    Refused = 2,
    /// The server will not take this request, for instance because it is too long.
    Rejected = 3,
    /// A passing fault that outlasted the retries.
    Unanswered = 4,
    /// Nothing can succeed until the user acts: a bad key, no credit, no server.
    Fatal = 5,
};

struct ChatReply {
    Outcome outcome = Outcome::Unanswered;
    QString text;
    QString reasoning;
    QString finishReason;
    QString model; // the one that answered
    QString error;
    QString parameters; // JSON: what was really sent, without the messages
    qint64 inputTokens = 0;
    qint64 outputTokens = 0;
    int attempts = 0;
    qint64 milliseconds = 0;

    /// By default the finish reason says why.
    void refuse(const QString& why);
    /// Why there is no text to read; empty if there is, or if the model chose to say nothing.
    QString lackOfText() const;
};

/// About four ASCII characters, or one of any other kind, make a token.
qint64 estimateTokens(const QString& text);
QString costText(double cost);

} // namespace spanbench
