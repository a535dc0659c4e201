#include "core/experiments/Experiment.h"

#include "core/base/Files.h"
#include "core/llm/Provider.h"
#include "core/runs/RunMethods.h"
#include "core/runs/agents/AgentSettings.h"
#include "core/runs/method/RunMethod.h"
#include "core/store/Import.h"

#include <QDir>
#include <QFileInfo>

namespace spanbench {

namespace {

/// Empty for a setting that may have any value.
QStringList choicesForSetting(const std::string& key)
{
    if (key == "config")
        return runMethodNames();
    if (key == "provider")
        return providerNames();
    QStringList choices;
    for (const RunMethod* method : runMethods())
        choices << method->choicesFor(key);
    return choices;
}

/// A misspelt key would otherwise cost a whole experiment.
void checkSettings(const Json& settings, const QString& place)
{
    static const Json known = [] {
        Json all = Json::object();
        for (const RunMethod* method : runMethods())
            all.update(method->settingsToJson({}));
        all.update(ModelSettings{.cacheReadPrice = 0.1, .cacheWritePrice = 1.25, .reasoningPrice = 2}.toJson());
        return all;
    }();
    if (!settings.is_object())
        throw Error(Error::BadInput, tr("%1 must be an object of settings.").arg(place));
    for (const auto& [key, value] : settings.items()) {
        const QString name = fromUtf8(key);
        if (!known.contains(key))
            throw Error(
                Error::BadInput,
                tr("%1 has the unknown setting “%2”. The manual's page on analysis lists them.").arg(place, name));
        const Json& usual = known[key];
        if (usual.is_number()
                ? !(value.is_number() && value >= 0 && value <= 2e9) && !(key == "temperature" && value.is_null())
                : value.type() != usual.type())
            throw Error(Error::BadInput,
                        tr("In %1, “%2” must be a value such as %3.").arg(place, name, fromUtf8(dumpJson(usual))));
        const QStringList choices = choicesForSetting(key);
        if (!choices.isEmpty() && !choices.contains(stringOf(value)))
            throw Error(Error::BadInput, tr("In %1, “%2” must be one of %3.").arg(place, name, choices.join(u", "_s)));
    }
}

QList<Experiment::Variant> variantsOf(const Json& json, const char* key)
{
    const Json& all = member(json, key);
    if (!all.is_object() && !all.is_null())
        throw Error(Error::BadInput, tr("“%1” must be an object of names and settings.").arg(fromUtf8(key)));
    QList<Experiment::Variant> variants;
    for (const auto& [name, settings] : all.items()) {
        checkSettings(settings, u"“%1”"_s.arg(fromUtf8(name)));
        variants.append({fromUtf8(name), settings});
    }
    return variants;
}

} // namespace

bool Experiment::Variant::isBaseline() const
{
    return !methodOf(RunSettings::fromJson(settings)).asksModel();
}

RunSettings Experiment::settingsOf(const Variant& model, const Variant& configuration) const
{
    Json all = settings;
    all.update(model.settings);
    all.update(configuration.settings);
    const Json defaults = methodOf(RunSettings::fromJson(all)).defaultSettings();
    for (const auto& [key, value] : defaults.items()) {
        if (!configuration.settings.contains(key))
            all[key] = value;
    }
    RunSettings made = RunSettings::fromJson(all);
    made.mayHoldOutExamples = false;
    return made;
}

Json Experiment::toJson() const
{
    Json json = {{"format", 1},
                 {"name", name},
                 {"datasets", Json::array()},
                 {"settings", settings},
                 {"models", Json::object()},
                 {"configurations", Json::object()},
                 {"layers", Json::array()}};
    for (const Source& source : datasets)
        json["datasets"].push_back({{"name", source.name}, {"file", source.file}, {"ontology", source.ontology}});
    for (const Variant& model : models)
        json["models"][model.name.toStdString()] = model.settings;
    for (const Variant& configuration : configurations)
        json["configurations"][configuration.name.toStdString()] = configuration.settings;
    for (const QString& layer : layers)
        json["layers"].push_back(layer);
    return json;
}

Experiment Experiment::fromJson(const Json& json)
{
    if (!json.is_object())
        throw Error(Error::BadInput, tr("It is not a JSON object."));
    if (integerOf(member(json, "format"), 1) > 1)
        throw Error(Error::BadInput, tr("It was written by a newer Spanbench. Update Spanbench."));
    for (const auto& entry : json.items()) {
        if (!Experiment().toJson().contains(entry.key()))
            throw Error(Error::BadInput, tr("It has the unknown member “%1”.").arg(fromUtf8(entry.key())));
    }
    Experiment experiment{
        stringOf(member(json, "name")), {}, variantsOf(json, "models"), variantsOf(json, "configurations")};
    if (json.contains("settings"))
        checkSettings(experiment.settings = json["settings"], u"“settings”"_s);
    for (const Json& each : member(json, "datasets")) {
        Source source{stringOf(member(each, "name")), stringOf(member(each, "file")),
                      stringOf(member(each, "ontology"))};
        if (source.name.isEmpty() && source.file.isEmpty())
            throw Error(Error::BadInput, tr("Each of “datasets” must be an object with a “name” or a “file”."));
        source.name = source.name.isEmpty() ? nameOfFile(source.file) : source.name;
        experiment.datasets << source;
    }
    for (const Json& layer : member(json, "layers"))
        experiment.layers << stringOf(layer);
    return experiment;
}

Experiment readExperiment(const QString& path)
{
    const QString text = readTextFile(path);
    auto experiment = attempt([&] {
        return Experiment::fromJson(Json::accept(text.toStdString()) ? parseJson(text.toStdString())
                                                                     : Json::parse(text.toStdString()));
    });
    if (!experiment)
        throw Error(Error::BadInput, u"%1: %2"_s.arg(path, experiment.error().section(u"] "_s, -1)));
    const QDir folder = QFileInfo(path).absoluteDir();
    for (Experiment::Source& source : experiment->datasets) {
        source.file = source.file.isEmpty() ? QString() : folder.absoluteFilePath(source.file);
        // Otherwise it names a built-in one.
        if (!source.ontology.isEmpty() && folder.exists(source.ontology))
            source.ontology = folder.absoluteFilePath(source.ontology);
    }
    if (experiment->name.isEmpty())
        experiment->name = nameOfFile(path);
    return *experiment;
}

QList<Experiment> experimentPresets()
{
    QList<Experiment> all;
    for (const Json& preset : parseJson(readTextFile(u":/resources/experiments.json"_s).toStdString()))
        all << Experiment::fromJson(preset);
    return all;
}

QList<Experiment::Variant> agentSweep(const Json& values)
{
    QList<Experiment::Variant> variants{{{}, {{"config", "agents"}}}};
    for (const auto& [key, choices] : values.items()) {
        QList<Experiment::Variant> longer;
        for (const Experiment::Variant& variant : std::as_const(variants)) {
            for (const Json& value : choices)
                longer.emplace_back(variant).settings[key] = value;
        }
        variants = longer;
    }
    for (Experiment::Variant& variant : variants)
        variant.name = AgentSettings::of(RunSettings::fromJson(variant.settings)).describe();
    return variants;
}

} // namespace spanbench
