#include "core/runs/inline/InlinePrompts.h"

#include "core/runs/inline/InlineRun.h"
#include "core/runs/matching/Tags.h"
#include "core/runs/method/ExamplePool.h"
#include "core/runs/method/Examples.h"
#include "core/store/Database.h"
#include "core/store/Documents.h"

#include <QUuid>

namespace spanbench {

namespace {

QString precedentsText(const Ontology& ontology, const Templates& templates)
{
    QStringList cases;
    for (const Precedent& precedent : ontology.precedents) {
        QStringList tagged;
        for (const auto& [text, label] : precedent.spans)
            tagged << u"<%1>%2</%1>"_s.arg(tagName(ontology.label(label).name), text);
        cases << u"- “%1” in “%2”: %3. %4"_s
                     .arg(precedent.passage, precedent.context, tagged.isEmpty() ? u"no tag"_s : tagged.join(u", "_s),
                          precedent.reason)
                     .simplified();
    }
    return cases.isEmpty() ? QString()
                           : fillTemplate(templates.text(u"precedents.txt"_s), {{u"cases"_s, cases.join(u'\n')}});
}

QString labelList(const Ontology& ontology, bool withDefinitions)
{
    QStringList lines;
    for (const Label& label : ontology.labels()) {
        QString line = u"- <%1>…</%1>"_s.arg(tagName(label.name));
        if (!label.title.isEmpty() && label.title != label.name)
            line += u" (%1)"_s.arg(label.title);
        if (withDefinitions && !label.definition.isEmpty())
            line += ": "_L1 + label.definition;
        lines << line;
    }
    return lines.join(u'\n');
}

std::vector<ExamplePool::Entry> exampleEntries(Database& db, RunPlan& plan, LayerId source, Progress& progress)
{
    Examples chosen = requireExamples(db, plan, source, progress);
    std::vector<ExamplePool::Entry> entries;
    const auto add = [&](const std::vector<Example>& examples, bool always) {
        for (const auto& [document, spans] : examples)
            entries.push_back({document.text.string(), taggedText(document.text, spans, chosen.ontology), always});
    };
    add(chosen.list, plan.settings.pick != Pick::Similar);
    add(pinnedExamples(db, plan, chosen.ontology, progress), true);
    return entries;
}

QString structureRule(const RunSettings& settings, Structure structure, const Templates& templates)
{
    // SSA gives a dataset of whole-document labels the same prompt as any other.
    if (settings.preset == ssaPreset && structure == Structure::WholeDocument)
        structure = Structure::Nested;
    const std::array rules = {u"rule-nested.txt"_s, u"rule-flat.txt"_s, u"rule-whole-document.txt"_s};
    return templates.text(rules.at(size_t(settings.forcedCopy ? Structure::Flat : structure)));
}

/// In pieces, between which the examples go. It adds its warnings to the plan.
QStringList systemPromptAroundExamples(RunPlan& plan, const Ontology& ontology, const Templates& templates,
                                       const QString& templateName)
{
    const RunSettings& settings = plan.settings;
    const QString guidelines = ontology.guidelines.trimmed();
    const QString guide = guidelines.isEmpty()
                              ? QString()
                              : fillTemplate(templates.text(u"guide.txt"_s), {{u"guidelines"_s, guidelines}});
    const QString rules = rulesText(settings.prompt.rules, templates.text(u"rules.txt"_s));
    const QString precedents = precedentsText(ontology, templates);
    QString pattern = templates.text(templateName);
    if (guide.isEmpty())
        pattern.remove(u"{{guide}}\n\n"_s);
    if (rules.isEmpty())
        pattern.remove(u"{{rules}}\n\n"_s);
    // No text of the user's can hold this mark.
    const QString placeOfExamples = QUuid::createUuid().toString();
    QString prompt = fillTemplate(pattern, {{u"task"_s, ontology.task},
                                            {u"labels"_s, labelList(ontology, false)},
                                            {u"definitions"_s, labelList(ontology, true)},
                                            {u"guidelines"_s, ontology.guidelines},
                                            {u"guide"_s, guide},
                                            {u"rules"_s, rules},
                                            {u"precedents"_s, precedents},
                                            {u"rule"_s, structureRule(settings, ontology.structure, templates)},
                                            {u"examples"_s, placeOfExamples}});
    if (!prompt.contains(rules))
        prompt = prompt.trimmed() + u"\n\n"_s + rules;
    if (Templates::builtIn(templateName).contains(u"{{guide}}") && !prompt.contains(guidelines))
        plan.warnings << tr("Your template has no {{guide}}, so the model does not get the guidelines.");
    if (!precedents.isEmpty() && prompt.contains(precedents))
        plan.warnings << tr("The prompt quotes rulings from the guidelines, which flatters the score of the documents "
                            "that they came from.");
    return prompt.split(placeOfExamples);
}

} // namespace

RunPlan planOfDefinitions(Ontology ontology, const Templates& templates)
{
    // They quote documents, which may be kept for testing.
    ontology.precedents.clear();
    RunPlan plan;
    const ExamplePool none(systemPromptAroundExamples(plan, ontology, templates, u"definitions.txt"_s), {}, {}, 0);
    plan.systemPrompt = none.systemPromptFor({});
    plan.userTemplate = templates.text(u"document.txt"_s);
    return plan;
}

void planInlinePrompts(Database& db, RunPlan& plan, const Ontology& ontology, const Templates& templates,
                       const QString& templateName, std::optional<LayerId> examples, Progress& progress)
{
    const RunSettings& settings = plan.settings;
    const QStringList prompt = systemPromptAroundExamples(plan, ontology, templates, templateName);
    const bool similar = settings.pick == Pick::Similar;
    const auto pool = std::make_shared<const ExamplePool>(
        prompt, examples ? templates.text(u"example.txt"_s) : QString(),
        examples ? exampleEntries(db, plan, *examples, progress) : std::vector<ExamplePool::Entry>(),
        similar ? settings.exampleCount : 0);
    if (examples && (similar || !settings.prompt.pinned.isEmpty()))
        plan.examplePool = pool;
    if (!examples && !settings.prompt.pinned.isEmpty())
        plan.warnings << tr("This method shows no examples, not even the pinned ones.");
    plan.systemPrompt = pool->systemPromptFor(store::document(db, plan.dataset, plan.documents.front()).text.string());
    plan.userTemplate = templates.text(u"document.txt"_s);
}

Prompt inlinePrompt(const RunPlan& plan, const Text& text, Range part, const Ontology& ontology)
{
    const Text own(text.slice(part));
    return {plan.examplePool ? plan.examplePool->systemPromptFor(text.string()) : plan.systemPrompt,
            fillTemplate(plan.userTemplate, {{u"text"_s, own.string()}}),
            {},
            plan.settings.forcedCopy ? forcedCopyGrammar(own, ontology) : QString()};
}

} // namespace spanbench
