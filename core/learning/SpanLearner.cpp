#include "core/learning/Allowed.h"
#include "core/learning/Reasons.h"
#include "core/learning/Sentences.h"
#include "core/learning/Tagger.h"

#include <algorithm>
#include <deque>
#include <random>

namespace spanbench::learning {
namespace {

/// The memory holds the latest of these many tokens, and the CRF goes over the latest of those.
constexpr int mostRememberedTokens = 400'000;
constexpr int mostPractisedTokens = 100'000;
/// How many earlier tokens it goes over again with each lesson, at least and at most.
constexpr int leastPractice = 1000;
constexpr int mostPractice = 8000;

class SpanLearner : public Suggester {
public:
    void learn(const Passage& passage, Range stretch, const SpanList& spans, Effort effort) override;
    void forget(DocumentIndex document, int from) override;
    bool rehearse() override;
    bool isFull() const override { return m_memory.tokenCount() >= mostPractisedTokens; }
    std::vector<Suggestion> suggest(const Passage& passage, Range within, const Ontology& ontology) const override;

private:
    using SentenceId = Memory::SentenceId;
    /// A document, and the end of a sentence in it.
    using Place = std::pair<DocumentIndex, int>;
    struct Learned {
        Place place;
        int start = 0;
        LongKey fingerprint = 0;
    };
    struct Practised {
        SentenceId id = 0;
        Example example;
    };

    void study(const Passage& passage, const std::vector<Range>& sentences, const SpanList& spans, Effort effort);
    void retract(const std::vector<SentenceId>& sentences);
    void drop(SentenceId id);
    void practise(int tokenCount);

    Memory m_memory;
    Tagger m_tagger;
    std::map<SentenceId, Learned> m_learned;
    std::map<Place, SentenceId> m_idAt;
    std::deque<Practised> m_practised; // by id
    int m_practisedTokens = 0;
    int m_practiceOwed = 0; // in tokens
    SentenceId m_nextId = 0;
    std::mt19937_64 m_random;
};

/// Of all that was said of a sentence.
LongKey fingerprintOf(const Passage& passage, Range sentence, const SpanList& spans)
{
    LongKey key = withSpans(0, spansStartingIn(spans, sentence));
    for (const Reading& reading : passage.readings)
        key = reading.spans ? withSpans(key, spansStartingIn(*reading.spans, sentence)) : extended(key, 1);
    return key;
}

void SpanLearner::learn(const Passage& passage, Range stretch, const SpanList& spans, Effort effort)
{
    std::vector<Range> fresh;
    std::vector<SentenceId> outdated;
    for (auto known = m_idAt.upper_bound({passage.document, stretch.start});
         known != m_idAt.end() && known->first <= Place(passage.document, stretch.end); ++known) {
        const Learned& learned = m_learned.at(known->second);
        const Range sentence{learned.start, learned.place.second};
        if (learned.fingerprint != fingerprintOf(passage, sentence, spans)) {
            outdated.push_back(known->second);
            fresh.push_back(sentence);
        }
    }
    for (const Range sentence :
         sentencesIn(passage.text, {std::max(stretch.start, stretch.end - longestLesson), stretch.end})) {
        if (sentence.end <= stretch.end && !m_idAt.contains({passage.document, sentence.end}))
            fresh.push_back(sentence);
    }
    retract(outdated);
    if (!fresh.empty())
        study(passage, fresh, spans, effort);
}

void SpanLearner::study(const Passage& passage, const std::vector<Range>& sentences, const SpanList& spans,
                        Effort effort)
{
    const size_t firstNew = m_practised.size();
    // All are read before any is remembered, as they were when their spans were suggested.
    std::vector<Sentence> read;
    for (const Range range : sentences)
        m_tagger.record(passage, read.emplace_back(readSentence(passage, range, m_memory)), m_memory, spans);
    int tokenCount = 0;
    for (auto& [range, tokens, example] : read) {
        const TokenSpans given = inTokens(spansNear(spans, range), tokens);
        const SentenceId id = m_nextId++;
        const Place place(passage.document, range.end);
        m_learned[id] = {place, range.start, fingerprintOf(passage, range, spans)};
        m_idAt[place] = id;
        m_memory.add(id, passage.document, tokens, given);
        example.tags = tagsOf(outermost(given), tokens.size());
        tokenCount += example.size();
        m_practised.push_back({id, std::move(example)});
    }
    m_practisedTokens += tokenCount;

    const std::vector<LabelId> labels = m_memory.labels();
    const auto trainOnNew = [&] {
        for (size_t i = firstNew; i < m_practised.size(); ++i)
            m_tagger.train(m_practised[i].example, labels);
    };
    trainOnNew();
    const int wanted = std::max(4 * tokenCount, leastPractice);
    const int practice = std::min(effort == Effort::Quick ? tokenCount : wanted, mostPractice);
    practise(practice);

    trainOnNew();
    if (effort == Effort::Quick)
        m_practiceOwed = std::min(m_practiceOwed + wanted - practice, 3 * m_practisedTokens);

    for (; m_practisedTokens > mostPractisedTokens; m_practised.pop_front())
        m_practisedTokens -= m_practised.front().example.size();
    while (m_memory.tokenCount() > mostRememberedTokens)
        drop(m_learned.begin()->first);
}

void SpanLearner::practise(int tokenCount)
{
    const std::vector<LabelId> labels = m_memory.labels();
    for (size_t draws = 3 * m_practised.size(); draws > 0 && tokenCount > 0; --draws) {
        const Example& example = m_practised[m_random() % m_practised.size()].example;
        m_tagger.train(example, labels);
        tokenCount -= example.size();
    }
}

bool SpanLearner::rehearse()
{
    const int practice = std::min(m_practiceOwed, leastPractice);
    m_practiceOwed -= practice;
    practise(practice);
    return practice > 0;
}

void SpanLearner::forget(DocumentIndex document, int from)
{
    std::vector<SentenceId> ids;
    for (auto known = m_idAt.upper_bound({document, from}); known != m_idAt.end() && known->first.first == document;
         ++known)
        ids.push_back(known->second);
    retract(ids);
    if (!ids.empty())
        practise(leastPractice);
}

void SpanLearner::retract(const std::vector<SentenceId>& sentences)
{
    std::vector<Example> retracted;
    for (const SentenceId id : sentences) {
        drop(id);
        const auto found = std::ranges::lower_bound(m_practised, id, {}, &Practised::id);
        if (found != m_practised.end() && found->id == id) {
            m_practisedTokens -= found->example.size();
            retracted.push_back(std::exchange(found->example, {}));
        }
    }
    if (retracted.empty())
        return;
    std::erase_if(m_practised, [](const Practised& each) { return each.example.size() == 0; });
    std::vector<const Example*> kept;
    kept.reserve(m_practised.size());
    for (const Practised& each : m_practised)
        kept.push_back(&each.example);
    m_tagger.unlearn(retracted, kept);
}

void SpanLearner::drop(SentenceId id)
{
    m_memory.remove(id);
    m_idAt.erase(m_learned.extract(id).mapped().place);
}

std::vector<Suggestion> SpanLearner::suggest(const Passage& passage, Range within, const Ontology& ontology) const
{
    SpanList spans;
    std::map<Span, QString> recollections;
    for (const Range range : sentencesIn(passage.text, within)) {
        const Sentence sentence = readSentence(passage, range, m_memory);
        for (const Span& span : m_tagger.tag(passage, sentence, m_memory)) {
            spans.push_back(span);
            if (m_memory.tokenCount() > 0 && fitsTokens(span, sentence.tokens))
                recollections[span] =
                    whatMemorySays(m_memory.tallyOf(sentence.tokens, inTokens({span}, sentence.tokens).front()),
                                   span.label, !anyLayerHas(passage, span), ontology);
        }
    }
    std::vector<Suggestion> suggestions;
    for (const Span& span : allowedSpans(spans, passage.text, ontology))
        suggestions.push_back({span, joinedSentences({whatLayersSay(passage, span, ontology), recollections[span]})});
    return suggestions;
}

} // namespace

std::unique_ptr<Suggester> makeSpanLearner()
{
    return std::make_unique<SpanLearner>();
}

} // namespace spanbench::learning
