#include "core/learning/HeldOut.h"

#include "core/base/Parallel.h"
#include "core/base/Random.h"
#include "core/learning/Crf.h"
#include "core/learning/Features.h"
#include "core/learning/Lessons.h"
#include "core/learning/Sentences.h"

#include <algorithm>
#include <set>

namespace spanbench::learning {
namespace {

constexpr int foldCount = 5;
constexpr int foldsAtOnce = 2;
constexpr size_t fewestSpansToLearnFrom = 30;
constexpr int mostTokensToLearnFrom = 100'000;

/// A sentence, and the fold in which it is held out.
struct FoldedSentence {
    size_t text = 0;
    Range range;
    int fold = 0;
};

/// A text stays in one fold, since a slip is often repeated within it. Only a long one is divided.
std::vector<FoldedSentence> foldedSentences(const std::vector<LabelledText>& texts)
{
    qint64 total = 0;
    for (const LabelledText& each : texts)
        total += each.text.length();
    const qint64 longestPart = total / (2 * foldCount) + 1;
    std::vector<FoldedSentence> sentences;
    int part = 0;
    for (size_t i = 0; i < texts.size(); ++i, ++part) {
        int partStart = 0;
        for (const Range range : sentencesIn(texts[i].text, texts[i].text.whole())) {
            if (range.start - partStart >= longestPart) {
                partStart = range.start;
                ++part;
            }
            sentences.push_back({i, range, part % foldCount});
        }
    }
    return sentences;
}

Example taggedExample(const LabelledText& source, Range sentence, const Tokens& tokens)
{
    Example example = textFeatures(tokens);
    example.tags = tagsOf(outermost(inTokens(spansNear(source.spans, sentence), tokens)), tokens.size());
    return example;
}

Opinion opinionOn(const LabelledText& source, Range sentence, const Crf& crf, const std::vector<LabelId>& labels)
{
    constexpr float negligible = 0.01F;
    const Tokens tokens = tokensOf(source.text, sentence);
    const Example example = taggedExample(source, sentence, tokens);
    const Lattice lattice = crf.read(example, labels);
    Opinion opinion;
    for (const auto& [span, probability] : withoutOverlaps(lattice.likelySpans(leastProbability)))
        opinion.spans.emplace_back(inCodePoints(span, tokens)).confidence = probability;
    for (int i = 0; i < example.size(); ++i) {
        if (const auto wrong = float(1 - lattice.probability(i, lattice.indexOf(example.tags[i]))); wrong > negligible)
            opinion.objections.emplace_back(tokens[i].range, wrong);
    }
    return opinion;
}

std::vector<Opinion> opinionsOnSpans(const std::vector<LabelledText>& texts, const std::vector<LabelId>& labels,
                                     Progress& progress)
{
    const std::vector<FoldedSentence> sentences = foldedSentences(texts);
    std::vector<FoldedSentence> drawn = sentences;
    seededShuffle(drawn, 1);
    std::vector<Example> examples; // of the first that were drawn
    int tokenCount = 0;
    for (size_t i = 0; i < drawn.size() && tokenCount < mostTokensToLearnFrom; ++i) {
        const LabelledText& source = texts[drawn[i].text];
        tokenCount +=
            examples.emplace_back(taggedExample(source, drawn[i].range, tokensOf(source.text, drawn[i].range))).size();
    }
    // A step costs more with each label, so with many of them it takes fewer.
    const qint64 steps = std::min<qint64>(4LL * tokenCount, 6'000'000 / (15 + std::ssize(labels)));

    std::vector<Opinion> bySentence(sentences.size());
    ThreadBudget(foldsAtOnce - 1).forEach(foldCount, [&](int fold) {
        Crf crf;
        for (qint64 done = 0, next = 0; done < steps; next = (next + 1) % std::ssize(examples)) {
            progress.throwIfCancelled();
            if (drawn[next].fold != fold)
                crf.train(examples[next], labels);
            done += examples[next].size();
        }
        for (size_t i = 0; i < sentences.size(); ++i) {
            progress.throwIfCancelled();
            if (sentences[i].fold == fold)
                bySentence[i] = opinionOn(texts[sentences[i].text], sentences[i].range, crf, labels);
        }
    });

    std::vector<Opinion> opinions(texts.size());
    for (size_t i = 0; i < sentences.size(); ++i) {
        Opinion& whole = opinions[sentences[i].text];
        normalize(bySentence[i].spans);
        std::ranges::copy(bySentence[i].spans, std::back_inserter(whole.spans));
        std::ranges::copy(bySentence[i].objections, std::back_inserter(whole.objections));
    }
    return opinions;
}

std::vector<Opinion> opinionsOnDocuments(const std::vector<LabelledText>& texts, const Ontology& ontology,
                                         Progress& progress)
{
    std::vector<Opinion> opinions(texts.size());
    ThreadBudget(foldsAtOnce - 1).forEach(foldCount, [&](int fold) {
        const auto learner = makeDocumentLearner();
        for (int i = 0; i < std::ssize(texts) && !learner->isFull(); ++i) {
            progress.throwIfCancelled();
            if (i % foldCount != fold)
                learner->learn({i, texts[i].text}, texts[i].text.whole(), texts[i].spans, Effort::Quick);
        }
        for (int i = fold; i < std::ssize(texts); i += foldCount) {
            progress.throwIfCancelled();
            const Range whole = texts[i].text.whole();
            opinions[i].spans = spansOf(learner->suggest({i, texts[i].text}, whole, ontology));
            for (const Span& span : without(opinions[i].spans, texts[i].spans))
                opinions[i].objections.emplace_back(whole, *span.confidence);
        }
    });
    return opinions;
}

} // namespace

double Opinion::objectionTo(Range range) const
{
    float strongest = 0;
    for (auto word =
             std::ranges::partition_point(objections, [&](const auto& each) { return each.first.end <= range.start; });
         word != objections.end() && word->first.start < range.end; ++word)
        strongest = std::max(strongest, word->second);
    return strongest;
}

std::vector<Opinion> heldOutOpinions(const std::vector<LabelledText>& texts, const Ontology& ontology,
                                     Progress& progress)
{
    std::set<LabelId> labels;
    size_t spanCount = 0;
    for (const LabelledText& each : texts) {
        spanCount += each.spans.size();
        for (const Span& span : each.spans)
            labels.insert(span.label);
    }
    if (spanCount < fewestSpansToLearnFrom)
        return {};
    return ontology.structure == Structure::WholeDocument
               ? opinionsOnDocuments(texts, ontology, progress)
               : opinionsOnSpans(texts, {labels.begin(), labels.end()}, progress);
}

} // namespace spanbench::learning
