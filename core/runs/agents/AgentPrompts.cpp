#include "core/runs/agents/AgentPrompts.h"

#include "core/runs/agents/AgentSettings.h"
#include "core/runs/method/Examples.h"
#include "core/store/Catalog.h"

#include <QRegularExpression>

namespace spanbench {

namespace {

Json typed(const char* type)
{
    return {{"type", type}};
}

Json listOf(const Json& item)
{
    return {{"type", "array"}, {"items", item}};
}

/// Strict modes want every property required, and no others.
Json objectOf(const Json& properties)
{
    Json names = Json::array();
    for (const auto& item : properties.items())
        names.push_back(item.key());
    return {{"type", "object"}, {"properties", properties}, {"required", names}, {"additionalProperties", false}};
}

Json oneLabel(const Ontology& ontology)
{
    Json schema = typed("string");
    for (const Label& label : ontology.labels())
        schema["enum"].push_back(label.name);
    return schema;
}

Json extractionSchema(const AgentSettings& settings, const Ontology& ontology)
{
    if (settings.sentences) {
        const Json part = {{"anyOf", Json::array({typed("number"), typed("string")})}};
        return objectOf({{"sentences", listOf(objectOf({{"id", typed("integer")},
                                                        {"text", typed("string")},
                                                        {"label", listOf(listOf(part))}}))}});
    }
    Json entity = {{"text_span", typed("string")},
                   {"start_char", typed("integer")},
                   {"end_char", typed("integer")},
                   {"type", oneLabel(ontology)}};
    if (settings.confidence == AgentSettings::Continuous)
        entity["confidence"] = typed("number");
    if (settings.confidence == AgentSettings::Ranks)
        entity.update({{"confidence_rank", typed("integer")}, {"confidence_reason", typed("string")}});
    return objectOf({{"entities", listOf(objectOf(entity))}});
}

/// The form of a reply, with dots for what the model fills in.
QString replyShape(const AgentSettings& settings)
{
    if (settings.sentences)
        return uR"({"sentences": [{"id": 1, "text": "...", "label": [[start, end, "type", "text_span"%1]]}]})"_s.arg(
            std::array{QString(), u", confidence"_s, uR"(, confidence_rank, "confidence_reason")"_s}.at(
                settings.confidence));
    return uR"({"entities": [{"text_span": "...", "start_char": ..., "end_char": ..., "type": "..."%1}]})"_s.arg(
        std::array{QString(), uR"(, "confidence": ...)"_s, uR"(, "confidence_rank": ..., "confidence_reason": "...")"_s}
            .at(settings.confidence));
}

QString entityLists(const Ontology& ontology, const Examples& examples)
{
    constexpr int mostPerLabel = 8;
    QStringList lines;
    for (const Label& label : ontology.labels()) {
        QStringList names = label.examples;
        for (const Example& example : examples.list) {
            for (const Span& span : example.spans) {
                if (examples.ontology.label(span.label).name == label.name)
                    names << excerpt(example.document.text.slice(span.range()), 120);
            }
        }
        names.removeDuplicates();
        if (!names.isEmpty())
            lines << u"- %1: %2"_s.arg(label.name, names.mid(0, mostPerLabel).join(u" | "_s));
    }
    return lines.join(u'\n');
}

QString annotatedSentences(const Examples& examples)
{
    QStringList lines;
    for (const Example& example : examples.list) {
        const Text& text = example.document.text;
        int shown = 0;
        for (const Range sentence : Passage({example.document}).sentencesIn(text.whole())) {
            Json labels = Json::array();
            for (const Span& span : overlapping(example.spans, sentence)) {
                const Range part{std::max(span.start, sentence.start), std::min(span.end, sentence.end)};
                labels.push_back({part.start - sentence.start, part.end - sentence.start,
                                  examples.ontology.label(span.label).name, text.slice(part)});
            }
            if (!labels.empty() && ++shown <= 4)
                lines << fromUtf8(
                    dumpJson({{"id", lines.size() + 1}, {"text", text.slice(sentence)}, {"label", labels}}));
        }
    }
    return lines.join(u'\n');
}

QString negativeLists(const Ontology& ontology)
{
    QStringList lines;
    for (const Label& label : ontology.labels()) {
        QStringList words;
        const Json extra = parseJson(label.extra);
        for (const Json& word : member(extra, "not_examples"))
            words << stringOf(word);
        if (!words.isEmpty())
            lines << u"- %1: %2"_s.arg(label.name, words.join(u" | "_s));
    }
    return lines.join(u'\n');
}

/// All chunks share one guide, so a pinned document cannot be in the run.
Examples examplesForGuide(Database& db, RunPlan& plan, LayerId source, Progress& progress)
{
    if (plan.settings.pick == Pick::Similar)
        throw Error(
            Error::BadInput,
            tr("The agents show the same examples for every chunk. Pick them at random, or to cover the labels."));
    constexpr int documentsForLists = 20;
    Examples examples = AgentSettings::of(plan.settings).sentences
                            ? requireExamples(db, plan, source, progress)
                            : chooseExamples(db, plan, source, std::max(documentsForLists, plan.settings.exampleCount),
                                             false, progress);
    const std::vector<Example> pinned = pinnedExamples(db, plan, examples.ontology, progress);
    if (!pinned.empty() && !holdOutExamples(db, plan, pinned, progress))
        throw Error(Error::BadInput, tr("Every document of the run is a pinned example."));
    examples.list.insert(examples.list.begin(), pinned.begin(), pinned.end());
    return examples;
}

/// The lines of the entities, after the start of the text if the settings give some.
QString withOpening(const QStringList& lines, const Text& text, int length)
{
    return (length == 0 ? QString()
                        : fromUtf8(dumpJson({{"text", text.slice({0, std::min(length, text.length())})}})) + u'\n') +
           lines.join(u'\n');
}

Json itemOf(const Entity& entity, qint64 id, const Text& text, Range window, const Ontology& ontology)
{
    const Span& span = entity.span;
    return {{"entity_id", id},
            {"before", text.slice({window.start, span.start})},
            {"text_span", text.slice(span.range())},
            {"after", text.slice({span.end, window.end})},
            {"type", ontology.label(span.label).name}};
}

Range widened(const Text& text, Range range, int reach)
{
    return {std::max(0, range.start - reach), std::min(text.length(), range.end + reach)};
}

} // namespace

void planAgents(Database& db, RunPlan& plan, const Ontology& ontology, const Templates& templates, LayerId examples,
                Progress& progress)
{
    AgentSettings settings = AgentSettings::of(plan.settings);
    if (settings.language != u"en" && settings.language != u"zh")
        settings.language = ontology.language.startsWith(u"zh") ? u"zh"_s : u"en"_s;
    settings.storeIn(plan.settings);
    const auto part = [&](const QString& name) {
        return templates.text(u"agent-%1.%2.txt"_s.arg(name, settings.language));
    };

    QStringList definitions;
    for (const Label& label : ontology.labels()) {
        const QString meaning = label.definition.isEmpty() ? label.title : label.definition;
        definitions << "- "_L1 + label.name + (meaning.isEmpty() ? QString() : ": "_L1 + meaning);
    }
    QString guide;
    if (settings.guided) {
        QStringList rules{ontology.guidelines};
        for (const Precedent& precedent : ontology.precedents) {
            Json spans = Json::array();
            for (const auto& [text, label] : precedent.spans)
                spans.push_back({{"text_span", text}, {"type", ontology.label(label).name}});
            rules << fromUtf8(dumpJson({{"context", precedent.context},
                                        {"passage", precedent.passage},
                                        {"entities", spans},
                                        {"reason", precedent.reason}}));
        }
        const Examples chosen = examplesForGuide(db, plan, examples, progress);
        QString shown = settings.sentences ? annotatedSentences(chosen) : entityLists(ontology, chosen);
        if (shown.isEmpty())
            plan.warnings << tr(
                "No annotated document is outside the run and the test split, so the guide has no examples.");
        if (const QString negatives = negativeLists(ontology); settings.negatives && !negatives.isEmpty())
            shown += u"\n\n"_s + fillTemplate(part(u"negatives"_s), {{u"examples"_s, negatives}});
        else if (settings.negatives)
            plan.warnings << tr("No label has “not_examples”, so the prompt shows no negative examples.");
        const auto orNone = [](const QString& text) { return text.trimmed().isEmpty() ? u"–"_s : text.trimmed(); };
        guide = fillTemplate(part(u"guide"_s),
                             {{u"guidelines"_s, orNone(rules.join(u'\n'))}, {u"examples"_s, orNone(shown)}});
        if (ontology.guidelines.isEmpty())
            plan.warnings << tr("The ontology has no guidelines.");
    }
    const QString rules = rulesText(plan.settings.prompt.rules, part(u"rules"_s));
    guide = (guide + u"\n\n"_s + rules).trimmed();
    const QString confidence = settings.confidence == AgentSettings::None
                                   ? QString()
                                   : part(AgentSettings::confidenceNames().at(settings.confidence));
    const auto filled = [&](const QString& name) {
        static const QRegularExpression gaps(u"\n{3,}"_s);
        const QString prompt =
            fillTemplate(part(name), {{u"task"_s, ontology.task},
                                      {u"offsets"_s, part(settings.absoluteOffsets ? u"absolute"_s : u"relative"_s)},
                                      {u"definitions"_s, definitions.join(u'\n')},
                                      {u"guide"_s, guide},
                                      {u"shape"_s, replyShape(settings)},
                                      {u"confidence"_s, confidence}})
                .replace(gaps, u"\n\n"_s)
                .trimmed();
        return prompt.contains(rules) ? prompt : prompt + u"\n\n"_s + rules;
    };
    plan.systemPrompt = filled(settings.sentences ? u"sentences"_s : u"extract"_s);
    plan.verifyPrompt = filled(u"verify"_s);
    plan.correctPrompt = filled(u"correct"_s);
    if (settings.verifierText > 0)
        plan.verifyPrompt += u"\n\n"_s + part(u"text"_s);
    if (settings.correctorText > 0)
        plan.correctPrompt += u"\n\n"_s + part(u"text"_s);
    plan.userTemplate = (settings.absoluteOffsets ? part(u"position"_s) + u"\n\n"_s : QString()) + part(u"passage"_s);
}

Prompt extractionPrompt(const RunPlan& plan, const Ontology& ontology, const Passage& passage, const Chunk& chunk)
{
    const Text& text = passage.text();
    QStringList sentences;
    for (const Range sentence :
         AgentSettings::of(plan.settings).sentences ? passage.sentencesIn(chunk.own) : std::vector<Range>())
        sentences << fromUtf8(dumpJson({{"id", sentences.size() + 1}, {"text", text.slice(sentence)}}));
    return {plan.systemPrompt,
            fillTemplate(plan.userTemplate,
                         {{u"start"_s, QString::number(chunk.own.start)},
                          {u"end"_s, QString::number(chunk.own.end)},
                          {u"before"_s, text.slice({chunk.window.start, chunk.own.start})},
                          {u"text"_s, sentences.isEmpty() ? text.slice(chunk.own) : sentences.join(u'\n')},
                          {u"after"_s, text.slice({chunk.own.end, chunk.window.end})}}),
            dumpJson(extractionSchema(AgentSettings::of(plan.settings), ontology))};
}

Prompt verificationPrompt(const RunPlan& plan, const Ontology& ontology, const Text& text,
                          std::span<Entity* const> entities)
{
    constexpr int reach = 60;
    QStringList lines;
    for (const Entity* entity : entities)
        lines << fromUtf8(
            dumpJson(itemOf(*entity, lines.size() + 1, text, widened(text, entity->span.range(), reach), ontology)));
    const Json issue = {{"type", "string"}, {"enum", {"label", "boundary", "guidelines"}}};
    const Json finding = objectOf({{"entity_id", typed("integer")},
                                   {"issue_type", issue},
                                   {"description", typed("string")},
                                   {"suggested_fix", typed("string")}});
    return {plan.verifyPrompt, withOpening(lines, text, AgentSettings::of(plan.settings).verifierText),
            dumpJson(objectOf(
                {{"summary", objectOf({{"checked", typed("integer")}})}, {"detailed_findings", listOf(finding)}}))};
}

Range correctionWindow(const RunPlan& plan, const Text& text, Range range)
{
    return widened(text, range, std::max(200, AgentSettings::of(plan.settings).context));
}

Prompt correctionPrompt(const RunPlan& plan, const Ontology& ontology, const Text& text,
                        std::span<Entity* const> entities, int round)
{
    QStringList lines;
    for (const Entity* entity : entities) {
        Json item =
            itemOf(*entity, lines.size() + 1, text, correctionWindow(plan, text, entity->span.range()), ontology);
        item["marked"] = !entity->candidate;
        // So that a later round is never answered by the stored reply of an earlier one.
        item["round"] = round;
        for (const Flag& flag : entity->flags)
            item["findings"].push_back(
                {{"issue_type", flag.issue}, {"description", flag.description}, {"suggested_fix", flag.suggestion}});
        lines << fromUtf8(dumpJson(item));
    }
    const Json action = {{"type", "string"}, {"enum", {"mark", "remove"}}};
    const Json correction = objectOf({{"entity_id", typed("integer")},
                                      {"action", action},
                                      {"text_span", typed("string")},
                                      {"type", oneLabel(ontology)},
                                      {"reason", typed("string")}});
    const Json rebuttal = objectOf({{"entity_id", typed("integer")}, {"reason", typed("string")}});
    return {plan.correctPrompt, withOpening(lines, text, AgentSettings::of(plan.settings).correctorText),
            dumpJson(objectOf({{"corrections", listOf(correction)}, {"rebuttals", listOf(rebuttal)}}))};
}

} // namespace spanbench
