#include "core/review/learned/RulingLearner.h"

#include "core/review/learned/Minimise.h"
#include "core/review/learned/Scorer.h"

#include <cmath>
#include <numeric>

namespace spanbench {
namespace learned {
namespace {

struct Answer {
    const Question* question = nullptr;
    std::vector<double> scores;
    std::vector<double> probabilities;
    double logSum = 0;
    std::vector<bool> taken;
};

/// Where spans nest, one that the judge gave says nothing of those under it.
Answer answerTo(const Question& question, const Scorer& scorer, bool spansNest)
{
    constexpr double impossible = -20;
    Answer answer{&question, scorer.scores(question), std::vector<double>(question.features.size())};
    for (size_t i = 0; i < answer.scores.size(); ++i) {
        if (question.dispute->candidates[i].overruled && !spansNest)
            answer.scores[i] = impossible;
    }
    answer.logSum = question.odds.solve(answer.scores, answer.probabilities);
    return answer;
}

/// What the gold would be worth with the suggestions.
struct Outlook {
    /// A span raises F1 if it is likelier than half of that F1.
    double threshold = 0.4;
    /// The spans taken and those expected to be true, which is F1's denominator.
    double spans = 1;
};

/// Where everyone marked something and no candidate is likely enough, the likeliest are still better than an answer
/// that nobody gave.
std::vector<bool> worthTaking(const Answer& answer, double threshold)
{
    std::vector<double> worths = answer.probabilities;
    for (double& worth : worths)
        worth -= threshold;
    std::vector<bool> taken = answer.question->odds.best(worths);
    const auto allMarked = [](const Candidate& candidate) { return candidate.share(Nothing) == 0; };
    if (std::ranges::count(taken, true) == 0 && std::ranges::any_of(answer.question->dispute->candidates, allMarked))
        taken = answer.question->odds.best(answer.scores);
    return taken;
}

/// `known` spans stand already.
Outlook takeLikeliest(std::vector<Answer>& answers, double known)
{
    // Some true spans are nobody's candidates.
    constexpr double trueForEachExpected = 1.2;
    Outlook outlook;
    for (int pass = 0; pass < 4; ++pass) {
        double right = known;
        double spans = known + trueForEachExpected * known;
        for (Answer& answer : answers) {
            answer.taken = worthTaking(answer, outlook.threshold);
            for (size_t i = 0; i < answer.taken.size(); ++i) {
                right += answer.taken[i] ? answer.probabilities[i] : 0;
                spans += double(answer.taken[i]) + trueForEachExpected * answer.probabilities[i];
            }
        }
        // The usual threshold counts as a few spans, for rounds that have hardly any.
        outlook = {(right + 10 * Outlook().threshold) / (spans + 10), std::max(1.0, spans)};
    }
    return outlook;
}

/// How many true spans to expect in a dispute that nobody proposed: a ridge regression on the rulings.
class Unproposed {
public:
    explicit Unproposed(const std::vector<Answer>& ruled)
    {
        std::vector<std::pair<Point, double>> rows;
        rows.reserve(ruled.size());
        for (const Answer& answer : ruled)
            rows.emplace_back(traitsOf(answer), answer.question->dispute->unproposed - estimate(traitsOf(answer)));
        const auto objective = [&](const Point& corrections, Point& gradient) {
            constexpr double cost = 5;
            double loss = 0;
            for (size_t i = 0; i < gradient.size(); ++i) {
                gradient[i] = cost * corrections[i];
                loss += gradient[i] * corrections[i] / 2;
            }
            for (const auto& [traits, rest] : rows) {
                const double error = std::inner_product(traits.begin(), traits.end(), corrections.begin(), -rest);
                loss += error * error / 2;
                for (size_t i = 0; i < gradient.size(); ++i)
                    gradient[i] += error * traits[i];
            }
            return loss;
        };
        std::ranges::transform(m_weights, minimise(objective, m_weights.size(), 30), m_weights.begin(), std::plus());
    }

    double in(const Answer& answer) const { return std::max(0.0, estimate(traitsOf(answer))); }

private:
    static Point traitsOf(const Answer& answer)
    {
        const Case& dispute = *answer.question->dispute;
        const double expected = std::accumulate(answer.probabilities.begin(), answer.probabilities.end(), 0.0);
        const auto count = double(dispute.candidates.size());
        double cover = 0;
        for (const Candidate& candidate : dispute.candidates)
            cover += candidate.cover / count;
        return {1,
                std::min(expected, 1.0),
                std::max(expected - 1, 0.0),
                std::log(count),
                cover,
                std::log(std::max(1, dispute.wordCount))};
    }

    double estimate(const Point& traits) const
    {
        return std::inner_product(traits.begin(), traits.end(), m_weights.begin(), 0.0);
    }

    Point m_weights{0.3, -0.4, 0, 0.15, 0.1, 0};
};

/// It speaks of the likeliest candidate that was taken, or else of the likeliest.
SuggestedRuling::Reason reasonFor(const Answer& answer, const Evidence& evidence)
{
    using enum SuggestedRuling::Reason::Kind;
    size_t chosen = 0;
    for (size_t i = 1; i < answer.taken.size(); ++i) {
        if (std::pair(answer.taken[i], answer.probabilities[i]) >
            std::pair(answer.taken[chosen], answer.probabilities[chosen]))
            chosen = i;
    }
    const Candidate& candidate = answer.question->dispute->candidates[chosen];
    const StringRecord record = evidence.recordOf(candidate);
    const int people = int(candidate.responses.size());
    const bool recurs = record.occurrences >= 2;
    if (!answer.taken[chosen]) {
        if (record.ruledAgainst > record.ruledFor)
            return {RuledAgainst, record.ruledAgainst};
        if (recurs && record.marked < 0.3 * record.occurrences)
            return {LeftElsewhere};
        return {2 * candidate.votes <= people && candidate.cover <= 0.5F ? FewMarked : Unlikely, candidate.votes,
                people};
    }
    if (record.ruledFor > record.ruledAgainst)
        return {RuledSo, record.ruledFor};
    if (2 * candidate.votes > people)
        return {MostMarked, candidate.votes, people};
    if (recurs && record.marked > 0.5 * record.occurrences)
        return {MarkedElsewhere};
    if (candidate.share(Nothing) < 0.5)
        return {LikeliestEdges};
    return {evidence.reliability(*answer.question->document, candidate) > 0 ? Reliable : Usual};
}

SuggestedRuling suggestionOf(const Answer& answer, const Outlook& outlook, double unproposed)
{
    const Case& dispute = *answer.question->dispute;
    SuggestedRuling suggestion{{answer.question->index, dispute.extent}, dispute.basis};
    double score = 0;
    double gain = (1 - outlook.threshold) * unproposed;
    for (size_t i = 0; i < answer.taken.size(); ++i) {
        const Candidate& candidate = dispute.candidates[i];
        const double probability = answer.probabilities[i];
        gain += answer.taken[i] ? outlook.threshold * (1 - probability) : (1 - outlook.threshold) * probability;
        if (answer.taken[i]) {
            suggestion.spans.push_back({candidate.range.start, candidate.range.end, candidate.label});
            score += answer.scores[i];
        }
    }
    suggestion.probability = std::exp(score - answer.logSum);
    suggestion.gain = 2 * gain / outlook.spans;
    return suggestion;
}

/// A ruling teaches much about the same text elsewhere, so each repeat counts half as much as the one before.
std::vector<SuggestedRuling> inOrderOfGain(std::vector<SuggestedRuling> suggestions,
                                           const std::vector<Question>& questions)
{
    std::vector<size_t> order(suggestions.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](size_t i) { return suggestions[i].gain; });
    QHash<Key, int> repeats;
    std::vector<double> worths(order.size());
    for (const size_t i : order)
        worths[i] = std::ldexp(suggestions[i].gain, -repeats[questions[i].dispute->text]++);
    std::ranges::stable_sort(order, std::greater(), [&](size_t i) { return worths[i]; });
    std::vector<SuggestedRuling> queue;
    queue.reserve(order.size());
    for (const size_t i : order)
        queue.push_back(std::move(suggestions[i]));
    return queue;
}

/// All that its suggestions depend on besides the rulings.
std::vector<quint64> markingsOf(const DocumentCases& document)
{
    std::vector<quint64> markings{document.words.size()};
    for (const Case& each : document.cases) {
        for (const Candidate& candidate : each.candidates)
            markings.push_back(candidate.string);
    }
    return markings;
}

} // namespace
} // namespace learned

void RulingLearner::take(const Round& round, const DocumentReview& review)
{
    learned::DocumentCases cases = learned::casesOf(review, round, m_structure);
    learned::DocumentCases& known = m_documents[{round.id, review.document.index}];
    if (m_occurrences && learned::markingsOf(cases) != learned::markingsOf(known))
        m_occurrences.reset();
    known = std::move(cases);
}

RulingSuggestions RulingLearner::suggest(Progress& progress)
{
    using namespace learned;
    std::vector<const DocumentCases*> documents;
    documents.reserve(m_documents.size());
    for (const auto& entry : m_documents)
        documents.push_back(&entry.second);
    if (!m_occurrences)
        m_occurrences = Evidence::countOccurrences(documents);
    const Evidence evidence(documents, *m_occurrences);

    std::vector<Question> open;
    std::vector<Question> ruled;
    double known = 0;
    bool spansNest = false;
    for (const auto& [place, document] : m_documents) {
        progress.throwIfCancelled();
        const bool isOwn = place.first == m_round;
        for (const Case& each : document.cases) {
            if (each.kind == Case::Ruled || (isOwn && each.kind == Case::Open))
                (each.kind == Case::Ruled ? ruled : open)
                    .push_back({&document, place.second, &each, evidence.featuresOf(document, each),
                                CaseOdds(each.candidates)});
            for (const Candidate& candidate : each.candidates) {
                known += isOwn && each.kind != Case::Open ? candidate.softTruth() : 0;
                spansNest = spansNest || candidate.tier > 0;
            }
        }
    }
    if (open.empty())
        return {};
    const Scorer scorer(ruled, progress);
    const auto answersTo = [&](const std::vector<Question>& questions) {
        std::vector<Answer> answers;
        answers.reserve(questions.size());
        for (const Question& question : questions)
            answers.push_back(answerTo(question, scorer, spansNest));
        return answers;
    };
    const Unproposed unproposed(answersTo(ruled));
    std::vector<Answer> answers = answersTo(open);
    const Outlook outlook = takeLikeliest(answers, known);
    std::vector<SuggestedRuling> suggestions;
    suggestions.reserve(answers.size());
    for (const Answer& answer : answers)
        suggestions.emplace_back(suggestionOf(answer, outlook, unproposed.in(answer))).reason =
            reasonFor(answer, evidence);
    return RulingSuggestions(inOrderOfGain(std::move(suggestions), open));
}

} // namespace spanbench
