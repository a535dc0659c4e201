#include "core/runs/RunPlan.h"

#include "core/base/Random.h"
#include "core/runs/inline/Tags.h"
#include "core/store/Annotations.h"
#include "core/store/Catalog.h"
#include "core/store/Documents.h"

#include <QSet>

namespace spanbench {
namespace {

struct Example {
    Document document;
    SpanList spans;
};

std::vector<DocumentIndex> drawSample(Database& db, const Dataset& dataset, const RunSettings& settings,
                                      Progress& progress)
{
    std::vector<DocumentIndex> documents = store::findDocuments(db, dataset, {}, settings.split, progress);
    if (documents.empty())
        throw Error(tr("No document of “%1” is in the split “%2”.").arg(dataset.name, settings.split));
    if (settings.sample > 0 && settings.sample < std::ssize(documents)) {
        seededShuffle(documents, settings.seed);
        documents.resize(settings.sample);
        std::ranges::sort(documents);
    }
    return documents;
}

/// Finished documents in seeded order, those of the training split first.
std::vector<DocumentIndex> exampleCandidates(Database& db, const Layer& layer, int seed, Progress& progress)
{
    std::vector<DocumentIndex> candidates = store::documentsInState(db, layer.id, State::Finished);
    seededShuffle(candidates, seed + 1LL);
    const auto training = store::findDocuments(db, store::dataset(db, layer.dataset), {}, u"train"_s, progress);
    std::ranges::stable_partition(candidates, [&](DocumentIndex i) { return std::ranges::binary_search(training, i); });
    return candidates;
}

/// Documents with spans come first, as three empty examples would teach the model to tag nothing.
std::vector<Example> pickExamples(Database& db, const Layer& layer, const std::vector<DocumentIndex>& candidates,
                                  QSet<size_t> excludedTexts, int count, Progress& progress)
{
    std::vector<Example> examples;
    for (const bool withSpans : {true, false}) {
        for (auto index = candidates.begin(); index != candidates.end() && std::ssize(examples) < count; ++index) {
            progress.throwIfCancelled();
            SpanList spans = store::annotation(db, layer.id, *index).spans;
            if (spans.empty() == withSpans)
                continue;
            Document document = store::document(db, layer.dataset, *index);
            const size_t text = qHash(document.text.string().simplified());
            if (!excludedTexts.contains(text))
                examples.push_back({std::move(document), std::move(spans)});
            excludedTexts.insert(text);
        }
    }
    return examples;
}

std::vector<Example> chooseExamples(Database& db, RunPlan& plan, const Layer& layer, Progress& progress)
{
    std::vector<size_t> texts;
    for (const DocumentIndex index : plan.documents) {
        progress.throwIfCancelled();
        texts.push_back(qHash(store::document(db, plan.dataset, index).text.string().simplified()));
    }
    const int count = plan.settings.exampleCount;
    const auto candidates = exampleCandidates(db, layer, plan.settings.seed, progress);
    auto examples = pickExamples(db, layer, candidates, {texts.begin(), texts.end()}, count, progress);
    if (std::ssize(examples) == count || !plan.settings.mayHoldOutExamples)
        return examples;

    examples = pickExamples(db, layer, candidates, {}, count, progress);
    QSet<size_t> heldOut;
    for (const Example& example : examples)
        heldOut.insert(qHash(example.document.text.string().simplified()));
    std::vector<DocumentIndex> kept;
    for (size_t i = 0; i < texts.size(); ++i) {
        if (!heldOut.contains(texts[i]))
            kept.push_back(plan.documents[i]);
    }
    if (kept.empty())
        return {};
    plan.warnings << tr("Left out of the run, to serve as examples: %1.")
                         .arg(countedDocuments(std::ssize(plan.documents) - std::ssize(kept)));
    plan.documents = std::move(kept);
    return examples;
}

QString examplesText(Database& db, RunPlan& plan, LayerId source, const Templates& templates, Progress& progress)
{
    const auto layer = source != 0 ? store::layer(db, source) : store::goldLayer(db, plan.dataset);
    const auto examples = layer ? chooseExamples(db, plan, *layer, progress) : std::vector<Example>();
    if (examples.empty())
        throw Error(tr("Few-shot needs annotated documents that are not part of the run, and there are none. "
                       "Run on a sample or on one split, or give a file of examples."));
    if (std::ssize(examples) < plan.settings.exampleCount)
        plan.warnings << tr("Only %1 can serve as examples.").arg(countedDocuments(std::ssize(examples)));

    const Ontology ontology = store::dataset(db, layer->dataset).ontology;
    const QString pattern = templates.text(u"example.txt"_s);
    QStringList texts;
    for (const Example& example : examples) {
        plan.exampleNames << example.document.title();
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

} // namespace

Prompt RunPlan::promptFor(const Text& text) const
{
    return {systemPrompt, fillTemplate(userTemplate, {{u"text"_s, text.string()}})};
}

RunPlan planRun(Database& db, DatasetId dataset, const RunSettings& settings, const Templates& templates,
                Progress& progress, LayerId examples)
{
    const Dataset source = store::dataset(db, dataset);
    const Ontology& ontology = source.ontology;
    if (ontology.labels().isEmpty())
        throw Error(tr("“%1” has no labels for a model to use. Add some, or load an ontology.").arg(source.name));

    RunPlan plan{dataset, settings, drawSample(db, source, settings, progress)};
    if (settings.configuration != Configuration::ZeroShot && !ontology.hasDefinitions())
        plan.warnings << tr("No label has a definition, so the prompt gives only their names.");
    const std::array rules = {u"rule-nested.txt"_s, u"rule-flat.txt"_s, u"rule-whole-document.txt"_s};
    const QString precedents = precedentsText(ontology, templates);
    const bool fewShot = settings.configuration == Configuration::FewShot;
    plan.systemPrompt =
        fillTemplate(templates.text(configurationName(settings.configuration) + ".txt"_L1),
                     {{u"task"_s, ontology.task},
                      {u"labels"_s, labelList(ontology, false)},
                      {u"definitions"_s, labelList(ontology, true)},
                      {u"guidelines"_s, ontology.guidelines},
                      {u"precedents"_s, precedents},
                      {u"rule"_s, templates.text(rules.at(size_t(ontology.structure)))},
                      {u"examples"_s, fewShot ? examplesText(db, plan, examples, templates, progress) : QString()}});
    plan.systemPrompt = plan.systemPrompt.trimmed();
    if (!precedents.isEmpty() && plan.systemPrompt.contains(precedents))
        plan.warnings << tr("The prompt quotes rulings from the guidelines, which flatters the score of the documents "
                            "that they came from.");
    plan.userTemplate = templates.text(u"document.txt"_s);
    return plan;
}

} // namespace spanbench
