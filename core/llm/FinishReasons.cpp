#include "core/llm/FinishReasons.h"

#include "core/llm/ServerErrors.h"

namespace spanbench {

void judgeFinish(ChatReply& reply, const QString& detail)
{
    const QString& reason = reply.finishReason;
    const QString said = detail.isEmpty() || detail == reason ? reason : reason + ": "_L1 + detail;
    const auto verdict = [&](Outcome outcome, const QString& cause = {}) {
        reply.outcome = outcome;
        reply.error = cause;
    };
    if (mentions(reason, "^(stop|end_turn|stop_sequence|eos|eos_token)$"))
        return verdict(Outcome::Complete);
    if (mentions(reason, "^(length|max_tokens)$"))
        return verdict(Outcome::CutShort);
    if (mentions(reason, "^(model_context_window_exceeded|model_length)$"))
        return verdict(Outcome::CutShort, tr("The prompt and the reply filled the model's context window."));
    if (mentions(reason, "^(content_filter|sensitive|refusal|SPII|BLOCKLIST|LANGUAGE|ESCALATION|MODEL_ARMOR)$|SAFETY|"
                         "RECITATION|PROHIBITED_CONTENT"))
        return reply.refuse(said);
    if (mentions(reason, "^(error|network_error|abort|aborted|insufficient_system_resource|server_timeout)$"))
        return verdict(Outcome::Unanswered, tr("The server broke off its reply (%1).").arg(said));
    if (mentions(reason, "^PUP_LIMITED_DISABLED$"))
        return verdict(Outcome::Fatal, tr("The provider has limited or disabled this account (%1).").arg(said));
    // The server itself says that these two are not to be used.
    if (mentions(reason, "^schema_enforcement_failed$"))
        return verdict(Outcome::Rejected, tr("The reply does not fit the schema that was asked for (%1).").arg(said));
    if (mentions(reason, "^MALFORMED_"))
        return verdict(Outcome::Rejected, tr("The server found the model's reply malformed (%1).").arg(said));
    verdict(Outcome::CutShort, reason.isEmpty() ? tr("The server ended the reply and gave no reason.")
                                                : tr("The server ended the reply with the reason “%1”.").arg(said));
}

} // namespace spanbench
