#include "core/experiments/Experiment.h"

#include "core/base/Files.h"
#include "core/runs/RunMethods.h"
#include "core/runs/SettingsCheck.h"
#include "core/runs/agents/AgentSettings.h"
#include "core/runs/method/RunMethod.h"
#include "core/store/Import.h"

#include <QDir>
#include <QFileInfo>

namespace spanbench {

namespace {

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

/// Without the settings that mean nothing to its method.
Experiment::Variant variantOfSweep(const Json& combination)
{
    const RunSettings settings = RunSettings::fromJson(combination);
    const RunMethod& method = methodOf(settings);
    const Json stored = method.settingsToJson(settings);
    const Json agents = AgentSettings().toJson();
    Experiment::Variant variant{method.stages().isEmpty() ? method.name() : AgentSettings::of(settings).describe()};
    for (const auto& [key, value] : combination.items()) {
        if (!stored.contains(key) || (key == "examples" && !method.showsExamples(settings)))
            continue;
        variant.settings[key] = value;
        if (key != "config" && !agents.contains(key))
            variant.name +=
                u", %1 %2"_s.arg(fromUtf8(key), value.is_string() ? stringOf(value) : fromUtf8(dumpJson(value)));
    }
    return variant;
}

} // namespace

bool Experiment::Variant::isBaseline() const
{
    return !methodOf(RunSettings::fromJson(settings)).asksModel();
}

RunSettings Experiment::settingsOf(const Variant& model, const Variant& configuration, const Json& prompt) const
{
    Json all = settings;
    all.update(model.settings);
    all.update(prompt);
    all.update(configuration.settings);
    if (member(all, "preset") == mythNerPreset.data()) {
        RunSettings paper;
        paper.applyMythNerPreset();
        Json implied = paper.methodSettings;
        implied["pick"] = pickNames().at(int(paper.pick));
        implied.update(all);
        all = implied;
    }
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

QList<Experiment::Variant> sweepOf(const Json& values)
{
    constexpr qsizetype most = 1000;
    QList<Json> combinations{Json::object()};
    for (const auto& [key, choices] : values.items()) {
        if (combinations.size() * std::ssize(choices) > most)
            throw Error(Error::BadInput, tr("A sweep has at most %1 combinations.").arg(most));
        QList<Json> longer;
        for (const Json& combination : std::as_const(combinations)) {
            for (const Json& value : choices)
                longer.emplace_back(combination)[key] = value;
        }
        combinations = longer;
    }
    QList<Experiment::Variant> variants;
    for (const Json& combination : std::as_const(combinations)) {
        const Experiment::Variant variant = variantOfSweep(combination);
        if (std::ranges::count(variants, variant.name, &Experiment::Variant::name) == 0)
            variants << variant;
    }
    return variants;
}

} // namespace spanbench
