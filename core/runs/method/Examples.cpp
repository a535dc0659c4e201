#include "core/runs/method/Examples.h"

#include "core/base/Random.h"
#include "core/store/Annotations.h"
#include "core/store/Catalog.h"
#include "core/store/Documents.h"

#include <QSet>

#include <algorithm>

namespace spanbench {

namespace {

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

std::vector<Example> examplesBeside(Database& db, RunPlan& plan, const Layer& layer, int count, bool mayHoldOut,
                                    Progress& progress)
{
    std::vector<size_t> texts;
    for (const DocumentIndex index : plan.documents) {
        progress.throwIfCancelled();
        texts.push_back(qHash(store::document(db, plan.dataset, index).text.string().simplified()));
    }
    const auto candidates = exampleCandidates(db, layer, plan.settings.seed, progress);
    auto examples = pickExamples(db, layer, candidates, {texts.begin(), texts.end()}, count, progress);
    if (std::ssize(examples) == count || !mayHoldOut)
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

} // namespace

Examples chooseExamples(Database& db, RunPlan& plan, LayerId source, int count, bool mayHoldOut, Progress& progress)
{
    const auto layer = source != 0 ? store::layer(db, source) : store::goldLayer(db, plan.dataset);
    if (!layer)
        return {};
    Examples examples{examplesBeside(db, plan, *layer, count, mayHoldOut, progress),
                      store::dataset(db, layer->dataset).ontology};
    for (const Example& example : examples.list)
        plan.exampleNames << example.document.title();
    return examples;
}

Examples requireExamples(Database& db, RunPlan& plan, LayerId source, Progress& progress)
{
    Examples examples =
        chooseExamples(db, plan, source, plan.settings.exampleCount, plan.settings.mayHoldOutExamples, progress);
    if (examples.list.empty())
        throw Error(Error::BadInput,
                    tr("This prompt needs annotated documents that are not part of the run, and there are none. Run on "
                       "a sample or on one split, or give a file of examples."));
    if (std::ssize(examples.list) < plan.settings.exampleCount)
        plan.warnings << tr("Only %1 can serve as examples.").arg(countedDocuments(std::ssize(examples.list)));
    return examples;
}

} // namespace spanbench
