#include "core/experiments/Improvement.h"

#include "core/runs/RunMethods.h"
#include "core/scoring/ScoreJson.h"
#include "core/store/Prompts.h"

#include <QCryptographicHash>

namespace spanbench {

namespace {

Json rulesToJson(const QStringList& rules)
{
    return PromptParts{.rules = rules}.toJson()["rules"];
}

QStringList rulesIn(const Json& object)
{
    return PromptParts::fromJson(object).rules;
}

std::optional<double> ratioIn(const Json& value)
{
    return value.is_number() ? std::optional(value.get<double>()) : std::nullopt;
}

} // namespace

QString Improvement::Try::describe() const
{
    if (!failure.isEmpty())
        return failure;
    const QString figures = tr("F1 went from %1 to %2 on the documents that the proposer did not see.")
                                .arg(percent(before), percent(after));
    return keptAs.isEmpty() ? tr("Not kept: %1").arg(figures) : tr("Kept as %1: %2").arg(keptAs, figures);
}

Improvement Improvement::startingFrom(const RunSettings& planned, ModelSettings teacher, int tries)
{
    constexpr int roomForRules = 1000;
    if (tries < 1 || tries > mostTries)
        throw Error(Error::BadInput, tr("There can be from 1 to %1 tries.").arg(mostTries));
    if (teacher.maxTokens > 0)
        teacher.maxTokens = std::max(teacher.maxTokens, roomForRules);
    const Json start = {methodOf(planned).promptToJson(planned),
                        planned.model.model,
                        teacher.model,
                        planned.split,
                        planned.sample,
                        planned.seed};
    const QByteArray digest =
        QCryptographicHash::hash(QByteArray::fromStdString(dumpJson(start)), QCryptographicHash::Blake2b_160);
    return {.settings = planned,
            .teacher = std::move(teacher),
            .tries = tries,
            .origin = QString::fromLatin1(digest.toHex())};
}

QString Improvement::summary() const
{
    const auto kept = std::ranges::count_if(done, [](const Try& each) { return !each.keptAs.isEmpty(); });
    const QString spent =
        cost > 0 ? tr("%1 tokens, for %2").arg(grouped(tokens), costText(cost)) : tr("%1 tokens").arg(grouped(tokens));
    return tr("Tries: %1 of %2. Kept: %3. Used: %4.").arg(done.size()).arg(tries).arg(kept).arg(spent);
}

std::optional<Improvement> loadImprovement(Database& db, DatasetId dataset)
{
    const Json json = parseJson(store::storedImprovement(db, dataset));
    if (!json.is_object())
        return std::nullopt;
    Improvement made{RunSettings::fromJson(member(json, "settings")), ModelSettings::fromJson(member(json, "teacher"))};
    readMember(json, "tries", made.tries);
    readMember(json, "origin", made.origin);
    readMember(json, "run", made.run);
    readMember(json, "check", made.check);
    readMember(json, "tokens", made.tokens);
    readMember(json, "cost", made.cost);
    if (json.contains("proposal"))
        made.proposal = rulesIn(json["proposal"]);
    for (const Json& each : member(json, "done"))
        made.done.push_back({rulesIn(each), ratioIn(member(each, "before")), ratioIn(member(each, "after")),
                             stringOf(member(each, "kept_as")), stringOf(member(each, "failure"))});
    return made;
}

void saveImprovement(Database& db, DatasetId dataset, const Improvement& improvement)
{
    Json json = {{"settings", runSettingsToJson(improvement.settings)},
                 {"teacher", improvement.teacher.toJson()},
                 {"tries", improvement.tries},
                 {"origin", improvement.origin},
                 {"run", improvement.run},
                 {"check", improvement.check},
                 {"tokens", improvement.tokens},
                 {"cost", improvement.cost}};
    if (improvement.proposal)
        json["proposal"]["rules"] = rulesToJson(*improvement.proposal);
    for (const Improvement::Try& each : improvement.done)
        json["done"].push_back({{"rules", rulesToJson(each.rules)},
                                {"before", ratioToJson(each.before)},
                                {"after", ratioToJson(each.after)},
                                {"kept_as", each.keptAs},
                                {"failure", each.failure}});
    store::saveImprovement(db, dataset, dumpJson(json));
}

} // namespace spanbench
