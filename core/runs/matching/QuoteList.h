#pragma once

#include "core/runs/matching/Quotes.h"

namespace spanbench {

/// What a model was asked about.
struct QuotedText {
    Text text;                    // offsets count from its start
    Text withContext;             // all that the model may quote
    std::vector<Range> sentences; // of `text`, where the prompt numbered them from 1
    double fullConfidence = 1;    // in items such as [start, end, label, text, confidence]
};

/// A reply that names its spans in JSON.
struct QuoteList {
    enum Verdict {
        /// It holds no list, or nothing shows that its list is about this text.
        NoAnswer,
        /// It gives an empty list as its answer.
        NothingFound,
        Quotes,
    };

    Verdict verdict = NoAnswer;
    std::vector<Quote> quotes;
    /// The items that became no quote.
    QList<DroppedSpan> dropped;
    /// What it reports as an error, if anything.
    QString failure;
    bool cutShort = false;
};

/// Reads items as objects, as tuples, under their sentence or under their label; through fences, talk and a cut end.
QuoteList readQuoteList(const QString& reply, const QuotedText& quoted, const Ontology& ontology);

} // namespace spanbench
