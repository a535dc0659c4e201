#include "core/runs/PromptVersions.h"

#include "core/runs/RunMethods.h"
#include "core/store/Prompts.h"

#include <QSet>

namespace spanbench {

namespace {

using PromptLines = std::array<QStringList, PromptLine::PartCount>;

QStringList methodLines(const RunSettings& settings)
{
    const RunMethod& method = methodOf(settings);
    QStringList lines{method.title()};
    if (!settings.preset.isEmpty())
        lines << tr("As in the paper: %1").arg(settings.preset == ssaPreset ? u"SSA"_s : u"MythNER"_s);
    // The method's own settings, where they are not the usual ones.
    const Json usual = method.promptToJson({});
    const Json own = method.promptToJson(settings);
    const Json toldElsewhere = {{"preset", 0}, {"examples", 0},  {"pick", 0},    {"example_seed", 0},
                                {"rules", 0},  {"templates", 0}, {"wording", 0}, {"pinned", 0}};
    for (const auto& [key, value] : own.items()) {
        if (!toldElsewhere.contains(key) && member(usual, key.c_str()) != value)
            lines << u"%1: %2"_s.arg(fromUtf8(key), fromUtf8(dumpJson(value)));
    }
    return lines;
}

QStringList exampleLines(const RunSettings& settings)
{
    if (!methodOf(settings).showsExamples(settings))
        return {};
    QStringList lines;
    const std::array picks{tr("%1 at random, seed %2"), tr("%1 that cover the labels, seed %2"),
                           tr("The %1 most similar, seed %2")};
    if (settings.exampleCount > 0)
        lines << picks.at(size_t(settings.pick))
                     .arg(settings.exampleCount)
                     .arg(settings.exampleSeed.value_or(settings.seed));
    for (const PinnedExample& example : settings.prompt.pinned)
        lines << tr("Pinned: %1").arg(excerpt(example.text, 100));
    return lines;
}

PromptLines linesOf(const RunSettings& settings)
{
    const PromptParts& prompt = settings.prompt;
    const auto split = [](const QString& text) { return text.split(u'\n', Qt::SkipEmptyParts); };
    PromptLines lines{methodLines(settings),
                      split(stringOf(member(prompt.wording, "task"))),
                      prompt.rules,
                      {},
                      exampleLines(settings)};
    // A template of the user's own may ask for them whatever the method.
    const bool defines = methodOf(settings).showsDefinitions() || !prompt.templates.isEmpty();
    for (const auto& [name, words] : member(prompt.wording, "labels").items()) {
        QStringList parts{fromUtf8(name), stringOf(member(words, "title")),
                          defines ? stringOf(member(words, "definition")) : QString()};
        parts.removeAll(QString());
        lines[PromptLine::Definitions] << parts.join(u": "_s);
    }
    if (defines)
        lines[PromptLine::Definitions] << split(stringOf(member(prompt.wording, "guidelines")));
    for (const auto& [name, text] : prompt.templates.asKeyValueRange())
        lines[PromptLine::Template] << name << split(text);
    return lines;
}

QString noteOnChange(const PromptVersion* parent, const RunSettings& settings)
{
    if (!parent)
        return methodOf(settings).title();
    const std::vector<PromptLine> lines = comparePrompts(parent->appliedTo({}), settings);
    for (const PromptLine::Change change : {PromptLine::Added, PromptLine::Removed}) {
        const auto line = std::ranges::find(lines, change, &PromptLine::change);
        if (line == lines.end())
            continue;
        const bool speaksForItself = line->part == PromptLine::Method || line->part == PromptLine::Rules;
        const QString text =
            speaksForItself ? line->text : u"%1: %2"_s.arg(PromptLine::titleOf(line->part), line->text);
        return excerpt(change == PromptLine::Added ? text : tr("Without “%1”").arg(text), 120);
    }
    return tr("The same in another order");
}

} // namespace

RunSettings PromptVersion::appliedTo(const RunSettings& settings) const
{
    Json json = runSettingsToJson(withoutOwnPrompt(settings));
    // A baseline's settings have none of these.
    json.update(settings.model.toJson());
    json["preset"] = settings.preset;
    json.update(content);
    json.update({{"prompt", name}, {"prompt_version", number}});
    RunSettings applied = RunSettings::fromJson(json);
    applied.mayHoldOutExamples = settings.mayHoldOutExamples;
    return applied;
}

QString PromptVersion::title() const
{
    return PromptParts{name, number}.title();
}

QString PromptVersion::nameOfRun(const QString& split) const
{
    return split.isEmpty() ? title() : title() + u" · "_s + split;
}

QList<PromptVersion> promptVersions(Database& db, DatasetId dataset)
{
    QList<PromptVersion> versions;
    for (const store::PromptRow& row : store::promptRows(db, dataset))
        versions.append({row.id, row.name, row.number, row.parent, row.note, parseJson(row.content)});
    return versions;
}

PromptVersion versionOf(Database& db, DatasetId dataset, const RunSettings& settings)
{
    QList<PromptVersion> versions = promptVersions(db, dataset);
    PromptVersion made{.name = settings.prompt.name, .content = methodOf(settings).promptToJson(settings)};
    if (made.name.isEmpty())
        made.name = versions.isEmpty() ? QString(defaultPromptName) : versions.last().name;
    versions.removeIf([&](const PromptVersion& each) { return each.name != made.name; });
    if (const auto same = std::ranges::find(versions, made.content, &PromptVersion::content); same != versions.end())
        return *same;

    const auto origin = std::ranges::find(versions, settings.prompt.version, &PromptVersion::number);
    const PromptVersion* parent = origin != versions.end() ? &*origin : versions.isEmpty() ? nullptr : &versions.last();
    made.number = int(versions.size()) + 1;
    made.parent = parent ? parent->number : 0;
    made.note = noteOnChange(parent, settings);
    made.id =
        store::insertPrompt(db, dataset, {0, made.name, made.number, made.parent, made.note, dumpJson(made.content)});
    return made;
}

RunSettings withoutOwnPrompt(RunSettings settings)
{
    const Json parts = PromptParts().toJson();
    for (const auto& item : parts.items())
        settings.methodSettings.erase(item.key());
    settings.prompt = {};
    settings.preset.clear();
    settings.repeat = 0;
    return settings;
}

QString PromptLine::titleOf(Part part)
{
    return std::array{tr("Method"),   tr("Task"),     tr("Rules"), tr("Definitions and guidelines"),
                      tr("Examples"), tr("Templates")}
        .at(part);
}

std::vector<PromptLine> comparePrompts(const RunSettings& before, const RunSettings& after)
{
    const PromptLines old = linesOf(before);
    const PromptLines fresh = linesOf(after);
    std::vector<PromptLine> lines;
    for (int part = 0; part < PromptLine::PartCount; ++part) {
        const QSet<QString> had(old.at(part).begin(), old.at(part).end());
        const QSet<QString> has(fresh.at(part).begin(), fresh.at(part).end());
        for (const QString& text : old.at(part)) {
            if (!has.contains(text))
                lines.push_back({PromptLine::Part(part), text, PromptLine::Removed});
        }
        for (const QString& text : fresh.at(part))
            lines.push_back({PromptLine::Part(part), text, had.contains(text) ? PromptLine::Same : PromptLine::Added});
    }
    return lines;
}

} // namespace spanbench
