#include "core/review/learned/Evidence.h"

#include <QSet>

#include <cmath>
#include <numeric>

namespace spanbench::learned {
namespace {

constexpr int longestCountedString = 12; // in words

double logitOf(double rate)
{
    const double clipped = std::clamp(rate, 0.01, 0.99);
    return std::log(clipped / (1 - clipped));
}

std::array<Key, 4> habitsOf(const Candidate& candidate)
{
    return {keyOf(0, candidate.before.key, candidate.label), keyOf(1, candidate.after.key, candidate.label),
            keyOf(2, candidate.before.shape, candidate.first.shape),
            keyOf(3, candidate.last.shape, candidate.after.shape)};
}

} // namespace

Evidence::Occurrences Evidence::countOccurrences(const std::vector<const DocumentCases*>& documents)
{
    Occurrences counts;
    QHash<Key, int> longestFrom;
    for (const DocumentCases* document : documents) {
        for (const Case& each : document->cases) {
            for (const Candidate& candidate : each.candidates) {
                if (candidate.wordCount > longestCountedString)
                    continue;
                counts[candidate.string] = 0;
                int& longest = longestFrom[candidate.first.key];
                longest = std::max(longest, candidate.wordCount);
            }
        }
    }
    for (const DocumentCases* document : documents) {
        const std::vector<Key>& words = document->words;
        for (size_t first = 0; first < words.size(); ++first) {
            const size_t end = std::min(words.size(), first + longestFrom.value(words[first]));
            Key string = 0;
            for (size_t last = first; last < end; ++last) {
                string = keyOf(string, words[last]);
                if (const auto found = counts.find(string); found != counts.end())
                    ++*found;
            }
        }
    }
    return counts;
}

Evidence::Evidence(const std::vector<const DocumentCases*>& documents, Occurrences occurrences)
    : m_occurrences(std::move(occurrences))
{
    Sum all{0.5, 1};
    const auto add = [&](const DocumentCases& document, const Candidate& candidate) {
        const double truth = candidate.softTruth();
        for (size_t i = 0; i < document.people.size(); ++i) {
            const Key person = document.people[i];
            const auto count = [&](Responses& counts) {
                counts[0][candidate.responses[qsizetype(i)]] += truth;
                counts[1][candidate.responses[qsizetype(i)]] += 1 - truth;
            };
            count(m_everyone);
            count(m_people[person]);
            count(m_peopleWithLabels[keyOf(person, candidate.label)]);
        }
        StringRecord& record = m_strings[keyOf(candidate.string, candidate.label)];
        record.marked += truth;
        record.occurrences += 1;
        record.ruledFor += candidate.truth == true;
        record.ruledAgainst += candidate.truth == false;
        for (const Key habit : habitsOf(candidate)) {
            Sum& sum = m_habits[habit];
            sum = {sum.truth + truth, sum.count + 1};
        }
        all = {all.truth + truth, all.count + 1};
    };
    for (const DocumentCases* document : documents) {
        for (const Case& each : document->cases) {
            for (const Candidate& candidate : each.candidates)
                add(*document, candidate);
        }
    }
    m_meanTruth = all.truth / all.count;
}

double Evidence::reliability(const DocumentCases& document, const Candidate& candidate) const
{
    // A few counts say little, so each table is drawn towards the broader one.
    constexpr double shrinkage = 10;
    double sum = 0;
    for (size_t i = 0; i < document.people.size(); ++i) {
        const Key person = document.people[i];
        const Response response = candidate.responses[qsizetype(i)];
        std::array<double, 2> likelihoods{1.0 / double(ResponseCount), 1.0 / double(ResponseCount)};
        for (const Responses* table : {&m_everyone, &*m_people.constFind(person),
                                       &*m_peopleWithLabels.constFind(keyOf(person, candidate.label))}) {
            for (const int side : {0, 1}) {
                const auto& counts = table->at(side);
                likelihoods.at(side) = (counts[response] + shrinkage * likelihoods.at(side)) /
                                       std::accumulate(counts.begin(), counts.end(), shrinkage);
            }
        }
        sum += std::log(likelihoods[0] / likelihoods[1]);
    }
    return sum / std::sqrt(double(document.people.size()));
}

StringRecord Evidence::recordOf(const Candidate& candidate) const
{
    StringRecord record = m_strings.value(keyOf(candidate.string, candidate.label));
    record.marked -= candidate.softTruth();
    record.occurrences = std::max(record.occurrences, double(m_occurrences.value(candidate.string))) - 1;
    return record;
}

std::vector<Evidence::Features> Evidence::featuresOf(const DocumentCases& document, const Case& each) const
{
    // A dispute may not vouch for itself.
    std::map<Key, Sum> own;
    for (const Candidate& candidate : each.candidates) {
        for (const Key habit : habitsOf(candidate)) {
            own[habit].truth += candidate.softTruth();
            ++own[habit].count;
        }
    }
    const auto habitOf = [&](Key habit) {
        const Sum all = m_habits.value(habit);
        return logitOf((all.truth - own[habit].truth + m_meanTruth) / (all.count - own[habit].count + 1)) -
               logitOf(m_meanTruth);
    };
    std::vector<Features> features;
    features.reserve(each.candidates.size());
    for (const Candidate& candidate : each.candidates) {
        constexpr double usualRate = 0.3;
        const StringRecord record = recordOf(candidate);
        const auto habits = habitsOf(candidate);
        features.push_back({1, reliability(document, candidate), candidate.share(Exact), candidate.share(Shorter),
                            std::log(candidate.votes), candidate.cover, candidate.startsThere, candidate.endsThere,
                            std::log(double(each.candidates.size())),
                            logitOf((record.marked + usualRate) / (record.occurrences + 1)) - logitOf(usualRate),
                            habitOf(habits[0]), habitOf(habits[1]), habitOf(habits[2]), habitOf(habits[3])});
    }
    return features;
}

} // namespace spanbench::learned
