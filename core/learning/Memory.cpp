#include "core/learning/Memory.h"

#include <algorithm>
#include <numeric>

namespace spanbench::learning {
namespace {

std::vector<Key> namesOf(const Tokens& tokens, int first, int end)
{
    std::vector<Key> names;
    for (int i = first; i < end; ++i)
        names.push_back(tokens[i].name);
    return names;
}

LongKey keyOfString(const std::vector<Key>& names)
{
    return std::accumulate(names.begin(), names.end(), LongKey(), extended);
}

/// Returns its label there, noLabel if it was left, and nothing if it is only part of a longer span.
std::optional<LabelId> countOccurrence(StringTally& tally, const TokenSpan& place, const TokenSpans& spans, int sign)
{
    LabelId given = noLabel;
    bool inside = false;
    for (const TokenSpan& span : spans) {
        if (!span.covers(place))
            continue;
        if (span.length() > place.length())
            inside = true;
        else
            tally.add(given = span.label, sign);
    }
    if (inside)
        (given == noLabel ? tally.leftInside : tally.labelledInside) += sign;
    else if (given == noLabel)
        tally.left += sign;
    return inside && given == noLabel ? std::nullopt : std::optional(given);
}

} // namespace

void Tally::add(LabelId label, int count)
{
    auto found = std::ranges::find(labels, label, &std::pair<LabelId, int>::first);
    if (found == labels.end())
        labels.emplace_back(label, count);
    else if (found->second + count == 0)
        labels.erase(found);
    else
        found->second += count;
}

int Tally::countOf(LabelId label) const
{
    const auto found = std::ranges::find(labels, label, &std::pair<LabelId, int>::first);
    return found == labels.end() ? 0 : found->second;
}

int Tally::labelled() const
{
    int sum = 0;
    for (const auto& entry : labels)
        sum += entry.second;
    return sum;
}

LabelId Tally::usual() const
{
    return labels.empty() ? noLabel : std::ranges::max(labels, {}, &std::pair<LabelId, int>::second).first;
}

void Memory::add(SentenceId id, DocumentIndex document, const Tokens& tokens, const TokenSpans& spans)
{
    Sentence sentence{.document = document, .names = namesOf(tokens, 0, int(tokens.size())), .spans = spans};
    for (const Token& token : tokens) {
        sentence.words.push_back(token.word);
        sentence.lowerCase.push_back(token.kind == U'x');
    }
    for (const TokenSpan& span : spans) {
        const Names string = namesOf(tokens, span.first, span.end);
        if (span.length() <= longestString && !m_strings.contains(keyOfString(string))) {
            m_strings.insert(keyOfString(string), search(string));
            countPrefixes(string, 1);
        }
    }
    count(sentence, 1);
    for (const Key name : sentence.names) {
        if (auto& places = m_places[name]; places.empty() || places.back() != id)
            places.push_back(id);
    }
    m_sentences.emplace(id, std::move(sentence));
}

void Memory::remove(SentenceId id)
{
    const Sentence sentence = std::move(m_sentences.extract(id).mapped());
    count(sentence, -1);
    for (const TokenSpan& span : sentence.spans) {
        const Names string(sentence.names.begin() + span.first, sentence.names.begin() + span.end);
        if (const auto found = m_strings.find(keyOfString(string)); found != m_strings.end() && found->labels.empty()) {
            m_strings.erase(found);
            countPrefixes(string, -1);
        }
    }
    for (const Key name : sentence.names) {
        auto& places = m_places[name];
        if (const auto place = std::ranges::lower_bound(places, id); place != places.end() && *place == id)
            places.erase(place);
        if (places.empty())
            m_places.remove(name);
    }
}

void Memory::count(const Sentence& sentence, int sign)
{
    m_tokenCount += sign * int(sentence.names.size());
    for (const Match& match : matches(sentence.names)) {
        const Names string(sentence.names.begin() + match.span.first, sentence.names.begin() + match.span.end);
        StringTally& tally = m_strings[keyOfString(string)];
        if (const auto given = countOccurrence(tally, match.span, sentence.spans, sign)) {
            tally.latest = *given;
            tally.latestDocument = sign > 0 ? sentence.document : -1;
        }
    }
    std::vector<LabelId> covering(sentence.words.size(), noLabel);
    for (const TokenSpan& span : outermost(sentence.spans))
        std::fill(covering.begin() + span.first, covering.begin() + span.end, span.label);
    for (const TokenSpan& span : sentence.spans)
        m_labels.add(span.label, sign);
    for (size_t i = 0; i < covering.size(); ++i) {
        WordTally& tally = m_words[sentence.words[i]];
        if (covering[i] == noLabel)
            tally.left += sign;
        else
            tally.add(covering[i], sign);
        tally.inLowerCase += sentence.lowerCase[i] ? sign : 0;
        if (tally.left == 0 && tally.labels.empty())
            m_words.remove(sentence.words[i]);
    }
}

void Memory::countPrefixes(const Names& string, int sign)
{
    LongKey prefix = 0;
    for (const Key name : string) {
        prefix = extended(prefix, name);
        int& count = m_prefixes[prefix];
        count += sign;
        if (count == 0)
            m_prefixes.remove(prefix);
    }
}

StringTally Memory::search(const Names& string) const
{
    StringTally tally;
    const std::vector<SentenceId>* fewest = nullptr;
    for (const Key name : string) {
        const auto places = m_places.find(name);
        if (places == m_places.end())
            return tally;
        if (!fewest || places->size() < fewest->size())
            fewest = &*places;
    }
    for (const SentenceId id : *fewest) {
        const Sentence& sentence = m_sentences.at(id);
        for (int first = 0, end = int(string.size()); end <= std::ssize(sentence.names); ++first, ++end) {
            if (sentence.names[first] == string.front() &&
                std::equal(string.begin(), string.end(), sentence.names.begin() + first))
                countOccurrence(tally, {first, end}, sentence.spans, 1);
        }
    }
    return tally;
}

std::vector<Memory::Match> Memory::matches(const Tokens& tokens) const
{
    return matches(namesOf(tokens, 0, int(tokens.size())));
}

std::vector<Memory::Match> Memory::matches(const Names& names) const
{
    std::vector<Match> found;
    for (int first = 0; first < std::ssize(names); ++first) {
        LongKey key = 0;
        for (int last = first; last < std::ssize(names); ++last) {
            key = extended(key, names[last]);
            if (!m_prefixes.contains(key))
                break;
            if (const auto tally = m_strings.find(key); tally != m_strings.end())
                found.push_back({{first, last + 1, tally->usual()}, &*tally});
        }
    }
    return found;
}

StringTally Memory::tallyOf(const Tokens& tokens, const TokenSpan& span) const
{
    const Names string = namesOf(tokens, span.first, span.end);
    const auto found = m_strings.find(keyOfString(string));
    return found == m_strings.end() ? search(string) : *found;
}

const WordTally* Memory::word(Key word) const
{
    const auto found = m_words.find(word);
    return found == m_words.end() ? nullptr : &*found;
}

std::vector<LabelId> Memory::labels() const
{
    std::vector<LabelId> labels;
    labels.reserve(m_labels.labels.size());
    for (const auto& entry : m_labels.labels)
        labels.push_back(entry.first);
    return labels;
}

} // namespace spanbench::learning
