#include "core/llm/ResponseReader.h"

#include "core/llm/FinishReasons.h"

#include <algorithm>
#include <utility>

namespace spanbench {

namespace {

/// Without a parser for it on the server, the reasoning comes as the start of the text.
bool opensWithThinking(const QString& text)
{
    return QStringView(text).left(32).trimmed().startsWith(u"<think", Qt::CaseInsensitive);
}

/// The parts fit into their sums, whatever a server claims.
TokenUsage consistent(TokenUsage usage)
{
    usage.cacheRead = std::min(usage.cacheRead, usage.input);
    usage.cacheWrite = std::min(usage.cacheWrite, usage.input - usage.cacheRead);
    usage.reasoning = std::min(usage.reasoning, usage.output);
    return usage;
}

} // namespace

ReplyLimits ReplyLimits::of(const Prompt& prompt, int outputCap, qint64 budget)
{
    // A JSON list of every name in a dense text is the longest reply that makes sense.
    constexpr qint64 leastText = 20'000;
    constexpr qint64 textPerCharacter = 20;
    constexpr qint64 usualReasoning = 400'000;
    constexpr qint64 ceiling = 4'000'000;
    const qint64 asked = qint64(outputCap) * 8;
    const qint64 text = std::min(ceiling, std::max(asked, leastText + textPerCharacter * prompt.user.size()));
    return {text, std::max(text, budget > 0 ? std::min(usualReasoning / 4, budget) * 4 : usualReasoning)};
}

ResponseReader::ResponseReader(const Provider& provider, ReplyLimits limits)
    : m_provider(provider), m_limits(limits), m_splitter([this](std::string_view piece) { takePiece(piece); })
{
}

Arrival ResponseReader::add(std::string_view bytes)
{
    m_splitter.add(bytes);
    // A reply that is not streamed is one piece, with up to three bytes for a character, and its other members.
    const qint64 largestPiece = 3 * (m_limits.text + m_limits.reasoning) + 1'000'000;
    if (!isStopped() && qint64(m_splitter.heldBytes()) > largestPiece)
        m_overrun =
            tr("The server sent over %1 bytes in one piece, so the reply was stopped.").arg(grouped(largestPiece));
    if (isStopped())
        return Arrival::Enough;
    if (m_draft.ended)
        return Arrival::End;
    return std::exchange(m_hasNewOutput, false) ? Arrival::Output : Arrival::Nothing;
}

void ResponseReader::takePiece(std::string_view text)
{
    if (text.starts_with("[DONE]")) {
        m_draft.ended = true;
        return;
    }
    const Json piece = parseJson(text);
    if (piece.is_discarded()) {
        m_damaged = m_damaged || (!m_draft.ended && m_draft.reply.finishReason.isEmpty());
    } else if (piece.is_array()) {
        for (const Json& each : piece)
            takeValue(each);
    } else {
        takeValue(piece);
    }
}

void ResponseReader::takeValue(const Json& piece)
{
    if (isStopped())
        return;
    m_error = errorIn(piece, 200);
    if (m_error)
        return;
    ChatReply& reply = m_draft.reply;
    const qsizetype textBefore = reply.text.size();
    const qsizetype reasoningBefore = reply.reasoning.size();
    m_provider.absorb(piece, m_draft);
    m_hasNewOutput = m_hasNewOutput || !QStringView(reply.text).sliced(textBefore).trimmed().isEmpty() ||
                     !QStringView(reply.reasoning).sliced(reasoningBefore).trimmed().isEmpty();
    keepToLimit(reply.text, m_limits.text + (opensWithThinking(reply.text) ? m_limits.reasoning : 0));
    keepToLimit(reply.reasoning, m_limits.reasoning);
    keepToLimit(m_draft.refusal, m_limits.text);
}

void ResponseReader::keepToLimit(QString& text, qint64 limit)
{
    if (text.size() <= limit)
        return;
    text.truncate(text.at(limit).isLowSurrogate() ? limit - 1 : limit);
    m_overrun = tr("The reply was stopped at its limit of %1 characters: the model is probably repeating itself.")
                    .arg(grouped(limit));
}

bool ResponseReader::isFinished(const HttpResponse& response) const
{
    if (!m_draft.begun || m_damaged || m_splitter.hasStrayLines())
        return false;
    return m_draft.ended || !m_draft.reply.finishReason.isEmpty() ||
           (m_draft.mayEndUnmarked && response.fault == HttpResponse::None);
}

ResponseReading ResponseReader::judge(const HttpResponse& response) const
{
    if (m_error)
        return readError(*m_error, response);
    if (m_overrun.isEmpty() && !isFinished(response))
        return readUnfinished(response, m_draft.begun);
    ChatReply reply = m_draft.reply;
    if (!m_draft.refusal.isEmpty()) {
        reply.refuse(m_draft.refusal);
    } else if (!m_overrun.isEmpty()) {
        reply.outcome = Outcome::CutShort;
        reply.error = m_overrun;
    } else {
        judgeFinish(reply, m_draft.finishDetail);
    }
    return {reply};
}

ResponseReading ResponseReader::finish(const HttpResponse& response, const Prompt& prompt)
{
    if (!isStopped())
        m_splitter.finish();
    ResponseReading reading = judge(response);

    // So that a cap also holds on a server that counts nothing, and for a reply that ended before its counts came.
    const ChatReply& received = m_draft.reply;
    const qint64 reasoning = estimateTokens(received.reasoning);
    const qint64 output = reasoning + estimateTokens(received.text);
    TokenUsage usage = m_draft.usage;
    if (usage.input == 0 && (output > 0 || reading.reply.outcome <= Outcome::CutShort))
        usage.input = estimateTokens(prompt.system + prompt.user);
    if (usage.output == 0 || (usage.output < output && (isStopped() || !isFinished(response)))) {
        usage.output = output;
        usage.reasoning = reasoning;
    }
    reading.reply.setUsage(consistent(usage));
    return reading;
}

} // namespace spanbench
