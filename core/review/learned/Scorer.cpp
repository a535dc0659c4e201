#include "core/review/learned/Scorer.h"

#include "core/review/learned/Minimise.h"

#include <cmath>
#include <numeric>

namespace spanbench::learned {
namespace {

/// Calls `visit(key, value)` for each thing that has a correction. Every correction costs half its square, so one whose
/// value is scaled down moves less readily.
template <class Visit>
void forEachTerm(const Question& question, size_t index, const Visit& visit)
{
    const double ofWeights = 1 / std::sqrt(12.0);
    const double ofPeople = 1 / std::sqrt(8.0);
    const Candidate& candidate = question.dispute->candidates[index];
    const LabelId label = candidate.label;
    for (int feature = 0; feature < Evidence::featureCount; ++feature)
        visit(keyOf(0, feature), ofWeights * question.features[index].at(feature));
    for (qsizetype i = 0; i < candidate.responses.size(); ++i) {
        visit(keyOf(1, question.document->people[i], candidate.responses[i]), ofPeople);
        visit(keyOf(2, question.document->people[i], candidate.responses[i], label), ofPeople);
    }
    int kind = 3;
    for (const Key word :
         {candidate.string, candidate.first.key, candidate.last.key, candidate.before.key, candidate.after.key}) {
        visit(keyOf(kind++, word), 1);
        visit(keyOf(kind++, word, label), 1);
    }
    const Key neighbours = keyOf(candidate.before.shape, candidate.after.shape);
    const auto length = Key(std::bit_width(unsigned(candidate.wordCount)));
    const auto document = Key(question.index);
    for (const Key trait : {Key(0), candidate.ending, candidate.shape, length, document,
                            keyOf(document, candidate.string), keyOf(document, neighbours)})
        visit(keyOf(kind++, trait, label), 1);
    visit(keyOf(kind++, candidate.before.shape, candidate.first.shape), 1);
    visit(keyOf(kind, candidate.last.shape, candidate.after.shape), 1);
}

double usualScore(const Evidence::Features& features)
{
    return std::inner_product(features.begin(), features.end(), Evidence::usualWeights.begin(), 0.0);
}

/// A ruled candidate, with its terms by their places among the corrections.
struct RuledCandidate {
    double usualScore = 0;
    bool truth = false;
    std::vector<std::pair<int, float>> terms;
};

/// The negative logarithm of the rulings' likelihood, plus the cost of the corrections.
double lossOf(const std::vector<Question>& ruled, const std::vector<RuledCandidate>& candidates,
              const Point& corrections, Point& gradient)
{
    gradient = corrections;
    double loss = std::inner_product(corrections.begin(), corrections.end(), corrections.begin(), 0.0) / 2;
    std::vector<double> scores;
    std::vector<double> probabilities;
    const RuledCandidate* own = candidates.data();
    for (const Question& question : ruled) {
        scores.resize(question.features.size());
        probabilities.resize(scores.size());
        for (size_t i = 0; i < scores.size(); ++i) {
            scores[i] = own[i].usualScore;
            for (const auto& [place, value] : own[i].terms)
                scores[i] += corrections[place] * value;
            loss -= own[i].truth ? scores[i] : 0;
        }
        loss += question.odds.solve(scores, probabilities);
        for (size_t i = 0; i < scores.size(); ++i) {
            for (const auto& [place, value] : own[i].terms)
                gradient[place] += (probabilities[i] - double(own[i].truth)) * value;
        }
        own += scores.size();
    }
    return loss;
}

} // namespace

Scorer::Scorer(const std::vector<Question>& ruled, Progress& progress)
{
    QHash<Key, int> places;
    std::vector<RuledCandidate> candidates;
    for (const Question& question : ruled) {
        for (size_t i = 0; i < question.features.size(); ++i) {
            RuledCandidate candidate{usualScore(question.features[i]), *question.dispute->candidates[i].truth};
            forEachTerm(question, i, [&](Key key, double value) {
                if (!places.contains(key))
                    places.insert(key, int(places.size()));
                candidate.terms.emplace_back(places.value(key), value);
            });
            candidates.push_back(std::move(candidate));
        }
    }
    const auto objective = [&](const Point& corrections, Point& gradient) {
        progress.throwIfCancelled();
        return lossOf(ruled, candidates, corrections, gradient);
    };
    constexpr int mostSteps = 30;
    const Point corrections = minimise(objective, places.size(), mostSteps);
    for (const auto& [key, place] : places.asKeyValueRange())
        m_corrections.insert(key, corrections[place]);
}

std::vector<double> Scorer::scores(const Question& question) const
{
    std::vector<double> scores(question.features.size());
    for (size_t i = 0; i < scores.size(); ++i) {
        scores[i] = usualScore(question.features[i]);
        if (!m_corrections.isEmpty())
            forEachTerm(question, i, [&](Key key, double value) { scores[i] += m_corrections.value(key) * value; });
    }
    return scores;
}

} // namespace spanbench::learned
