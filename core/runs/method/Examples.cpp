#include "core/runs/method/Examples.h"

#include "core/base/Random.h"
#include "core/store/Annotations.h"
#include "core/store/Catalog.h"
#include "core/store/Documents.h"

#include <QSet>

#include <algorithm>

namespace spanbench {

namespace {

// Choosing by labels or by likeness looks at no more than this.
constexpr int mostInPool = 2000;
constexpr qint64 mostCharactersInPool = 2'000'000;

size_t textKey(const QString& text)
{
    return qHash(text.simplified());
}

/// Finished documents in seeded order, without those of the test split.
struct ExampleCandidates {
    std::vector<DocumentIndex> training;
    /// Those first, and then the others.
    std::vector<DocumentIndex> all;
};

ExampleCandidates exampleCandidates(Database& db, const Layer& layer, int seed, Progress& progress)
{
    std::vector<DocumentIndex> candidates = store::documentsInState(db, layer.id, State::Finished);
    seededShuffle(candidates, seed + 1LL);
    const Dataset dataset = store::dataset(db, layer.dataset);
    const auto test = store::findDocuments(db, dataset, {}, testSplit, progress);
    const auto training = store::findDocuments(db, dataset, {}, u"train"_s, progress);
    std::erase_if(candidates, [&](DocumentIndex i) { return std::ranges::binary_search(test, i); });
    const auto others = std::ranges::stable_partition(
        candidates, [&](DocumentIndex i) { return std::ranges::binary_search(training, i); });
    return {{candidates.begin(), others.begin()}, candidates};
}

/// Documents with spans come first, as three empty examples would teach the model to tag nothing.
std::vector<Example> firstExamples(Database& db, const Layer& layer, const std::vector<DocumentIndex>& candidates,
                                   QSet<size_t> excludedTexts, int count, Progress& progress)
{
    std::vector<Example> examples;
    qint64 characters = 0;
    for (const bool withSpans : {true, false}) {
        for (auto index = candidates.begin();
             index != candidates.end() && std::ssize(examples) < count && characters < mostCharactersInPool; ++index) {
            progress.throwIfCancelled();
            SpanList spans = store::annotation(db, layer.id, *index).spans;
            if (spans.empty() == withSpans)
                continue;
            Document document = store::document(db, layer.dataset, *index);
            const size_t text = textKey(document.text.string());
            if (excludedTexts.contains(text))
                continue;
            excludedTexts.insert(text);
            characters += document.text.length();
            examples.push_back({std::move(document), std::move(spans)});
        }
    }
    return examples;
}

/// Each adds the most labels that have not been shown. Once no document adds one, that starts over.
std::vector<Example> coveringExamples(std::vector<Example> pool, int count)
{
    std::vector<Example> examples;
    QSet<LabelId> shown;
    const auto newLabels = [&](const Example& example) {
        QSet<LabelId> labels;
        for (const Span& span : example.spans)
            labels << span.label;
        return labels - shown;
    };
    const auto best = [&] {
        return std::ranges::max_element(pool, {}, [&](const Example& each) { return newLabels(each).size(); });
    };
    while (!pool.empty() && std::ssize(examples) < count) {
        if (newLabels(*best()).isEmpty())
            shown.clear();
        const auto next = best();
        shown += newLabels(*next);
        examples.push_back(std::move(*next));
        pool.erase(next);
    }
    return examples;
}

std::vector<Example> examplesBeside(Database& db, RunPlan& plan, const Layer& layer, int count, bool mayHoldOut,
                                    Progress& progress)
{
    const RunSettings& settings = plan.settings;
    const ExampleCandidates candidates =
        exampleCandidates(db, layer, settings.exampleSeed.value_or(settings.seed), progress);
    const auto pick = [&](const QSet<size_t>& excluded, Pick how) {
        if (how == Pick::Random)
            return firstExamples(db, layer, candidates.all, excluded, count, progress);
        // Where the training split will do, a run on dev and one on test choose from the same documents.
        std::vector<Example> pool = firstExamples(db, layer, candidates.training, excluded, mostInPool, progress);
        if (std::ssize(pool) < count)
            pool = firstExamples(db, layer, candidates.all, excluded, mostInPool, progress);
        return how == Pick::Coverage ? coveringExamples(std::move(pool), count) : pool;
    };

    QSet<size_t> pinned;
    for (const PinnedExample& example : settings.prompt.pinned)
        pinned << textKey(example.text);
    QSet<size_t> taken = pinned;
    for (const DocumentIndex index : plan.documents) {
        progress.throwIfCancelled();
        taken << textKey(store::document(db, plan.dataset, index).text.string());
    }
    std::vector<Example> examples = pick(taken, settings.pick);
    if (std::ssize(examples) >= count || !mayHoldOut)
        return examples;
    examples = pick(pinned, settings.pick == Pick::Similar ? Pick::Coverage : settings.pick);
    return holdOutExamples(db, plan, examples, progress) ? examples : std::vector<Example>();
}

} // namespace

bool holdOutExamples(Database& db, RunPlan& plan, const std::vector<Example>& examples, Progress& progress)
{
    QSet<size_t> texts;
    for (const Example& example : examples)
        texts << textKey(example.document.text.string());
    std::vector<DocumentIndex> kept = plan.documents;
    std::erase_if(kept, [&](DocumentIndex index) {
        progress.throwIfCancelled();
        return texts.contains(textKey(store::document(db, plan.dataset, index).text.string()));
    });
    if (kept.empty())
        return false;
    if (kept.size() < plan.documents.size())
        plan.warnings << tr("Left out of the run, to serve as examples: %1.")
                             .arg(countedDocuments(std::ssize(plan.documents) - std::ssize(kept)));
    plan.documents = std::move(kept);
    return true;
}

std::vector<Example> pinnedExamples(Database& db, RunPlan& plan, Ontology& ontology, Progress& progress)
{
    std::vector<Example> examples;
    const Dataset dataset = store::dataset(db, plan.dataset);
    for (const PinnedExample& pinned : std::as_const(plan.settings.prompt.pinned)) {
        const auto isTheSame = [&](DocumentIndex index) {
            return store::document(db, dataset.id, index).text.string().simplified() == pinned.text.simplified();
        };
        if (std::ranges::any_of(
                store::findDocuments(db, dataset, pinned.text.simplified().split(u' ').mid(0, 20), testSplit, progress),
                isTheSame)) {
            plan.warnings
                << tr("The pinned example %1 is a test document, so it is not shown.").arg(excerpt(pinned.name));
            continue;
        }
        Example& example = examples.emplace_back(Example{{.name = pinned.name, .text = Text(pinned.text)}});
        for (const auto& [range, label] : pinned.marks)
            example.spans.push_back({range.start, range.end, ontology.findOrAdd(label)});
        normalize(example.spans);
        plan.exampleNames << pinned.name;
    }
    return examples;
}

Examples chooseExamples(Database& db, RunPlan& plan, LayerId source, int count, bool mayHoldOut, Progress& progress)
{
    const auto layer = source != 0 ? store::layer(db, source) : store::goldLayer(db, plan.dataset);
    if (!layer || count == 0)
        return {};
    Examples examples{examplesBeside(db, plan, *layer, count, mayHoldOut, progress),
                      store::dataset(db, layer->dataset).ontology};
    for (const Example& example : examples.list) {
        if (plan.settings.pick != Pick::Similar)
            plan.exampleNames << example.document.title();
    }
    return examples;
}

Examples requireExamples(Database& db, RunPlan& plan, LayerId source, Progress& progress)
{
    Examples examples =
        chooseExamples(db, plan, source, plan.settings.exampleCount, plan.settings.mayHoldOutExamples, progress);
    if (examples.list.empty() && plan.settings.prompt.pinned.isEmpty())
        throw Error(Error::BadInput,
                    plan.settings.exampleCount == 0
                        ? tr("This prompt has no examples. Ask for some, pin one, or choose another method.")
                        : tr("This prompt needs annotated documents that are not part of the run or of the test split, "
                             "and there are none. Run on a sample or on one split, or give a file of examples."));
    if (std::ssize(examples.list) < plan.settings.exampleCount)
        plan.warnings << tr("Only %1 can serve as examples.").arg(countedDocuments(std::ssize(examples.list)));
    return examples;
}

} // namespace spanbench
