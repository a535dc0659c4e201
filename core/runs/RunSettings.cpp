#include "core/runs/RunSettings.h"

#include "core/llm/Http.h"

namespace spanbench {

QStringList configurationNames()
{
    return {u"zero-shot"_s, u"definitions"_s, u"few-shot"_s, u"agents"_s, u"spacy"_s, u"bert"_s, u"tagger"_s};
}

QString configurationName(Configuration configuration)
{
    return configurationNames().at(int(configuration));
}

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

QString RunSettings::remoteHost() const
{
    const QUrl url(model.baseUrl.trimmed());
    return isTagger() || model.isLocalFile() || isThisMachine(url) ? QString() : url.host();
}

QString RunSettings::modelTitle() const
{
    const QString name =
        (configuration == Configuration::Tagger ? excerpt(tagger.command, 200) : model.model).section(u'/', -1);
    return configuration == Configuration::Bert ? tr("%1, seed %2").arg(name).arg(tagger.trainingSeed) : name;
}

void RunSettings::applySsaPreset(bool hasTestSplit)
{
    split = hasTestSplit ? u"test"_s : QString();
    sample = 100;
    model.temperature = 0;
    mergeGap = 10;
    exampleCount = 3;
}

bool RunSettings::asksTheSame(const RunSettings& other) const
{
    const auto essence = [](const RunSettings& settings) {
        Json json = settings.toJson();
        for (const char* key : {"concurrency", "merge_gap", "timeout_seconds", "fresh", "cost_cap", "token_cap",
                                "input_price", "output_price"})
            json.erase(key);
        return json;
    };
    return essence(*this) == essence(other);
}

Json RunSettings::toJson() const
{
    Json json = {{"config", configurationName(configuration)}};
    json.update(isTagger() ? Json{{"model", model.model}} : model.toJson());
    json.update({{"split", split},
                 {"sample", sample},
                 {"seed", seed},
                 {"concurrency", concurrency},
                 {"merge_gap", mergeGap},
                 {"examples", exampleCount},
                 {"fresh", fresh},
                 {"cost_cap", costCap},
                 {"token_cap", tokenCap}});
    if (isInline())
        json["forced_copy"] = forcedCopy;
    else if (isTagger())
        json.update({{"python", tagger.python},
                     {"command", tagger.command},
                     {"trains", tagger.trains},
                     {"training_seed", tagger.trainingSeed}});
    else
        json.update({{"chunk", agents.chunk},
                     {"context", agents.context},
                     {"guided", agents.guided},
                     {"sentences", agents.sentences},
                     {"confidence", AgentSettings::confidenceNames().at(agents.confidence)},
                     {"language", agents.language},
                     {"rounds", agents.rounds}});
    return json;
}

RunSettings RunSettings::fromJson(const Json& json)
{
    RunSettings settings{.model = ModelSettings::fromJson(json)};
    const auto choice = [&]<class Enum>(const char* key, Enum& value, const QStringList& names) {
        if (const qsizetype found = names.indexOf(stringOf(member(json, key))); found >= 0)
            value = Enum(found);
    };
    choice("config", settings.configuration, configurationNames());
    choice("confidence", settings.agents.confidence, AgentSettings::confidenceNames());
    readMember(json, "split", settings.split);
    readMember(json, "sample", settings.sample);
    readMember(json, "seed", settings.seed);
    readMember(json, "concurrency", settings.concurrency);
    readMember(json, "merge_gap", settings.mergeGap);
    readMember(json, "examples", settings.exampleCount);
    readMember(json, "forced_copy", settings.forcedCopy);
    readMember(json, "fresh", settings.fresh);
    readMember(json, "cost_cap", settings.costCap);
    readMember(json, "token_cap", settings.tokenCap);
    readMember(json, "chunk", settings.agents.chunk);
    readMember(json, "context", settings.agents.context);
    readMember(json, "guided", settings.agents.guided);
    readMember(json, "sentences", settings.agents.sentences);
    readMember(json, "language", settings.agents.language);
    readMember(json, "rounds", settings.agents.rounds);
    readMember(json, "python", settings.tagger.python);
    readMember(json, "command", settings.tagger.command);
    readMember(json, "trains", settings.tagger.trains);
    readMember(json, "training_seed", settings.tagger.trainingSeed);
    settings.concurrency = std::clamp(settings.concurrency, 1, 256);
    return settings;
}

} // namespace spanbench
