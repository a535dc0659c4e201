#include "core/runs/RunPlan.h"

#include "core/base/Random.h"
#include "core/runs/Examples.h"
#include "core/runs/Tagger.h"
#include "core/runs/agents/AgentPrompts.h"
#include "core/runs/agents/Pipeline.h"
#include "core/runs/inline/InlineRun.h"
#include "core/runs/inline/Tags.h"
#include "core/store/Annotations.h"
#include "core/store/Catalog.h"
#include "core/store/Documents.h"

#include <QSet>

namespace spanbench {
namespace {

std::vector<DocumentIndex> drawSample(Database& db, const Dataset& dataset, const RunSettings& settings,
                                      Progress& progress)
{
    std::vector<DocumentIndex> documents = store::findDocuments(db, dataset, {}, settings.split, progress);
    if (documents.empty())
        throw Error(Error::BadInput, tr("No document of “%1” is in the split “%2”.").arg(dataset.name, settings.split));
    if (settings.sample > 0 && settings.sample < std::ssize(documents)) {
        seededShuffle(documents, settings.seed);
        documents.resize(settings.sample);
        std::ranges::sort(documents);
    }
    return documents;
}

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

void countChunks(Database& db, RunPlan& plan, const Ontology& ontology, Progress& progress)
{
    for (const Range unit : passagesOf(db, plan.dataset, plan.documents)) {
        progress.throwIfCancelled();
        std::vector<Document> documents;
        for (DocumentIndex index = unit.start; index < unit.end; ++index)
            documents.push_back(store::document(db, plan.dataset, index));
        const Passage passage(documents);
        plan.chunkCount += passage.text().length() <= plan.settings.agents.chunk
                               ? 1
                               : std::ssize(chunksFor(passage, plan.settings.agents, ontology));
        ++plan.passageCount;
    }
}

void planTagger(Database& db, RunPlan& plan, Progress& progress)
{
    RunSettings& settings = plan.settings;
    if (settings.configuration == Configuration::Tagger ? settings.tagger.command.trimmed().isEmpty()
                                                        : settings.model.model.isEmpty())
        throw Error(Error::BadInput, settings.configuration == Configuration::Tagger ? tr("Give the command to run.")
                                                                                     : tr("Name the model."));
    settings.tagger.trains = settings.configuration == Configuration::Bert ||
                             (settings.configuration == Configuration::Tagger && settings.tagger.trains);
    if (settings.tagger.trains)
        plan.warnings << tr("It learns from %1 of gold.")
                             .arg(countedDocuments(
                                 std::ssize(trainingSetFor(db, plan.dataset, plan.documents, progress).training)));
}

} // namespace

Prompt RunPlan::promptFor(const Text& text, const Ontology& ontology) const
{
    if (settings.configuration == Configuration::Agents) {
        const Passage passage({{.text = text}});
        const auto chunks = chunksFor(passage, settings.agents, ontology);
        return extractionPrompt(*this, ontology, passage, chunks.empty() ? Chunk() : chunks.front());
    }
    return {systemPrompt,
            fillTemplate(userTemplate, {{u"text"_s, text.string()}}),
            {},
            settings.forcedCopy ? forcedCopyGrammar(text, ontology) : QString()};
}

RunPlan planRun(Database& db, DatasetId dataset, const RunSettings& settings, const Templates& templates,
                Progress& progress, LayerId examples)
{
    const Dataset source = store::dataset(db, dataset);
    const Ontology& ontology = source.ontology;
    if (ontology.labels().isEmpty())
        throw Error(Error::BadInput,
                    tr("“%1” has no labels for a model to use. Add some, or load an ontology.").arg(source.name));

    RunPlan plan{dataset, settings, drawSample(db, source, settings, progress)};
    if (settings.isTagger()) {
        planTagger(db, plan, progress);
        return plan;
    }
    if (settings.configuration != Configuration::ZeroShot && !ontology.hasDefinitions())
        plan.warnings << tr("No label has a definition, so the prompt gives only their names.");
    if (settings.configuration == Configuration::Agents) {
        planAgents(db, plan, templates, examples, progress);
        countChunks(db, plan, ontology, progress);
        return plan;
    }
    if (settings.forcedCopy && (ontology.structure == Structure::WholeDocument ||
                                (settings.model.provider != u"openai" && !settings.model.isLocalFile())))
        throw Error(Error::BadInput,
                    tr("The forced copy needs spans within the text, and llama.cpp: a local model, or its "
                       "OpenAI-compatible address."));
    const std::array rules = {u"rule-nested.txt"_s, u"rule-flat.txt"_s, u"rule-whole-document.txt"_s};
    const QString precedents = precedentsText(ontology, templates);
    const bool fewShot = settings.configuration == Configuration::FewShot;
    plan.systemPrompt = fillTemplate(
        templates.text(configurationName(settings.configuration) + ".txt"_L1),
        {{u"task"_s, ontology.task},
         {u"labels"_s, labelList(ontology, false)},
         {u"definitions"_s, labelList(ontology, true)},
         {u"guidelines"_s, ontology.guidelines},
         {u"precedents"_s, precedents},
         {u"rule"_s, templates.text(rules.at(size_t(settings.forcedCopy ? Structure::Flat : ontology.structure)))},
         {u"examples"_s, fewShot ? examplesText(db, plan, examples, templates, progress) : QString()}});
    plan.systemPrompt = plan.systemPrompt.trimmed();
    if (!precedents.isEmpty() && plan.systemPrompt.contains(precedents))
        plan.warnings << tr("The prompt quotes rulings from the guidelines, which flatters the score of the documents "
                            "that they came from.");
    plan.userTemplate = templates.text(u"document.txt"_s);
    return plan;
}

} // namespace spanbench
