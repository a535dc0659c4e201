#pragma once

#include "core/llm/PieceSplitter.h"
#include "core/llm/Provider.h"
#include "core/llm/ServerErrors.h"

namespace spanbench {

/// How many characters a reply may have. They end a model that loops, and a server that floods.
struct ReplyLimits {
    qint64 text = 0;
    qint64 reasoning = 0;

    /// In proportion to the message that holds the document. An output cap raises them. `budget` is the number of
    /// tokens that the whole run may use, or 0, and lowers the one for reasoning.
    static ReplyLimits of(const Prompt& prompt, int outputCap, qint64 budget);
};

/// Reads one response while it arrives, and holds no more of it than the limits allow.
class ResponseReader {
public:
    ResponseReader(const Provider& provider, ReplyLimits limits);
    ResponseReader(const ResponseReader&) = delete;
    ResponseReader& operator=(const ResponseReader&) = delete;

    /// For the body of a response with a status under 300.
    Arrival add(std::string_view bytes);
    /// Call it once, when the response has ended in any way. What the server did not count of a reply is estimated.
    ResponseReading finish(const HttpResponse& response, const Prompt& prompt);

private:
    void takePiece(std::string_view text);
    void takeValue(const Json& piece);
    void keepToLimit(QString& text, qint64 limit);
    bool isStopped() const { return m_error || !m_overrun.isEmpty(); }
    bool isFinished(const HttpResponse& response) const;
    ResponseReading judge(const HttpResponse& response) const;

    const Provider& m_provider;
    ReplyLimits m_limits;
    PieceSplitter m_splitter;
    ReplyDraft m_draft;
    std::optional<ServerError> m_error;
    QString m_overrun; // which limit was passed
    bool m_damaged = false;
    bool m_hasNewOutput = false;
};

} // namespace spanbench
