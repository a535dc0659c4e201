#include "core/runs/PromptFile.h"

#include "core/base/Files.h"
#include "core/runs/RunMethods.h"
#include "core/runs/SettingsCheck.h"

#include <QFileInfo>

namespace spanbench {

PromptVersion readPromptFile(const QString& path)
{
    const std::string text = readTextFile(path).toStdString();
    // Only the strict parser says where the fault is.
    auto parsed = attempt([&] { return Json::accept(text) ? parseJson(text) : Json::parse(text); });
    if (!parsed)
        throw Error(Error::BadInput, tr("%1 is no prompt file: %2").arg(path, parsed.error().section(u"] "_s, -1)));
    Json& content = *parsed;
    if (!member(content, "config").is_string())
        throw Error(Error::BadInput, tr("%1 is no prompt file: it needs a method under “config”.").arg(path));
    if (integerOf(member(content, "format"), 1) > 1)
        throw Error(Error::BadInput, tr("%1 was written by a newer Spanbench. Update Spanbench.").arg(path));
    content.erase("format");
    checkSettings(content, path);

    const RunSettings settings = RunSettings::fromJson(content);
    const RunMethod& method = methodOf(settings);
    if (!method.asksModel())
        throw Error(Error::BadInput, tr("%1: “%2” is a baseline, which has no prompt.").arg(path, method.name()));
    const Json own = method.promptToJson(settings);
    // A file from someone else must not decide where the text is sent.
    for (const auto& item : content.items()) {
        if (!own.contains(item.key()) && item.key() != "prompt")
            throw Error(Error::BadInput,
                        tr("%1: “%2” is no part of a “%3” prompt. Take it out, or give it with the run.")
                            .arg(path, fromUtf8(item.key()), method.name()));
    }
    return {.name = settings.prompt.name.isEmpty() ? QFileInfo(path).completeBaseName() : settings.prompt.name,
            .content = own};
}

void writePromptFile(const QString& path, const RunSettings& settings)
{
    Json json = {{"format", 1}, {"prompt", settings.prompt.name}};
    json.update(methodOf(settings).promptToJson(settings));
    writeFile(path, dumpJson(json, 2) + '\n');
}

} // namespace spanbench
