#include "core/model/OntologyFields.h"

#include "core/base/Strings.h"
#include "core/base/Translation.h"

#include <QCryptographicHash>
#include <QSet>

#include <algorithm>
#include <array>

namespace spanbench {
namespace {

constexpr std::array headerTexts{
    std::pair("name"_L1, &OntologyHeader::name), std::pair("task"_L1, &OntologyHeader::task),
    std::pair("language"_L1, &OntologyHeader::language), std::pair("guidelines"_L1, &OntologyHeader::guidelines)};
constexpr std::array labelTexts{std::pair("name"_L1, &Label::name),
                                std::pair("title"_L1, &Label::title),
                                std::pair("definition"_L1, &Label::definition),
                                std::pair("key"_L1, &Label::key),
                                std::pair("color"_L1, &Label::color),
                                std::pair("group"_L1, &Label::group)};

void putUnlessEmpty(OntologyFields& fields, const OntologyField& field, Json value)
{
    if (value.is_string() ? !value.get_ref<const std::string&>().empty() : !value.empty())
        fields[field] = std::move(value);
}

void putLabel(OntologyFields& fields, const LabelUid& uid, const Label& label)
{
    fields[OntologyField::fateOf(uid)] = true;
    for (const auto& [name, text] : labelTexts)
        putUnlessEmpty(fields, {uid, name}, label.*text);
    putUnlessEmpty(fields, {uid, u"examples"_s}, std::vector(label.examples.begin(), label.examples.end()));
    putUnlessEmpty(fields, {uid, u"extra"_s}, label.extra);
}

Label labelIn(const OntologyFields& fields, const LabelUid& uid, LabelId id)
{
    Label label{id};
    for (const auto& [name, text] : labelTexts)
        label.*text = stringOf(valueOf(fields, {uid, name}));
    for (const Json& example : valueOf(fields, {uid, u"examples"_s}))
        label.examples << stringOf(example);
    label.extra = stringOf(valueOf(fields, {uid, u"extra"_s})).toStdString();
    return label;
}

/// Gives the field's name. It is a digest, so that nothing of the passage stays behind when the precedent is removed.
QString putPrecedent(OntologyFields& fields, const Precedent& precedent, const QList<LabelUid>& uids)
{
    const QByteArray place = (precedent.context + u'\n' + precedent.passage).toUtf8();
    QString name = "precedent "_L1 +
                   QLatin1StringView(QCryptographicHash::hash(place, QCryptographicHash::Sha256).left(10).toHex());
    while (fields.contains({{}, name}))
        name += u'+';
    Json spans = Json::array();
    for (const auto& [text, label] : precedent.spans)
        spans.push_back({{"text", text}, {"label", uids.value(label)}});
    fields[{{}, name}] = {
        {"context", precedent.context}, {"passage", precedent.passage}, {"spans", spans}, {"reason", precedent.reason}};
    return name;
}

/// Nothing if one of its labels was removed.
std::optional<Precedent> precedentIn(const Json& value, const Ontology& ontology, const QHash<LabelUid, LabelId>& ids)
{
    Precedent precedent{
        stringOf(member(value, "context")), stringOf(member(value, "passage")), {}, stringOf(member(value, "reason"))};
    for (const Json& span : member(value, "spans")) {
        const LabelId given = ids.value(stringOf(member(span, "label")), noLabel);
        const LabelId label = ontology.retired().value(given, given);
        if (label == noLabel)
            return std::nullopt;
        precedent.spans.append({stringOf(member(span, "text")), label});
    }
    return precedent.passage.isEmpty() ? std::nullopt : std::optional(precedent);
}

Json attributeField(const Attribute& attribute, const QList<LabelUid>& uids)
{
    Json labels = attribute.labels ? Json::array() : Json();
    for (const LabelId label : attribute.labels.value_or(QList<LabelId>()))
        labels.push_back(uids.value(label));
    if (attribute.labels)
        std::sort(labels.begin(), labels.end());
    return {{"type", attribute.type},
            {"choices", std::vector(attribute.choices.begin(), attribute.choices.end())},
            {"labels", labels},
            {"definition", attribute.definition},
            {"extra", attribute.extra}};
}

Attribute attributeIn(const QString& name, const Json& value, const QHash<LabelUid, LabelId>& ids)
{
    Attribute attribute{.name = name, .definition = stringOf(member(value, "definition"))};
    for (const Json& choice : member(value, "choices"))
        attribute.choices << stringOf(choice);
    attribute.type = !attribute.choices.isEmpty()               ? Attribute::Choice
                     : member(value, "type") == Attribute::Flag ? Attribute::Flag
                                                                : Attribute::Text;
    if (member(value, "labels").is_array())
        attribute.labels.emplace();
    for (const Json& uid : member(value, "labels")) {
        if (attribute.labels && ids.contains(stringOf(uid)))
            attribute.labels->append(ids[stringOf(uid)]);
    }
    if (const Json extra = parseJson(stringOf(member(value, "extra")).toStdString()); extra.is_object())
        attribute.extra = dumpJson(extra);
    return attribute;
}

/// Those that the field "order" does not list come last.
QStringList inOrderOfDisplay(QStringList names, const OntologyFields& fields)
{
    QHash<QString, qsizetype> places;
    for (const Json& name : valueOf(fields, OntologyField::order()))
        places.insert(stringOf(name), places.size());
    std::stable_sort(names.begin(), names.end(), [&](const QString& a, const QString& b) {
        return places.value(a, places.size() + 1) < places.value(b, places.size() + 1);
    });
    return names;
}

QString labelNameIn(const OntologyFields& fields, const LabelUid& uid)
{
    return stringOf(valueOf(fields, OntologyField::nameOf(uid)));
}

QString describeAttribute(const Json& value, const OntologyFields& fields)
{
    const Attribute attribute = attributeIn({}, value, {});
    QStringList labels;
    for (const Json& uid : member(value, "labels"))
        labels << labelNameIn(fields, stringOf(uid));
    QStringList parts{std::array{tr("Flag"), attribute.choices.join(u" / "_s), tr("Free text")}.at(attribute.type),
                      attribute.labels ? labels.join(u", "_s) : tr("All labels"), attribute.definition};
    parts.removeAll(QString());
    return parts.join(u" · "_s);
}

/// Those that a precedent has, or that another was merged into.
QSet<LabelUid> labelsReferredTo(const OntologyFields& fields)
{
    QSet<LabelUid> labels;
    for (const auto& [field, value] : fields) {
        if (field.isFate() && value.is_string())
            labels << stringOf(value);
        if (!field.isPrecedent())
            continue;
        for (const Json& span : member(value, "spans"))
            labels << stringOf(member(span, "label"));
    }
    return labels;
}

} // namespace

const Json& valueOf(const OntologyFields& fields, const OntologyField& field)
{
    static const Json none;
    const auto found = fields.find(field);
    return found == fields.end() ? none : found->second;
}

OntologyFields fieldsOf(const Ontology& ontology, const QList<LabelUid>& uids)
{
    OntologyFields fields;
    for (const auto& [name, text] : headerTexts)
        putUnlessEmpty(fields, {{}, name}, ontology.*text);
    putUnlessEmpty(fields, {{}, u"extra"_s}, ontology.extra);
    if (ontology.structure != Structure::Nested)
        fields[{{}, u"structure"_s}] = int(ontology.structure);
    if (ontology.closed)
        fields[{{}, u"closed"_s}] = true;

    Json order;
    for (const Label& label : ontology.labels()) {
        putLabel(fields, uids.at(label.id), label);
        order.push_back(uids.at(label.id));
    }
    for (const auto& [id, successor] : ontology.retired().asKeyValueRange()) {
        if (!ontology.isWithdrawn(id))
            fields[OntologyField::fateOf(uids.at(id))] =
                successor == noLabel ? Json(false) : Json(uids.value(successor));
    }
    for (const Precedent& precedent : ontology.precedents)
        order.push_back(putPrecedent(fields, precedent, uids));
    for (const Attribute& attribute : ontology.attributes) {
        fields[OntologyField::attribute(attribute.name)] = attributeField(attribute, uids);
        order.push_back(OntologyField::attribute(attribute.name).name);
    }
    putUnlessEmpty(fields, OntologyField::order(), order);
    return fields;
}

void resolveFates(OntologyFields& fields)
{
    const auto hasName = [&](const LabelUid& uid) { return !labelNameIn(fields, uid).trimmed().isEmpty(); };
    const auto fate = [&](const LabelUid& uid) -> Json& { return fields[OntologyField::fateOf(uid)]; };
    for (const LabelUid& uid : labelsReferredTo(fields)) {
        if (fate(uid).is_null() && hasName(uid))
            fate(uid) = true;
    }
    for (auto& [field, value] : fields) {
        if (field.isFate() && value == true && !hasName(field.label))
            value = nullptr;
    }
    for (auto& [field, value] : fields) {
        if (!field.isFate() || !value.is_string())
            continue;
        LabelUid last = field.label;
        for (QSet<LabelUid> passed; fate(last).is_string();) {
            passed << last;
            const LabelUid next = stringOf(fate(last));
            if (!passed.contains(next) && (fate(next).is_string() || fate(next) == true))
                last = next;
            else
                fate(last) = hasName(last);
        }
        if (last != field.label)
            value = fate(last) == true ? Json(last) : Json(false);
    }
}

Ontology ontologyOf(OntologyFields fields, const QList<LabelUid>& uids)
{
    resolveFates(fields);
    QHash<LabelUid, LabelId> ids;
    for (LabelId id = 0; id < uids.size(); ++id)
        ids.insert(uids[id], id);
    QStringList inUse;
    QStringList precedents;
    QStringList attributes;
    for (const auto& [field, value] : fields) {
        if (field.isFate() && value == true && ids.contains(field.label))
            inUse << field.label;
        else if (field.isPrecedent())
            precedents << field.name;
        else if (field.isAttribute() && value.is_object() && !field.attributeName().trimmed().isEmpty())
            attributes << field.name;
    }

    Ontology ontology;
    for (const auto& [name, text] : headerTexts)
        ontology.*text = stringOf(valueOf(fields, {{}, name}));
    ontology.extra = stringOf(valueOf(fields, {{}, u"extra"_s})).toStdString();
    ontology.structure = Structure(std::clamp(integerOf(valueOf(fields, {{}, u"structure"_s})), 0LL, 2LL));
    ontology.closed = valueOf(fields, {{}, u"closed"_s}) == true;
    for (const LabelUid& uid : inOrderOfDisplay(inUse, fields)) {
        Label label = labelIn(fields, uid, ids[uid]);
        while (ontology.find(label.name))
            label.name += u'′';
        ontology.put(label);
    }
    for (LabelId id = 0; id < uids.size(); ++id) {
        const Json& fate = valueOf(fields, OntologyField::fateOf(uids[id]));
        if (fate.is_null())
            ontology.withdraw(id);
        else if (fate != true)
            ontology.retire(id, ids.value(stringOf(fate), noLabel));
    }
    for (const QString& name : inOrderOfDisplay(precedents, fields)) {
        if (const auto precedent = precedentIn(valueOf(fields, {{}, name}), ontology, ids))
            ontology.precedents << *precedent;
    }
    for (const QString& name : inOrderOfDisplay(attributes, fields)) {
        const OntologyField field{{}, name};
        ontology.attributes << attributeIn(field.attributeName(), valueOf(fields, field), ids);
    }
    return ontology;
}

std::vector<FieldChange> changesBetween(const OntologyFields& before, const OntologyFields& after)
{
    OntologyFields either = before;
    either.insert(after.begin(), after.end());
    std::vector<FieldChange> changes;
    for (const auto& entry : either) {
        const OntologyField& field = entry.first;
        const bool counts =
            field.label.isEmpty() || field.isFate() || valueOf(after, OntologyField::fateOf(field.label)) == true;
        if (counts && valueOf(before, field) != valueOf(after, field))
            changes.push_back({field, valueOf(before, field), valueOf(after, field)});
    }
    return changes;
}

QString describeField(const OntologyField& field, const OntologyFields& fields)
{
    if (field.isPrecedent())
        return tr("A ruling in the guidelines");
    if (field.isAttribute())
        return tr("The attribute “%1”").arg(field.attributeName());
    if (field.label.isEmpty()) {
        const QHash<QString, QString> titles{
            {u"name"_s, tr("The ontology's name")}, {u"task"_s, tr("The task")},
            {u"language"_s, tr("The language")},    {u"guidelines"_s, tr("The guidelines")},
            {u"structure"_s, tr("The structure")},  {u"order"_s, tr("The order of the labels")}};
        return titles.value(field.name, tr("The ontology's other keys"));
    }
    const QHash<QString, QString> titles{
        {u"fate"_s, tr("The label “%1”")},           {u"name"_s, tr("The name of “%1”")},
        {u"title"_s, tr("The title of “%1”")},       {u"definition"_s, tr("The definition of “%1”")},
        {u"examples"_s, tr("The examples of “%1”")}, {u"key"_s, tr("The key of “%1”")},
        {u"color"_s, tr("The colour of “%1”")},      {u"group"_s, tr("The group of “%1”")}};
    return titles.value(field.name, tr("The other keys of “%1”")).arg(labelNameIn(fields, field.label));
}

QString describeValue(const OntologyField& field, const Json& value, const OntologyFields& fields)
{
    if (field.isFate())
        return value.is_string() ? tr("merged into “%1”").arg(labelNameIn(fields, stringOf(value)))
               : value == true   ? tr("in use")
                                 : tr("removed");
    if (field.name == u"structure")
        return QStringList{u"nested"_s, u"flat"_s, u"whole-document"_s}.value(integerOf(value));
    if (value.is_null())
        return tr("(none)");
    if (field.isAttribute())
        return describeAttribute(value, fields);
    QStringList parts;
    if (field.isPrecedent()) {
        for (const Json& span : member(value, "spans"))
            parts << stringOf(member(span, "text")) + u' ' + labelNameIn(fields, stringOf(member(span, "label")));
        return u"“%1”: %2. %3"_s
            .arg(stringOf(member(value, "passage")), parts.isEmpty() ? tr("no entity") : parts.join(u", "_s),
                 stringOf(member(value, "reason")))
            .trimmed();
    }
    for (const Json& part : value)
        parts << (field == OntologyField::order() ? labelNameIn(fields, stringOf(part)) : stringOf(part));
    parts.removeAll(QString());
    return parts.join(u", "_s);
}

} // namespace spanbench
