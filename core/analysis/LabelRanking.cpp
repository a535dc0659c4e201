#include "core/analysis/LabelRanking.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

namespace spanbench {
namespace {

using WordWeights = QHash<QString, double>;

/// Enough for "shares" to meet "Share", and "amortized" to meet "Amortization".
QString roughStem(const QString& word)
{
    const QString folded = word.toCaseFolded();
    return (folded.size() > 3 && folded.endsWith(u's') ? folded.chopped(1) : folded).left(6);
}

void weighWord(WordWeights& weights, const QString& word, double weight)
{
    // "of" and "a" say nothing, but a Chinese character does.
    if (word.size() < 3 && word.front().unicode() < 0x80)
        return;
    double& known = weights[roughStem(word)];
    known = std::max(known, weight);
}

WordWeights wordsOfLabel(const Label& label)
{
    WordWeights weights;
    for (const QString& word : wordsOfName(label.name + u' ' + label.title))
        weighWord(weights, word, 1);
    for (const QString& word : wordsOfName(label.definition))
        weighWord(weights, word, 0.5);
    return weights;
}

/// The nearer a word is, the more it weighs.
WordWeights wordsAround(const Text& text, Range range)
{
    constexpr int reach = 200;
    constexpr int mostInside = 2000;
    constexpr double wordsToHalfWeight = 6;
    WordWeights weights;
    for (const QString& word : wordsOfName(text.slice({range.start, std::min(range.end, range.start + mostInside)})))
        weighWord(weights, word, 1);
    QStringList before = wordsOfName(text.slice({std::max(0, range.start - reach), range.start}));
    std::reverse(before.begin(), before.end());
    const QStringList after = wordsOfName(text.slice({range.end, std::min(text.length(), range.end + reach)}));
    for (const QStringList& side : {before, after}) {
        for (int distance = 0; distance < side.size(); ++distance)
            weighWord(weights, side[distance], 1 / (1 + distance / wordsToHalfWeight));
    }
    return weights;
}

/// For each label in order, from 0 to 1: the cosine of its words and `around`, where a word that few labels have
/// counts for more.
std::vector<double> likenessToWords(const Ontology& ontology, const WordWeights& around)
{
    std::vector<WordWeights> labels;
    QHash<QString, int> labelsWithWord;
    for (const Label& label : ontology.labels()) {
        const WordWeights& words = labels.emplace_back(wordsOfLabel(label));
        for (auto word = words.keyBegin(); word != words.keyEnd(); ++word)
            ++labelsWithWord[*word];
    }
    const auto rarity = [&](const QString& word) {
        return std::log(double(labels.size()) / labelsWithWord.value(word, int(labels.size())));
    };
    const auto length = [&](const WordWeights& words) {
        double sum = 0;
        for (const auto& [word, weight] : words.asKeyValueRange())
            sum += std::pow(weight * rarity(word), 2);
        return std::sqrt(sum);
    };
    const double lengthAround = labels.empty() ? 0 : length(around);
    std::vector<double> likeness;
    for (const WordWeights& words : labels) {
        double shared = 0;
        for (const auto& [word, weight] : words.asKeyValueRange())
            shared += weight * around.value(word) * std::pow(rarity(word), 2);
        likeness.push_back(shared > 0 ? shared / length(words) / lengthAround : 0);
    }
    return likeness;
}

int highestCount(const QHash<LabelId, int>& counts)
{
    return counts.isEmpty() ? 1 : std::max(1, *std::max_element(counts.begin(), counts.end()));
}

/// Lower is better; nothing if the label does not match.
std::optional<int> closenessOfMatch(const Label& label, const QString& query)
{
    const QStringList words = wordsOfName(label.name);
    const QStringList asked = query.split(u' ', Qt::SkipEmptyParts);
    QString initials;
    for (const QString& word : words)
        initials += word.front();
    const auto beginsAWord = [&](const QString& part) {
        return std::ranges::any_of(words,
                                   [&](const QString& word) { return word.startsWith(part, Qt::CaseInsensitive); });
    };
    const auto occursIn = [&](const QStringList& texts) {
        const QString all = texts.join(u' ');
        return std::ranges::all_of(asked, [&](const QString& part) { return all.contains(part, Qt::CaseInsensitive); });
    };
    const std::array tests = {
        label.name == query,
        label.name.compare(query, Qt::CaseInsensitive) == 0,
        label.name.startsWith(query, Qt::CaseInsensitive),
        std::ranges::all_of(asked, beginsAWord),
        initials.startsWith(query, Qt::CaseInsensitive),
        initials.contains(query, Qt::CaseInsensitive),
        occursIn({label.name, label.title, label.group}),
        occursIn(QStringList{label.name, label.title, label.group, label.definition} + label.examples)};
    const auto first = std::ranges::find(tests, true);
    return first == tests.end() ? std::nullopt : std::optional(int(first - tests.begin()));
}

template <class Key>
QList<LabelId> inOrderOfKeys(const std::multimap<Key, LabelId>& ranked)
{
    QList<LabelId> labels;
    for (const auto& entry : ranked)
        labels << entry.second;
    return labels;
}

} // namespace

QStringList wordsOfName(const QString& name)
{
    static const QRegularExpression word(
        QStringLiteral(R"((?=\p{L})\p{Han}|\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+|[\p{L}\p{M}]+|\p{N}+)"));
    QStringList words;
    for (const QRegularExpressionMatch& match : word.globalMatch(name))
        words << match.captured();
    return words;
}

QList<LabelId> likelyLabels(const Ontology& ontology, const Text& text, Range range, const LabelUsage& usage)
{
    const QString selected = text.slice(range);
    // A name keeps its label from place to place, while the same figure means something else each time.
    const double weightOfText = std::ranges::any_of(selected, [](QChar c) { return c.isLetter(); }) ? 2 : 0.1;
    constexpr double weightOfUse = 0.15;
    constexpr double weightOfLatest = 0.05;
    const double mostForText = highestCount(usage.countsForText);
    const double mostUsed = highestCount(usage.counts);
    const std::vector<double> likeness = likenessToWords(ontology, wordsAround(text, range));

    std::multimap<double, LabelId> ranked;
    for (int row = 0; row < ontology.labels().size(); ++row) {
        const Label& label = ontology.labels()[row];
        const bool isExample = label.examples.contains(selected, Qt::CaseInsensitive);
        const auto age = double(usage.recent.indexOf(label.id));
        const double score = likeness[row] + weightOfText * (usage.countsForText.value(label.id) / mostForText) +
                             (isExample ? weightOfText / 2 : 0) +
                             weightOfUse * std::log1p(usage.counts.value(label.id)) / std::log1p(mostUsed) +
                             (age < 0 ? 0 : weightOfLatest / (1 + age));
        if (score > 0)
            ranked.emplace(-score, label.id);
    }
    return inOrderOfKeys(ranked);
}

QList<LabelId> searchLabels(const Ontology& ontology, const QString& query, const QList<LabelId>& likely)
{
    QHash<LabelId, qsizetype> places;
    for (qsizetype place = 0; place < likely.size(); ++place)
        places.insert(likely[place], place);
    std::multimap<std::pair<int, qsizetype>, LabelId> ranked;
    for (const Label& label : ontology.labels()) {
        if (const auto closeness = closenessOfMatch(label, query))
            ranked.emplace(std::pair(*closeness, places.value(label.id, likely.size())), label.id);
    }
    return inOrderOfKeys(ranked);
}

} // namespace spanbench
