#pragma once

#include "core/base/Json.h"
#include "core/base/Strings.h"
#include "core/llm/TokenUsage.h"

#include <QUrl>

#include <optional>

namespace spanbench {

/// Its model is the path of a GGUF file, for which a server is started.
constexpr QLatin1StringView localProvider("local");
/// The replies were written earlier, and there is no model to ask.
constexpr QLatin1StringView recordedProvider("recorded");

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
    // Where these are not given: a tenth of the input price, 1.25 times the input price, and the output price.
    std::optional<double> cacheReadPrice;
    std::optional<double> cacheWritePrice;
    std::optional<double> reasoningPrice;
    /// One of reasoningEfforts(); empty leaves it to the server.
    QString reasoning;
    /// Merged into each request's body, where null takes a member out.
    Json extra = Json::object();

    bool isLocalFile() const { return provider == localProvider; }
    bool isRecorded() const { return provider == recordedProvider; }
    double costOf(const TokenUsage& usage) const;
    /// The stored keys that do not change what is asked: the prices and the time-out.
    static void eraseKeysNotSent(Json& stored);
    Json toJson() const;
    static ModelSettings fromJson(const Json& json);
};

QStringList reasoningEfforts();

/// Throws unless it is an object that leaves the messages alone and holds no secret, since it is stored with the run.
Json checkedExtra(const Json& extra);

/// Throws if the address is no HTTP URL, or holds a secret, which would then be stored with the run.
QUrl checkedBaseUrl(const QString& text);
/// Without white space around it. Throws if it could not stand in a header.
QString checkedKey(const QString& text);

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
    /// The server will not take this request, for instance because it is too long, or it disowns the reply.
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
    QString model;      // the one that answered
    QString error;      // also why it was cut short, unless the output cap did that
    QString parameters; // JSON: what was really sent, without the messages
    qint64 inputTokens = 0;
    qint64 outputTokens = 0;
    int attempts = 0;
    qint64 milliseconds = 0;
    qint64 cacheReadTokens = 0;
    qint64 cacheWriteTokens = 0;
    qint64 reasoningTokens = 0;

    /// Of all the attempts.
    TokenUsage usage() const { return {inputTokens, outputTokens, cacheReadTokens, cacheWriteTokens, reasoningTokens}; }
    void setUsage(const TokenUsage& usage);
    /// By default the finish reason says why.
    void refuse(const QString& why);
    /// Why there is no text to read; empty if there is, or if the model chose to say nothing.
    QString lackOfText() const;
};

/// About four ASCII characters, or one of any other kind, make a token.
qint64 estimateTokens(const QString& text);
/// Where recorded replies come from, for wherever they are shown.
QString recordedNote();
QString costText(double cost);
/// Such as "900 read from the cache, 40 of reasoning"; empty if there are no such tokens.
QString tokenPartsText(const TokenUsage& usage);

} // namespace spanbench
