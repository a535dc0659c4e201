#pragma once

#include "core/llm/Chat.h"
#include "core/llm/Http.h"

#include <QStringList>

namespace spanbench {

/// Plainer ways of asking, for a server that refuses the usual one. Each holds from the first refusal to the run's end.
enum Fallback : unsigned {
    NoTemperature = 1,
    OtherCapName = 2,
    NoStream = 4,
    NoStreamOptions = 8,
    NoSchema = 16,
    NoJsonMode = 32
};

/// What one response means.
struct ResponseReading {
    ChatReply reply;
    /// Asking again with this may succeed.
    unsigned fallback = 0;
    std::optional<double> waitSeconds;
    bool rateLimited = false;
};

/// What the pieces of a response have said so far.
struct ReplyDraft {
    ChatReply reply;
    TokenUsage usage;
    QString refusal;
    QString finishDetail;
    /// A piece had the shape of a reply.
    bool begun = false;
    /// A piece said that it is the last.
    bool ended = false;
    /// If the response ends here without a finish reason, the model stopped, and nothing was lost on the way.
    bool mayEndUnmarked = false;
};

struct ModelPage {
    QStringList names;
    QString next; // empty on the last
};

/// One wire protocol. It keeps no state, and does no input or output.
class Provider {
public:
    virtual ~Provider() = default;

    /// `parameters` receives the body without its messages.
    virtual HttpRequest chatRequest(const ModelSettings& settings, const QString& key, const Prompt& prompt,
                                    unsigned fallbacks, QString& parameters) const = 0;
    /// Adds a whole reply, or one event of a stream. It holds no error.
    virtual void absorb(const Json& piece, ReplyDraft& draft) const = 0;

    virtual HttpRequest modelsRequest(const ModelSettings& settings, const QString& key, const QString& page) const = 0;
    virtual ModelPage readModels(const Json& body) const = 0;

    /// The environment variable that usually holds the key for this server.
    virtual QString keyVariable(const QUrl& baseUrl) const = 0;
    /// Those of well-known servers, the usual one first.
    virtual QStringList addresses() const = 0;

protected:
    /// `tail` matches what people paste after the base address.
    static HttpRequest requestTo(const ModelSettings& settings, const char* tail, const QString& endpoint);
    /// The settings' extra JSON goes into the body and into `parameters`.
    static HttpRequest withBody(HttpRequest request, Json body, const ModelSettings& settings, QString& parameters);
    static Json messagesOf(const Prompt& prompt);
    /// For names and reasons, which are short.
    static void takeIfGiven(QString& target, const Json& value);
    /// Counts are cumulative, and a later event may leave some out.
    static void takeIfGiven(qint64& count, const Json& value);
    static QStringList stringsUnder(const Json& list, const char* key);
};

QStringList providerNames();
/// For people, in the same order.
QStringList providerTitles();
/// Throws on an unknown name.
const Provider& providerNamed(const QString& name);

} // namespace spanbench
