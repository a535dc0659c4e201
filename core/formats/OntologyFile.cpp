#include "core/formats/OntologyFile.h"

#include "core/base/Files.h"
#include "core/formats/OntologyAttributes.h"

#include <QDir>

#include <array>

namespace spanbench {
namespace {

constexpr std::array structureNames = {"nested"_L1, "flat"_L1, "whole-document"_L1};

QString textOf(const Json& value, const char* name)
{
    if (value.is_number())
        return fromUtf8(dumpJson(value));
    if (!value.is_string() && !value.is_null())
        throw Error(Error::BadInput, tr("“%1” must be a string.").arg(QLatin1StringView(name)));
    return stringOf(value);
}

QString takeText(Json& object, const char* name)
{
    return textOf(takeMember(object, name), name);
}

/// A group that is a list or the like stays among the unknown members, as in the releases that had no groups.
QString takeGroup(Json& label)
{
    Json rest = label;
    const Json group = takeMember(rest, "group");
    if (!group.is_string() && !group.is_number())
        return {};
    label = std::move(rest);
    return textOf(group, "group");
}

Label labelFromJson(Json json, LabelId id, OntologyForm form)
{
    if (!json.is_object())
        json = Json{{"name", json}};
    Label label;
    label.id = form == OntologyForm::Stored ? LabelId(integerOf(takeMember(json, "stored_id"))) : id;
    label.name = takeText(json, "name");
    if (label.name.trimmed().isEmpty())
        throw Error(Error::BadInput, tr("It has no “name”."));
    label.title = takeText(json, "title");
    label.definition = takeText(json, "definition");
    label.key = takeText(json, "key");
    label.color = takeText(json, "color");
    label.group = takeGroup(json);
    for (const Json& example : takeMember(json, "examples"))
        label.examples.append(textOf(example, "examples"));
    label.extra = json.empty() ? "" : dumpJson(json);
    return label;
}

Precedent precedentFromJson(const Json& json, const Ontology& ontology)
{
    Precedent precedent{
        stringOf(member(json, "context")), stringOf(member(json, "passage")), {}, stringOf(member(json, "reason"))};
    if (precedent.passage.isEmpty())
        throw Error(Error::BadInput, tr("Precedent %1 has no “passage”.").arg(ontology.precedents.size() + 1));
    for (const Json& span : member(json, "spans")) {
        const QString name = stringOf(member(span, "label"));
        if (!ontology.find(name))
            throw Error(Error::BadInput, tr("Precedent %1: “%2” is not one of the labels.")
                                             .arg(QString::number(ontology.precedents.size() + 1), excerpt(name)));
        precedent.spans.append({stringOf(member(span, "text")), *ontology.find(name)});
    }
    return precedent;
}

Json precedentToJson(const Precedent& precedent, const Ontology& ontology)
{
    Json spans = Json::array();
    for (const auto& [text, label] : precedent.spans)
        spans.push_back({{"text", text}, {"label", ontology.label(label).name}});
    return {
        {"context", precedent.context}, {"passage", precedent.passage}, {"spans", spans}, {"reason", precedent.reason}};
}

void putText(Json& object, const char* name, const QString& text)
{
    if (!text.isEmpty())
        object[name] = text;
}

void putExtra(Json& object, const std::string& extra)
{
    if (!extra.empty())
        object.update(parseJson(extra));
}

} // namespace

Json takeMember(Json& object, const char* name)
{
    for (const auto& item : object.items()) {
        if (qstricmp(QByteArray::fromStdString(item.key()).trimmed().constData(), name) == 0) {
            Json value = item.value();
            object.erase(std::string(item.key()));
            return value;
        }
    }
    return {};
}

Ontology ontologyFromJson(const Json& json, OntologyForm form)
{
    Json rest = json.is_object() ? json : Json::object();
    const Json labels = takeMember(rest, "labels");
    if (!labels.is_array() || (labels.empty() && form == OntologyForm::File))
        throw Error(Error::BadInput, tr(R"(An ontology needs a list of labels: {"labels": [{"name": "PER"}]}.)"));

    Ontology ontology;
    ontology.closed = form == OntologyForm::File || takeMember(rest, "stored_closed") == true;
    ontology.name = takeText(rest, "name");
    ontology.task = takeText(rest, "task");
    ontology.language = takeText(rest, "language");
    ontology.guidelines = takeText(rest, "guidelines");
    if (const QString structure = takeText(rest, "structure"); !structure.isEmpty()) {
        const auto found = std::ranges::find(structureNames, structure.trimmed().toLower().replace(u'_', u'-'));
        if (found == structureNames.end())
            throw Error(Error::BadInput,
                        tr("“structure” is “%1”. Write flat, nested or whole-document.").arg(excerpt(structure)));
        ontology.structure = Structure(found - structureNames.begin());
    }
    const Json precedents = takeMember(rest, "precedents");
    const Json retired = form == OntologyForm::Stored ? takeMember(rest, "stored_retired") : Json();
    ontology.extra = rest.empty() ? "" : dumpJson(rest);

    for (int i = 0; i < std::ssize(labels); ++i) {
        const auto label = attempt([&] { return labelFromJson(labels[i], i, form); });
        if (!label)
            throw label.failure().reworded(tr("Label %1: %2").arg(i + 1).arg(label.error()));
        if (ontology.find(label->name))
            throw Error(Error::BadInput,
                        tr("Label %1: “%2” stands twice. Keep one.").arg(i + 1).arg(excerpt(label->name)));
        ontology.put(*label);
    }
    for (const Json& entry : retired) {
        const auto id = LabelId(integerOf(member(entry, "id")));
        if (member(entry, "withdrawn") == true)
            ontology.withdraw(id);
        else
            ontology.retire(id, LabelId(integerOf(member(entry, "into"), noLabel)));
    }
    for (const Json& precedent : precedents)
        ontology.precedents << precedentFromJson(precedent, ontology);
    takeAttributes(ontology, form);
    return ontology;
}

Json ontologyToJson(const Ontology& ontology, OntologyForm form)
{
    Json json = Json::object();
    putText(json, "name", ontology.name);
    putText(json, "task", ontology.task);
    putText(json, "language", ontology.language);
    putText(json, "structure", structureNames.at(size_t(ontology.structure)));
    putText(json, "guidelines", ontology.guidelines);
    putExtra(json, ontology.extra);
    putAttributes(json, ontology, form);
    for (const Precedent& precedent : ontology.precedents)
        json["precedents"].push_back(precedentToJson(precedent, ontology));
    if (form == OntologyForm::Stored) {
        json["stored_closed"] = ontology.closed;
        for (const LabelId id : ontology.retired().keys())
            json["stored_retired"].push_back(
                {{"id", id}, {"into", ontology.retired()[id]}, {"withdrawn", ontology.isWithdrawn(id)}});
    }
    json["labels"] = Json::array();
    for (const Label& label : ontology.labels()) {
        Json item = {{"name", label.name}};
        putText(item, "title", label.title);
        putText(item, "definition", label.definition);
        for (const QString& example : label.examples)
            item["examples"].push_back(example);
        putText(item, "key", label.key);
        putText(item, "color", label.color);
        putExtra(item, label.extra);
        putText(item, "group", label.group);
        if (form == OntologyForm::Stored)
            item["stored_id"] = label.id;
        json["labels"].push_back(item);
    }
    return json;
}

Ontology readOntologyFile(const QString& path)
{
    const std::string text = readTextFile(path).toStdString();
    try {
        const Json json = parseJson(text);
        if (!json.is_discarded())
            return ontologyFromJson(json, OntologyForm::File);
        // Parsed again for the exception, which says where the fault is.
        throw Error(Error::BadInput,
                    Json::parse(text).is_object() ? tr("It is nested too deeply.") : tr("It is not a JSON object."));
    } catch (const Json::exception& error) {
        throw Error(Error::BadInput, tr("%1 is not valid JSON: %2")
                                         .arg(path, excerpt(QString::fromUtf8(error.what()).section(u"] "_s, 1), 200)));
    } catch (const Error& error) {
        throw error.reworded(u"%1: %2"_s.arg(path, error.message()));
    }
}

void writeOntologyFile(const QString& path, const Ontology& ontology)
{
    writeFile(path, dumpJson(ontologyToJson(ontology, OntologyForm::File), 2) + '\n');
}

QStringList builtInOntologies()
{
    return QDir(u":/datasets"_s).entryList(QDir::Files).replaceInStrings(u".json"_s, QString());
}

QString builtInOntologyPath(const QString& name)
{
    return u":/datasets/%1.json"_s.arg(name);
}

} // namespace spanbench
