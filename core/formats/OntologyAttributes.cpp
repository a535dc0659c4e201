#include "core/formats/OntologyAttributes.h"

#include "core/base/Error.h"
#include "core/base/Strings.h"
#include "core/base/Translation.h"

#include <algorithm>
#include <array>

namespace spanbench {
namespace {

constexpr std::array attributeTypes = {"flag"_L1, "choice"_L1, "text"_L1};

QStringList takeTexts(Json& object, const char* key)
{
    const Json list = takeMember(object, key);
    const auto isText = [](const Json& item) { return item.is_string() || item.is_number(); };
    if (!list.is_null() && (!list.is_array() || !std::all_of(list.begin(), list.end(), isText)))
        throw Error(Error::BadInput, tr("“%1” must be a list of strings.").arg(QLatin1StringView(key)));
    QStringList texts;
    for (const Json& item : list)
        texts << (item.is_string() ? stringOf(item) : fromUtf8(dumpJson(item)));
    texts.removeDuplicates();
    return texts;
}

Attribute attributeFromJson(Json json, const Ontology& ontology, OntologyForm form)
{
    if (!json.is_object())
        json = Json{{"name", json}, {"type", "flag"}};
    Attribute attribute{.name = stringOf(takeMember(json, "name"))};
    if (attribute.name.trimmed().isEmpty())
        throw Error(Error::BadInput, tr("It has no “name”."));
    attribute.choices = takeTexts(json, "choices");
    const QString type = stringOf(takeMember(json, "type")).trimmed().toLower();
    const auto known = std::ranges::find(attributeTypes, type);
    if (known == attributeTypes.end())
        throw Error(Error::BadInput, tr("Its “type” must be flag, choice or text."));
    attribute.type = Attribute::Type(known - attributeTypes.begin());
    if (attribute.choices.isEmpty() == (attribute.type == Attribute::Choice))
        throw Error(Error::BadInput, tr("A choice needs a list of “choices”, and no other type has one."));
    attribute.definition = stringOf(takeMember(json, "definition"));
    Json labels = {{"labels", takeMember(json, "labels")}};
    if (!labels["labels"].is_null())
        attribute.labels.emplace();
    for (const QString& name : takeTexts(labels, "labels")) {
        const auto label = form == OntologyForm::Stored ? name.toInt() : ontology.find(name);
        if (!label)
            throw Error(Error::BadInput, tr("“%1” is not one of the labels.").arg(excerpt(name)));
        attribute.labels->append(*label);
    }
    attribute.extra = json.empty() ? "" : dumpJson(json);
    return attribute;
}

QList<Attribute> attributesFromJson(const Json& list, const Ontology& ontology, OntologyForm form)
{
    if (!list.is_array() && !list.is_null())
        throw Error(Error::BadInput, tr(R"(Write them as a list: [{"name": "negated", "type": "flag"}].)"));
    QList<Attribute> attributes;
    QSet<QString> names;
    for (const Json& json : list) {
        const auto attribute = attempt([&] {
            Attribute read = attributeFromJson(json, ontology, form);
            if (names.contains(read.name))
                throw Error(Error::BadInput, tr("“%1” stands twice. Keep one.").arg(excerpt(read.name)));
            return read;
        });
        if (!attribute)
            throw attribute.failure().reworded(
                tr("Attribute %1: %2").arg(attributes.size() + 1).arg(attribute.error()));
        names << attribute->name;
        attributes << *attribute;
    }
    return attributes;
}

Json attributeToJson(const Attribute& attribute, const Ontology& ontology, OntologyForm form)
{
    Json json = {{"name", attribute.name}, {"type", QString(attributeTypes.at(attribute.type))}};
    for (const QString& choice : attribute.choices)
        json["choices"].push_back(choice);
    if (attribute.labels && form == OntologyForm::Stored) {
        json["labels"] = std::vector(attribute.labels->begin(), attribute.labels->end());
    } else if (attribute.labels) {
        json["labels"] = Json::array();
        for (const LabelId label : ontology.labelsOf(attribute))
            json["labels"].push_back(ontology.label(label).name);
    }
    if (!attribute.definition.isEmpty())
        json["definition"] = attribute.definition;
    if (!attribute.extra.empty())
        json.update(parseJson(attribute.extra));
    return json;
}

Json unknownKeysOf(const Ontology& ontology)
{
    return ontology.extra.empty() ? Json::object() : parseJson(ontology.extra);
}

} // namespace

void takeAttributes(Ontology& ontology, OntologyForm form)
{
    Json rest = unknownKeysOf(ontology);
    if (const Json own = form == OntologyForm::Stored ? takeMember(rest, "stored_attributes") : Json();
        own.is_array()) {
        ontology.attributes = attributesFromJson(own, ontology, form);
    } else {
        const auto given =
            attempt([&] { return attributesFromJson(takeMember(rest, "attributes"), ontology, OntologyForm::File); });
        if (!given)
            return;
        ontology.attributes = *given;
    }
    ontology.extra = rest.empty() ? "" : dumpJson(rest);
}

void putAttributes(Json& json, const Ontology& ontology, OntologyForm form)
{
    Json list = Json::array();
    for (const Attribute& attribute : ontology.attributes)
        list.push_back(attributeToJson(attribute, ontology, form));
    if (form == OntologyForm::Stored) {
        // Even an empty list, so that what was left unread is not tried again against other labels.
        if (!list.empty() || !ontology.extra.empty())
            json["stored_attributes"] = list;
    } else if (!list.empty()) {
        if (const Json foreign = takeMember(json, "attributes"); !foreign.is_null())
            json["source_attributes"] = foreign;
        json["attributes"] = list;
    }
}

QString unreadAttributes(const Ontology& ontology)
{
    Json rest = unknownKeysOf(ontology);
    const auto given =
        attempt([&] { return attributesFromJson(takeMember(rest, "attributes"), ontology, OntologyForm::File); });
    return given ? QString() : tr("The ontology's “attributes” are kept, but not used. %1").arg(given.error());
}

} // namespace spanbench
