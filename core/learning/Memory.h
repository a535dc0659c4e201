#pragma once

#include "core/learning/Tokens.h"
#include "core/model/Dataset.h"

#include <QHash>

#include <unordered_map>

namespace spanbench::learning {

/// How often something was given each label, and how often none.
struct Tally {
    /// In the order in which they were first given.
    std::vector<std::pair<LabelId, int>> labels;
    int left = 0;

    void add(LabelId label, int count);
    int countOf(LabelId label) const;
    int labelled() const;
    /// The commonest label, or noLabel.
    LabelId usual() const;
    /// The usual label's share of all occurrences, a little less where they are few.
    double precision() const { return countOf(usual()) / (labelled() + left + 0.5); }
};

struct StringTally : Tally {
    /// Inside a longer span. To be left there does not count as `left`.
    int labelledInside = 0;
    int leftInside = 0;
    /// What became of it last, which may be noLabel, and where.
    LabelId latest = noLabel;
    DocumentIndex latestDocument = -1;
};

struct WordTally : Tally {
    int inLowerCase = 0;
};

/// The strings that were labelled, and what became of them wherever they occur. Removing a sentence is exact.
class Memory {
public:
    /// It must rise from one sentence to the next.
    using SentenceId = qint64;
    /// In tokens.
    static constexpr int longestString = 32;

    struct Match {
        TokenSpan span; // with the usual label
        const StringTally* tally = nullptr;
    };

    void add(SentenceId id, DocumentIndex document, const Tokens& tokens, const TokenSpans& spans);
    void remove(SentenceId id);

    /// Every remembered string among the tokens. The tallies last until the memory changes.
    std::vector<Match> matches(const Tokens& tokens) const;
    /// Of any string, even if it was never labelled.
    StringTally tallyOf(const Tokens& tokens, const TokenSpan& span) const;
    /// Null for a word that was never seen.
    const WordTally* word(Key word) const;
    /// Those that some span has, in the order in which they were first given.
    std::vector<LabelId> labels() const;
    int tokenCount() const { return m_tokenCount; }

private:
    using Names = std::vector<Key>;
    struct Sentence {
        DocumentIndex document = 0;
        Names names;
        Names words;
        std::vector<bool> lowerCase;
        TokenSpans spans;
    };

    std::vector<Match> matches(const Names& names) const;
    StringTally search(const Names& string) const;
    void count(const Sentence& sentence, int sign);
    void countPrefixes(const Names& string, int sign);

    std::unordered_map<SentenceId, Sentence> m_sentences;
    /// In order, the sentences that hold each name.
    QHash<Key, std::vector<SentenceId>> m_places;
    QHash<LongKey, StringTally> m_strings;
    /// How many remembered strings start so.
    QHash<LongKey, int> m_prefixes;
    QHash<Key, WordTally> m_words;
    Tally m_labels;
    int m_tokenCount = 0;
};

} // namespace spanbench::learning
