#include "core/learning/Allowed.h"
#include "core/learning/Blend.h"
#include "core/learning/Reasons.h"
#include "core/learning/Weights.h"

#include <QSet>

#include <algorithm>
#include <deque>

namespace spanbench::learning {
namespace {

/// Of a document, in code points.
constexpr int longestOpening = 5000;
/// Over all documents that it keeps, each counting its distinct words and pairs of words.
constexpr size_t mostKeptFeatures = 400'000;

/// A logistic regression for each label, on a document's words and on the labels that models gave it. It takes one step
/// for each document, since going over them again made it worse.
class DocumentLearner : public Suggester {
public:
    void learn(const Passage& passage, Range stretch, const SpanList& spans, Effort effort) override;
    void forget(DocumentIndex document, int from) override;

    bool isFull() const override { return m_featureCount >= mostKeptFeatures / 2; }
    std::vector<Suggestion> suggest(const Passage& passage, Range within, const Ontology& ontology) const override;

private:
    struct Lesson {
        DocumentIndex document = 0;
        std::vector<Key> features;
        /// For each layer that has the document, its labels.
        std::vector<std::pair<int, std::vector<LabelId>>> readings;
        std::vector<LabelId> labels;

        bool operator==(const Lesson&) const = default;
    };
    /// The weights of a layer's giving a label, and of its not giving it.
    using Trust = std::array<Weight, 2>;

    static Lesson lessonOf(const Passage& passage, const SpanList& spans);
    std::map<LabelId, float> probabilities(const Lesson& lesson) const;
    SpanList guess(const Lesson& lesson, Range whole) const;
    void train(const Lesson& lesson);

    void count(const Lesson& lesson, int sign);
    QString tellingWord(const Text& text, LabelId label) const;

    Weights m_weights;
    std::map<int, Trust> m_trust;
    Blend m_blend;
    std::deque<Lesson> m_lessons;
    QSet<DocumentIndex> m_documents;
    /// The labels of the documents that have each feature.
    QHash<Key, Tally> m_tallies;
    size_t m_featureCount = 0;
};

/// Every document has it.
constexpr Key everyDocument = 0;

bool hasLabel(const std::vector<LabelId>& labels, LabelId label)
{
    return std::ranges::binary_search(labels, label);
}

template <class T>
std::vector<T> distinct(std::vector<T> values)
{
    std::ranges::sort(values);
    values.erase(std::unique(values.begin(), values.end()), values.end());
    return values;
}

std::vector<LabelId> labelsOfSpans(const SpanList& spans)
{
    std::vector<LabelId> labels;
    for (const Span& span : spans)
        labels.push_back(span.label);
    return distinct(labels);
}

Tokens openingOf(const Text& text)
{
    return tokensOf(text, {0, std::min(text.length(), longestOpening)});
}

/// Long documents would otherwise be sure of themselves too soon.
float valueOfFeature(Key feature, size_t featureCount)
{
    return feature == everyDocument ? 1 : std::min(1.0F, std::sqrt(20 / float(featureCount)));
}

DocumentLearner::Lesson DocumentLearner::lessonOf(const Passage& passage, const SpanList& spans)
{
    std::vector<Key> features{everyDocument};
    Key before = 0;
    for (const Token& token : openingOf(passage.text)) {
        features.push_back(token.word);

        features.push_back(keyOf(std::exchange(before, token.word), token.word));
        if (token.prefixes.back() != 0)
            features.push_back(token.prefixes.back());
    }
    Lesson lesson{.document = passage.document, .features = distinct(features), .labels = labelsOfSpans(spans)};
    for (int layer = 0; layer < std::ssize(passage.readings); ++layer) {
        if (const auto& given = passage.readings[layer].spans)
            lesson.readings.emplace_back(layer, labelsOfSpans(*given));
    }
    return lesson;
}

std::map<LabelId, float> DocumentLearner::probabilities(const Lesson& lesson) const
{
    constexpr float unlikely = -2;
    constexpr float modelIsRight = 4;
    std::map<LabelId, float> scores;
    for (const auto& entry : m_tallies.value(everyDocument).labels)
        scores[entry.first] = unlikely;
    for (const auto& reading : lesson.readings) {
        for (const LabelId label : reading.second)
            scores.try_emplace(label, unlikely).first->second += modelIsRight / float(lesson.readings.size());
    }
    for (const Key feature : lesson.features) {
        const FeatureWeights* found = m_weights.find(feature);
        if (!found)
            continue;
        const float value = valueOfFeature(feature, lesson.features.size());
        for (const LabelWeights& weights : found->labels) {
            if (const auto score = scores.find(weights.label); score != scores.end())
                score->second += value * weights.anywhere.value;
        }
    }
    for (auto& [label, score] : scores) {
        for (const auto& [layer, given] : lesson.readings) {
            if (const auto trust = m_trust.find(layer); trust != m_trust.end())
                score += trust->second[hasLabel(given, label)].value;
        }
        score = 1 / (1 + std::exp(-score));
    }
    return scores;
}

void DocumentLearner::train(const Lesson& lesson)
{
    constexpr float rate = 0.3F;
    constexpr float negligible = 0.05F;
    for (const auto& [label, probability] : probabilities(lesson)) {
        const float gradient = probability - float(hasLabel(lesson.labels, label));
        for (const auto& [layer, given] : lesson.readings)
            m_trust[layer][hasLabel(given, label)].descend(gradient, rate);
        for (const Key feature : lesson.features) {
            m_weights.findOrAdd(m_weights[feature], label)
                .anywhere.descend(gradient * valueOfFeature(feature, lesson.features.size()), rate);
            // The first is the label's own rate, which small errors should move too.
            if (std::abs(gradient) < negligible)
                break;
        }
    }
    m_weights.keepWithinCap();
}

void DocumentLearner::count(const Lesson& lesson, int sign)
{
    m_featureCount += sign * std::ssize(lesson.features);
    if (sign > 0)
        m_documents << lesson.document;
    else
        m_documents.remove(lesson.document);
    for (const Key feature : lesson.features) {
        Tally& tally = m_tallies[feature];
        for (const LabelId label : lesson.labels)
            tally.add(label, sign);
        // Here it counts all documents, with or without labels.
        tally.left += sign;
        if (tally.left == 0)
            m_tallies.remove(feature);
    }
}

void DocumentLearner::learn(const Passage& passage, Range stretch, const SpanList& spans, Effort /*effort*/)
{
    const Range whole = passage.text.whole();
    if (stretch.end < whole.end)
        return;
    Lesson lesson = lessonOf(passage, spans);
    if (m_documents.contains(passage.document) && std::ranges::find(m_lessons, lesson) != m_lessons.end())
        return;
    forget(passage.document, 0);
    m_blend.record(passage, whole, {}, spans);
    count(lesson, 1);
    train(lesson);

    m_lessons.push_back(std::move(lesson));
    for (; m_featureCount > mostKeptFeatures; m_lessons.pop_front())
        count(m_lessons.front(), -1);
}

void DocumentLearner::forget(DocumentIndex document, int /*from*/)
{
    if (!m_documents.contains(document))
        return;
    const auto lesson = std::ranges::find(m_lessons, document, &Lesson::document);
    count(*lesson, -1);
    for (const Key feature : lesson->features) {
        for (const LabelId label : lesson->labels) {
            if (m_tallies.value(feature).countOf(label) == 0)
                m_weights.remove(feature, label);
        }
    }
    m_lessons.erase(lesson);
}

SpanList DocumentLearner::guess(const Lesson& lesson, Range whole) const
{
    SpanList spans;
    for (const auto& [label, probability] : probabilities(lesson))
        spans.push_back({whole.start, whole.end, label, probability});
    return spans;
}

/// The word that speaks most for the label; empty if none does.
QString DocumentLearner::tellingWord(const Text& text, LabelId label) const
{
    QString word;
    float most = 0;
    for (const Token& token : openingOf(text)) {
        const FeatureWeights* found = m_weights.find(token.word);
        if (!found || m_tallies.value(token.word).countOf(label) == 0)
            continue;
        const auto weights = std::ranges::find(found->labels, label, &LabelWeights::label);
        if (weights != found->labels.end() && weights->anywhere.value > most) {
            most = weights->anywhere.value;
            word = text.slice(token.range);
        }
    }
    return word;
}

std::vector<Suggestion> DocumentLearner::suggest(const Passage& passage, Range /*within*/,
                                                 const Ontology& ontology) const
{
    const Range whole = passage.text.whole();
    std::vector<SpanList> layers;
    layers.reserve(passage.readings.size());
    for (const Reading& reading : passage.readings)
        layers.push_back(reading.spans ? allowedSpans(*reading.spans, passage.text, ontology) : SpanList());
    // One regression reads the layers where there are any, and so serves as both learners.
    const SpanList guessed = guess(lessonOf(passage, {}), whole);
    const SpanList spans = elected(m_blend.votes(passage, guessed, guessed, layers));
    std::vector<Suggestion> suggestions;
    for (const Span& span : allowedSpans(spans, passage.text, ontology)) {
        const QString word = tellingWord(passage.text, span.label);
        const Tally tally = m_tallies.value(word.isEmpty() ? everyDocument : openingOf(Text(word)).front().word);
        const QString share = tr("%1 of %2").arg(grouped(tally.countOf(span.label)), countedDocuments(tally.left));
        const QString name = ontology.label(span.label).name;
        const QString past = tally.left == 0  ? QString()
                             : word.isEmpty() ? tr("You gave %1 to %2.").arg(name, share)
                                              : tr("You gave %1 to %2 with “%3”.").arg(name, share, excerpt(word, 40));
        suggestions.push_back(
            {span,
             joinedSentences({anyLayerHas(passage, span) ? whatLayersSay(passage, span, ontology) : QString(), past})});
    }
    return suggestions;
}

} // namespace

std::unique_ptr<Suggester> makeDocumentLearner()
{
    return std::make_unique<DocumentLearner>();
}

} // namespace spanbench::learning
