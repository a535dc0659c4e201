#include "core/llm/Presets.h"

#include "core/base/Files.h"
#include "core/llm/ModelNames.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QStandardPaths>

namespace spanbench {

namespace {

QString presetsPath()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/spanbench/models.json"_L1;
}

Json presetsIn(const QString& path)
{
    Json json = QFile::exists(path) ? parseJson(readTextFile(path).toStdString()) : Json::object();
    if (!json.is_object())
        throw Error(Error::BadInput, tr("%1 is not a JSON object of presets. Mend or remove it.").arg(path));
    return json;
}

const Json& builtInPresets()
{
    static const Json all = presetsIn(u":/resources/models.json"_s);
    return all;
}

} // namespace

QList<Preset> presets()
{
    Json all = presetsIn(presetsPath());
    for (const auto& [name, model] : builtInPresets().items())
        all.emplace(name, Json(model));
    QList<Preset> list;
    for (const auto& [name, model] : all.items())
        list.append({fromUtf8(name), ModelSettings::fromJson(model)});
    return list;
}

void savePreset(const Preset& preset)
{
    if (!preset.model.isLocalFile())
        checkedBaseUrl(preset.model.baseUrl);
    Json own = presetsIn(presetsPath());
    own[preset.name.toStdString()] = preset.model.toJson();
    QDir().mkpath(QFileInfo(presetsPath()).path());
    writeFile(presetsPath(), dumpJson(own, 2) + '\n');
}

Retirement retirementOf(const ModelSettings& settings)
{
    for (const Json& preset : builtInPresets()) {
        const ModelSettings known = ModelSettings::fromJson(preset);
        const QString host = QUrl(known.baseUrl).host();
        if (host != QUrl(settings.baseUrl.trimmed()).host() || !isSameModel(known.model, settings.model))
            continue;
        if (const QString successor = stringOf(member(preset, "rerouted_to")); !successor.isEmpty())
            return {tr("rerouted"),
                    tr("%1 has retired %2, and answers with %3 in its place.").arg(host, known.model, successor)};
        if (member(preset, "retired") == true)
            return {tr("retired"),
                    tr("%1 has retired %2, so it may refuse or answer with another model.").arg(host, known.model)};
    }
    return {};
}

} // namespace spanbench
