#include "core/llm/Presets.h"

#include "core/base/Files.h"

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

} // namespace

QList<Preset> presets()
{
    Json all = presetsIn(presetsPath());
    const Json builtIn = presetsIn(u":/resources/models.json"_s);
    for (const auto& [name, model] : builtIn.items())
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

} // namespace spanbench
