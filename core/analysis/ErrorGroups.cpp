#include "core/analysis/ErrorGroups.h"

#include "core/text/Words.h"

#include <set>

namespace spanbench {

namespace {

/// Of a long span, only the start is read.
QStringList wordsOfRange(const Text& text, Range range)
{
    constexpr int longest = 200;
    return plainWords(text.slice({range.start, std::min(range.end, range.start + longest)}));
}

QStringList wordsBetweenEdges(const Text& text, Range a, Range b)
{
    QStringList words;
    for (const Range part : {Range{std::min(a.start, b.start), std::max(a.start, b.start)},
                             Range{std::min(a.end, b.end), std::max(a.end, b.end)}}) {
        const QStringList own = wordsOfRange(text, part);
        // A mark of punctuation is as good a clue as a word.
        words << (own.isEmpty() ? QStringList{excerpt(text.slice(part), 8)} : own);
    }
    words.removeAll(QString());
    return words;
}

QStringList wordsWithin(const Text& text, Range range)
{
    QStringList words = wordsOfRange(text, range);
    // Words such as "of" and "the" are in spans of every sort.
    if (words.size() > 1)
        words.removeIf(
            [](const QString& word) { return word.size() <= 3 && word.front().script() == QChar::Script_Latin; });
    return words;
}

} // namespace

void ErrorGrouper::add(const ScoredDocument& scored)
{
    const Comparison& comparison = scored.comparison;
    const size_t count = comparison.differences.size();
    m_total.add({int(scored.reference.size()), int(scored.predicted.size()),
                 int(std::ranges::count(comparison.ofReference, agreed))});
    const std::vector<SpanList> references = spansByDifference(scored.reference, comparison.ofReference, count);
    const std::vector<SpanList> predictions = spansByDifference(scored.predicted, comparison.ofPrediction, count);
    const Text& text = scored.document.text;
    for (size_t i = 0; i < count; ++i) {
        const auto& [kind, extent] = comparison.differences[i];
        const ErrorCase error{
            {scored.document.index, extent}, kind, bare(references[i]), bare(predictions[i]), scored.errorPlaces[i]};
        const QString title = describeError(kind, error.reference, error.predicted, m_ontology);
        if (scored.stored.state == State::Failed) {
            m_unanswered.errors.push_back(error);
        } else if (kind == ErrorKind::Boundary) {
            const Range right = error.reference.front().range();
            const Range given = error.predicted.front().range();
            const std::array headings{tr("Too long by"), tr("Too short by"), tr("Shifted by")};
            m_entries[headings.at(size_t(boundaryDrift(right, given)))].push_back(
                {error, title, wordsBetweenEdges(text, right, given)});
        } else {
            m_entries[title + u':'].push_back({error, title, wordsWithin(text, extent)});
        }
    }
}

std::vector<ErrorGroup> ErrorGrouper::takeSharingWords(const QString& heading, std::vector<const Entry*>& entries)
{
    constexpr int mostGroups = 8;
    constexpr qsizetype mostForms = 3;
    // A word that few of them share would only break the group up.
    const size_t fewest = std::max<size_t>(entries.size() == 2 ? 2 : 3, entries.size() / 10);
    std::vector<ErrorGroup> groups;
    while (std::ssize(groups) < mostGroups) {
        std::map<QString, std::set<const Entry*>> byStem;
        for (const Entry* entry : entries) {
            for (const QString& word : entry->words)
                byStem[stemOf(word)].insert(entry);
        }
        const auto best = std::ranges::max_element(byStem, {}, [](const auto& each) { return each.second.size(); });
        if (best == byStem.end() || best->second.size() < fewest)
            break;
        ErrorGroup& group = groups.emplace_back();
        QStringList forms;
        for (const Entry* entry : entries) {
            if (!best->second.contains(entry))
                continue;
            group.errors.push_back(entry->error);
            const QString& form = *std::ranges::find(entry->words, best->first, stemOf);
            if (forms.size() < mostForms && !forms.contains(form))
                forms << form;
        }
        group.title = u"%1 “%2”"_s.arg(heading, forms.join(u"”, “"_s));
        std::erase_if(entries, [&](const Entry* entry) { return best->second.contains(entry); });
    }
    return groups;
}

double ErrorGrouper::gainOf(const ErrorGroup& group) const
{
    Tally mended = m_total;
    for (const ErrorCase& error : group.errors) {
        mended.exactMatches += int(error.reference.size());
        mended.predicted += int(error.reference.size()) - int(error.predicted.size());
    }
    return mended.exact().f1().value_or(1) - m_total.exact().f1().value_or(0);
}

std::vector<ErrorGroup> ErrorGrouper::ranked() const
{
    std::vector<ErrorGroup> groups;
    for (const auto& [heading, own] : m_entries) {
        std::vector<const Entry*> left;
        for (const Entry& entry : own)
            left.push_back(&entry);
        std::ranges::move(takeSharingWords(heading, left), std::back_inserter(groups));
        std::map<QString, std::vector<ErrorCase>> byTitle;
        for (const Entry* entry : left)
            byTitle[entry->title].push_back(entry->error);
        for (auto& [title, errors] : byTitle)
            groups.push_back({.title = left.size() < own.size() ? tr("%1: other words").arg(title) : title,
                              .errors = std::move(errors)});
    }
    if (!m_unanswered.errors.empty())
        groups.emplace_back(m_unanswered).title = tr("Missed for want of a usable reply");
    for (ErrorGroup& group : groups)
        group.gain = gainOf(group);
    std::ranges::stable_sort(groups, std::greater(), &ErrorGroup::gain);
    return groups;
}

} // namespace spanbench
