#pragma once

#include "core/analysis/Scoreboard.h"
#include "core/text/Pattern.h"

namespace spanbench {

enum class DocumentOrder { WorstFirst, MostDifferences, BestFirst, AsInFile };

/// What the search box asks for. All terms must hold in a document.
/// - Of its text: words, "a phrase", /pattern/ and /pattern/i.
/// - Of one of its spans: label:NAME, note:WORD, attr:NAME, attr:NAME=VALUE and is:unsure.
/// - Of its score: error:KIND and is:STATE.
/// - split:NAME.
struct DocumentFilter {
    enum class Flag { Scored, Failed, Partial, Dropped, LeftOut, Edited };

    /// An empty name or value stands for any.
    struct AttributeTerm {
        QString name;
        QString value;
    };

    QStringList words;
    QString split;
    std::vector<LabelId> labels;
    std::vector<ErrorKind> errors;
    std::vector<Flag> flags;
    std::vector<Pattern> patterns;
    /// An empty one stands for any note.
    QStringList noteWords;
    std::vector<AttributeTerm> attributes;

    /// Throws on a bad pattern, and on an unknown label, error kind or state, naming those that exist.
    static DocumentFilter parse(const QString& query, const Ontology& ontology);
    /// `key:value`, quoted where the value needs it.
    static QString term(const QString& key, const QString& value);
    /// The term that finds just this text.
    static QString phrase(const QString& text);
    static QString withoutScoreTerms(const QString& query);

    bool asksOfText() const { return !words.isEmpty() || !patterns.empty(); }
    bool asksOfSpans() const { return !labels.empty() || !noteWords.isEmpty() || !attributes.empty(); }
    /// Whether any term names places in a document.
    bool hasHits() const { return asksOfText() || asksOfSpans(); }
    /// For a search in one layer, where nothing is scored.
    void refuseScoreTerms() const;

    /// It has one of the labels, and all that is asked of notes and attributes.
    bool matches(const Span& span) const;
    /// Whether a document with these spans passes the span terms: one matches for each label. They need no order.
    bool passes(const SpanList& spans) const;

    /// The places that the words, patterns and span terms match, sorted and without repeats. It never throws: a
    /// pattern that takes too long has no hits here, and countHits() says why.
    std::vector<Range> hitsIn(const Text& text, const SpanList& spans) const;
    /// The same, but it throws then. `wholeWords` leaves out where a word stands within a longer one.
    std::vector<Range> findHits(const Text& text, const SpanList& spans, bool wholeWords = false) const;
};

} // namespace spanbench
