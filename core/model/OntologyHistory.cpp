#include "core/model/OntologyHistory.h"

#include "core/base/Error.h"
#include "core/base/Strings.h"
#include "core/model/OntologyMerge.h"

#include <QCryptographicHash>
#include <QRandomGenerator>
#include <QSet>

#include <algorithm>

namespace spanbench {
namespace {

QString newVersionId()
{
    return QString::number(QRandomGenerator::system()->generate64(), 36);
}

/// For a version that every machine must come to by itself.
QString versionIdOf(const Json& content)
{
    return QLatin1StringView(
        QCryptographicHash::hash(QByteArray::fromStdString(dumpJson(content)), QCryptographicHash::Sha256)
            .left(8)
            .toHex());
}

void sortOldestFirst(std::vector<FieldVersion>& versions)
{
    std::ranges::sort(versions, {}, [](const FieldVersion& version) { return std::tie(version.time, version.id); });
}

Json valueInUse(const OntologyField& field, const std::vector<FieldVersion>& versions)
{
    if (versions.size() <= 1)
        return versions.empty() ? Json() : versions.front().value;
    if (field.isFate())
        return true;
    if (field == OntologyField::guidelines()) {
        QString text;
        for (const FieldVersion& version : versions)
            text = combinedText(text, stringOf(version.value));
        return text;
    }
    if (!field.isMinor() || !versions.back().value.is_array())
        return versions.back().value;
    QStringList all;
    for (const FieldVersion& version : versions) {
        QStringList items;
        for (const Json& item : version.value)
            items << stringOf(item);
        all = combinedItems(all, items);
    }
    return std::vector(all.begin(), all.end());
}

} // namespace

OntologyHistory OntologyHistory::parse(std::string_view stored)
{
    OntologyHistory history;
    try {
        const Json json = stored.empty() ? Json::array() : parseJson(stored);
        for (const Json& entry : json.get_ref<const Json::array_t&>()) {
            Versions& versions = history.m_fields[{stringOf(entry.at(0)), stringOf(entry.at(1))}];
            for (const Json& version : entry.at(2))
                versions.current.push_back({stringOf(version.at(0)), version.at(1).get<qint64>(), version.at(2)});
            for (const Json& id : entry.at(3))
                versions.replaced.insert(stringOf(id));
        }
    } catch (const Json::exception&) {
        throw Error(Error::Storage, tr("The project holds damaged labels. Open an earlier copy of it."));
    }
    return history;
}

std::string OntologyHistory::stored() const
{
    Json json = Json::array();
    for (const auto& [field, versions] : m_fields) {
        Json current = Json::array();
        for (const FieldVersion& version : versions.current)
            current.push_back(Json::array({version.id, version.time, version.value}));
        json.push_back(Json::array({field.label, field.name, current, versions.replaced}));
    }
    return dumpJson(json);
}

void OntologyHistory::merge(const OntologyHistory& other)
{
    for (const auto& [field, theirs] : other.m_fields) {
        Versions& ours = m_fields[field];
        ours.replaced.insert(theirs.replaced.begin(), theirs.replaced.end());
        for (const FieldVersion& version : theirs.current) {
            if (const auto same = std::ranges::find(ours.current, version.id, &FieldVersion::id);
                same == ours.current.end())
                ours.current.push_back(version);
            else
                same->time = std::max(same->time, version.time);
        }
        std::erase_if(ours.current, [&](const FieldVersion& version) { return ours.replaced.contains(version.id); });
        sortOldestFirst(ours.current);
    }
}

void OntologyHistory::replace(const OntologyField& field, FieldVersion version)
{
    Versions& versions = m_fields[field];
    for (const FieldVersion& old : versions.current)
        versions.replaced.insert(old.id);
    versions.current = {std::move(version)};
}

void OntologyHistory::record(const OntologyFields& before, const OntologyFields& after, qint64 time)
{
    const Resolved resolved = resolve();
    QSet<LabelUid> readAsAnother;
    for (const QList<LabelUid>& group : resolved.namesakes)
        readAsAnother.unite({group.begin() + 1, group.end()});

    OntologyFields changed;
    for (const auto& [field, old, value] : changesBetween(before, after)) {
        // Such a label gets each change of its namesake, and none of its own.
        if (readAsAnother.contains(field.label))
            continue;
        changed[field] = value;
        // So that it is a conflict if another copy removes the label meanwhile.
        if (!field.label.isEmpty() && !field.isFate())
            changed[OntologyField::fateOf(field.label)] = true;
    }
    for (const auto& [field, value] : changed) {
        for (const LabelUid& label : resolved.groupOf(field.label))
            replace({label, field.name}, {newVersionId(), time, value});
    }
}

void OntologyHistory::choose(const OntologyField& field, const Json& value, qint64 time)
{
    for (const LabelUid& label : resolve().groupOf(field.label))
        replace({label, field.name}, {newVersionId(), time, value});
    if (!field.isFate() || value != false)
        return;
    // Or those that were merged into it would come back into use.
    for (const auto& [other, fate] : fields()) {
        const std::vector<FieldVersion> given = candidates({other.label}, other.name);
        if (other.isFate() && given.size() == 1 && given.front().value == Json(field.label))
            replace(other, {newVersionId(), time, false});
    }
}

void OntologyHistory::inherit(const OntologyField& field, const Json& value, qint64 rank,
                              const std::vector<Json>& earlier)
{
    OntologyHistory addition;
    Versions& versions = addition.m_fields[field];
    for (const Json& old : earlier)
        versions.replaced.insert(versionIdOf(old));
    // With an id of its own if it replaces any, since another copy may have gone the opposite way.
    versions.current = {{earlier.empty() ? versionIdOf(value) : newVersionId(), rank, value}};
    merge(addition);
}

void OntologyHistory::keepInUse(const LabelUid& label)
{
    Json withdrawals = Json::array();
    for (const FieldVersion& version : m_fields[OntologyField::fateOf(label)].current)
        withdrawals.push_back(version.id);
    replace(OntologyField::fateOf(label), {versionIdOf(withdrawals), FieldVersion::inherited, true});
}

QList<LabelUid> OntologyHistory::labels() const
{
    QList<LabelUid> all;
    for (const auto& entry : m_fields) {
        if (const LabelUid& label = entry.first.label; !label.isEmpty() && (all.isEmpty() || all.last() != label))
            all << label;
    }
    std::stable_sort(all.begin(), all.end(),
                     [](const LabelUid& a, const LabelUid& b) { return firstNumberOf(a) < firstNumberOf(b); });
    return all;
}

QString OntologyHistory::nameOf(const LabelUid& label) const
{
    const OntologyField field = OntologyField::nameOf(label);
    return stringOf(valueInUse(field, candidates({label}, field.name)));
}

std::vector<FieldVersion> OntologyHistory::candidates(const QList<LabelUid>& labels, const QString& name) const
{
    std::vector<FieldVersion> all;
    for (const LabelUid& label : labels) {
        if (const auto found = m_fields.find({label, name}); found != m_fields.end())
            all.insert(all.end(), found->second.current.begin(), found->second.current.end());
    }
    sortOldestFirst(all);
    std::vector<FieldVersion> distinct;
    for (const FieldVersion& version : all) {
        std::erase_if(distinct, [&](const FieldVersion& older) {
            return older.value == version.value || older.time <= FieldVersion::secondHand;
        });
        distinct.push_back(version);
    }
    // Withdrawing a label says only that one copy had no use for it.
    if (OntologyField{{}, name}.isFate())
        std::erase_if(distinct, [](const FieldVersion& version) { return version.value.is_null(); });
    return distinct;
}

std::set<QString> OntologyHistory::fieldNames(const QList<LabelUid>& labels) const
{
    std::set<QString> names;
    for (const LabelUid& label : labels) {
        for (auto entry = m_fields.lower_bound({label, {}}); entry != m_fields.end() && entry->first.label == label;
             ++entry)
            names.insert(entry->first.name);
    }
    return names;
}

void OntologyHistory::applyInheritedRules(OntologyFields& fields) const
{
    const auto lastChangeOf = [this](const LabelUid& label) {
        const OntologyField fate = OntologyField::fateOf(label);
        const std::vector<FieldVersion> versions = candidates({label}, fate.name);
        return versions.empty() ? FieldVersion::inherited : versions.back().time;
    };
    QSet<LabelUid> listed;
    for (const Json& label : valueOf(fields, OntologyField::order()))
        listed << stringOf(label);
    std::map<LabelUid, QList<LabelUid>> renamedTo;
    for (auto& [field, value] : fields) {
        // Only an old packet still has it.
        if (field.isFate() && value == true && !listed.contains(field.label) &&
            lastChangeOf(field.label) <= FieldVersion::secondHand)
            value = nullptr;
        if (field.name != u"formerly")
            continue;
        for (const Json& former : value)
            renamedTo[stringOf(former)] << field.label;
    }
    // A copy of format 1 that missed a renaming knows the label by another uid.
    for (const auto& [former, present] : renamedTo) {
        if (present.size() > 1 || !fields.contains(OntologyField::nameOf(former)) ||
            lastChangeOf(former) > FieldVersion::inherited)
            continue;
        const bool removed = valueOf(fields, OntologyField::fateOf(present.first())) == false;
        fields[OntologyField::fateOf(former)] = removed ? Json(false) : Json(present.first());
    }
}

OntologyHistory::Resolved OntologyHistory::resolve() const
{
    Resolved resolved;
    OntologyFields& fields = resolved.fields;
    for (const auto& entry : m_fields)
        fields[entry.first] = valueInUse(entry.first, candidates({entry.first.label}, entry.first.name));
    applyInheritedRules(fields);
    resolveFates(fields);

    QHash<QString, QList<LabelUid>> byName;
    for (const LabelUid& label : labels()) {
        if (valueOf(fields, OntologyField::fateOf(label)) == true)
            byName[stringOf(valueOf(fields, OntologyField::nameOf(label)))] << label;
    }
    for (const QList<LabelUid>& group : std::as_const(byName)) {
        if (group.size() == 1)
            continue;
        resolved.namesakes.insert(group.first(), group);
        for (const QString& name : fieldNames(group)) {
            if (const OntologyField field{group.first(), name};
                !field.isFate() && field != OntologyField::nameOf(field.label))
                fields[field] = valueInUse(field, candidates(group, name));
        }
        for (const LabelUid& label : group.mid(1))
            fields[OntologyField::fateOf(label)] = group.first();
    }
    return resolved;
}

QList<OntologyConflict> OntologyHistory::conflicts() const
{
    const Resolved resolved = resolve();
    const OntologyFields& fields = resolved.fields;
    QList<OntologyConflict> all;
    for (const auto& [field, inUse] : fields) {
        if (field.isMinor() || (!field.label.isEmpty() && valueOf(fields, OntologyField::fateOf(field.label)) != true))
            continue;
        const std::vector<FieldVersion> versions = candidates(resolved.groupOf(field.label), field.name);
        if (versions.size() < 2)
            continue;
        OntologyConflict conflict{field, describeField(field, fields)};
        for (const FieldVersion& version : versions)
            conflict.choices.push_back({version.value, describeValue(field, version.value, fields),
                                        version.time > FieldVersion::inherited ? version.time : 0,
                                        version.value == inUse});
        if (std::ranges::none_of(conflict.choices, &OntologyConflict::Choice::inUse))
            conflict.choices.push_back({inUse, describeValue(field, inUse, fields), 0, true, !field.isFate()});
        all << conflict;
    }
    return all;
}

} // namespace spanbench
