#include "core/runs/method/PromptParts.h"

#include "core/runs/method/Templates.h"

namespace spanbench {

namespace {

PinnedExample pinnedFromJson(const Json& json)
{
    PinnedExample example{stringOf(member(json, "doc_id")), stringOf(member(json, "doc_text"))};
    if (example.text.isEmpty() || !member(json, "annotations").is_array())
        throw Error(Error::BadInput, tr("Each of “pinned” needs a “doc_text” and a list of “annotations”."));
    const int length = Text(example.text).length();
    for (const Json& span : member(json, "annotations")) {
        const qint64 start = integerOf(member(span, "start_idx"), -1);
        const qint64 end = integerOf(member(span, "end_idx"), -1);
        const QString label = stringOf(member(span, "label"));
        if (start < 0 || end <= start || end > length || label.isEmpty())
            throw Error(Error::BadInput,
                        tr("A span of the pinned example “%1” has no label, or is not within its text.")
                            .arg(excerpt(example.text)));
        example.marks.push_back({{int(start), int(end)}, label});
    }
    return example;
}

/// A misspelt key would otherwise leave the ontology's words in the prompt, unnoticed.
void checkWording(const Json& wording)
{
    const auto hasOnly = [](const Json& object, const Json& model) {
        const auto items = object.items();
        return object.is_object() && std::all_of(items.begin(), items.end(), [&](const auto& item) {
                   return member(model, item.key().c_str()).type() == item.value().type() && !item.value().is_null();
               });
    };
    const auto isLabel = [&](const Json& label) { return hasOnly(label, {{"title", ""}, {"definition", ""}}); };
    if (!hasOnly(wording, {{"task", ""}, {"guidelines", ""}, {"labels", Json::object()}, {"edited", true}}) ||
        !std::ranges::all_of(member(wording, "labels"), isLabel))
        throw Error(
            Error::BadInput,
            tr("“wording” may hold a “task”, “guidelines” and “labels”, and each label a “title” and a “definition”."));
}

Json pinnedToJson(const PinnedExample& example)
{
    Json spans = Json::array();
    for (const auto& [range, label] : example.marks)
        spans.push_back({{"start_idx", range.start}, {"end_idx", range.end}, {"label", label}});
    return {{"doc_id", example.name}, {"doc_text", example.text}, {"annotations", spans}};
}

} // namespace

QString PromptParts::title() const
{
    return version == 0 ? QString() : u"%1 v%2"_s.arg(name, QString::number(version));
}

void PromptParts::checkRules() const
{
    if (rules.size() > mostRules ||
        std::ranges::any_of(rules, [](const QString& rule) { return rule.size() > longestRule; }))
        throw Error(Error::BadInput,
                    tr("A prompt has at most %1 rules, of %2 characters each.").arg(mostRules).arg(longestRule));
}

Ontology PromptParts::worded(Ontology ontology) const
{
    readMember(wording, "task", ontology.task);
    readMember(wording, "guidelines", ontology.guidelines);
    for (const auto& [labelName, words] : member(wording, "labels").items()) {
        if (const auto id = ontology.find(fromUtf8(labelName))) {
            Label label = ontology.label(*id);
            readMember(words, "title", label.title);
            readMember(words, "definition", label.definition);
            ontology.put(label);
        }
    }
    return ontology;
}

Json PromptParts::wordingOf(const Ontology& ontology)
{
    Json labels = Json::object();
    for (const Label& label : ontology.labels())
        labels[label.name.toStdString()] = {{"title", label.title}, {"definition", label.definition}};
    return {{"task", ontology.task}, {"labels", labels}, {"guidelines", ontology.guidelines}};
}

Json PromptParts::toJson() const
{
    Json json = {{"prompt", name},         {"prompt_version", version},
                 {"rules", Json::array()}, {"templates", Json::object()},
                 {"wording", wording},     {"pinned", Json::array()}};
    for (const QString& rule : rules)
        json["rules"].push_back(rule);
    for (const auto& [file, text] : templates.asKeyValueRange())
        json["templates"][file.toStdString()] = text;
    for (const PinnedExample& example : pinned)
        json["pinned"].push_back(pinnedToJson(example));
    return json;
}

PromptParts PromptParts::fromJson(const Json& json)
{
    PromptParts parts;
    readMember(json, "prompt", parts.name);
    readMember(json, "prompt_version", parts.version);
    for (const Json& rule : member(json, "rules")) {
        if (!rule.is_string())
            throw Error(Error::BadInput, tr("“rules” must be a list of sentences."));
        parts.rules << stringOf(rule);
    }
    for (const auto& [file, text] : member(json, "templates").items()) {
        if (!text.is_string() || !Templates::names().contains(fromUtf8(file)))
            throw Error(Error::BadInput,
                        tr("In “templates”, “%1” is no template's name, or its value is no text.").arg(fromUtf8(file)));
        parts.templates[fromUtf8(file)] = stringOf(text);
    }
    if (member(json, "wording").is_object())
        parts.wording = member(json, "wording");
    checkWording(parts.wording);
    for (const Json& example : member(json, "pinned"))
        parts.pinned << pinnedFromJson(example);
    return parts;
}

} // namespace spanbench
