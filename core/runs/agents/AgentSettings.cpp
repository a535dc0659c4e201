#include "core/runs/agents/AgentSettings.h"

namespace spanbench {

QStringList AgentSettings::confidenceNames()
{
    return {u"none"_s, u"continuous"_s, u"ranks"_s};
}

QString AgentSettings::describe() const
{
    return u"K %1, C %2, %3, %4, confidence %5"_s.arg(
        QString::number(chunk), QString::number(context), guided ? u"guided"_s : u"definitions"_s,
        sentences ? u"sentences"_s : u"lists"_s, confidenceNames().at(confidence));
}

AgentSettings AgentSettings::of(const RunSettings& settings)
{
    const Json& json = settings.methodSettings;
    AgentSettings own;
    readMember(json, "chunk", own.chunk);
    readMember(json, "context", own.context);
    readMember(json, "guided", own.guided);
    readMember(json, "sentences", own.sentences);
    readMember(json, "language", own.language);
    readMember(json, "rounds", own.rounds);
    readMember(json, "check_unmarked", own.checksUnmarked);
    readMember(json, "absolute_offsets", own.absoluteOffsets);
    readMember(json, "negatives", own.negatives);
    readMember(json, "verifier_text", own.verifierText);
    readMember(json, "corrector_text", own.correctorText);
    if (const qsizetype found = confidenceNames().indexOf(stringOf(member(json, "confidence"))); found >= 0)
        own.confidence = Confidence(found);
    return own;
}

void AgentSettings::storeIn(RunSettings& settings) const
{
    settings.methodSettings.update(toJson());
}

Json AgentSettings::toJson() const
{
    return {{"chunk", chunk},
            {"context", context},
            {"guided", guided},
            {"sentences", sentences},
            {"confidence", confidenceNames().at(confidence)},
            {"language", language},
            {"rounds", rounds},
            {"check_unmarked", checksUnmarked},
            {"absolute_offsets", absoluteOffsets},
            {"negatives", negatives},
            {"verifier_text", verifierText},
            {"corrector_text", correctorText}};
}

} // namespace spanbench
