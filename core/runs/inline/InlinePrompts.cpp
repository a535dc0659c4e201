#include "core/runs/inline/InlinePrompts.h"

#include "core/runs/inline/InlineRun.h"
#include "core/runs/matching/Tags.h"
#include "core/runs/method/Examples.h"
#include "core/store/Database.h"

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

} // namespace

QString examplesText(Database& db, RunPlan& plan, LayerId source, const Templates& templates, Progress& progress)
{
    const auto [examples, ontology] = requireExamples(db, plan, source, progress);
    const QString pattern = templates.text(u"example.txt"_s);
    QStringList texts;
    for (const Example& example : examples) {
        texts << fillTemplate(pattern, {{u"number"_s, QString::number(texts.size() + 1)},
                                        {u"text"_s, example.document.text.string()},
                                        {u"tagged"_s, taggedText(example.document.text, example.spans, ontology)}});
    }
    return texts.join(u"\n\n"_s);
}

void planInlinePrompts(RunPlan& plan, const Ontology& ontology, const Templates& templates, const QString& templateName,
                       const QString& examples)
{
    const std::array rules = {u"rule-nested.txt"_s, u"rule-flat.txt"_s, u"rule-whole-document.txt"_s};
    const QString precedents = precedentsText(ontology, templates);

    plan.systemPrompt = fillTemplate(
        templates.text(templateName),
        {{u"task"_s, ontology.task},
         {u"labels"_s, labelList(ontology, false)},
         {u"definitions"_s, labelList(ontology, true)},
         {u"guidelines"_s, ontology.guidelines},
         {u"precedents"_s, precedents},
         {u"rule"_s, templates.text(rules.at(size_t(plan.settings.forcedCopy ? Structure::Flat : ontology.structure)))},
         {u"examples"_s, examples}});
    plan.systemPrompt = plan.systemPrompt.trimmed();
    if (!precedents.isEmpty() && plan.systemPrompt.contains(precedents))
        plan.warnings << tr("The prompt quotes rulings from the guidelines, which flatters the score of the documents "
                            "that they came from.");
    plan.userTemplate = templates.text(u"document.txt"_s);
}

Prompt inlinePrompt(const RunPlan& plan, const Text& text, const Ontology& ontology)
{
    return {plan.systemPrompt,
            fillTemplate(plan.userTemplate, {{u"text"_s, text.string()}}),
            {},
            plan.settings.forcedCopy ? forcedCopyGrammar(text, ontology) : QString()};
}

} // namespace spanbench
