#pragma once

#include "core/analysis/ScoredWalk.h"
#include "core/model/Position.h"

namespace spanbench {

/// One error, with the spans that make it up.
struct ErrorCase {
    DocumentRange place;
    ErrorKind kind = ErrorKind::Missed;
    SpanList reference;
    SpanList predicted;
    /// Among the places of the walk's result.
    int placeInResult = 0;
};

/// Errors that one rule might mend.
struct ErrorGroup {
    /// Such as "investigation in place of procedure: “vaccine”".
    QString title;
    /// What exact F1 would gain if all of them were mended, as a ratio.
    double gain = 0;
    std::vector<ErrorCase> errors;
    /// The documents got no usable reply, which no rule mends.
    bool unanswered = false;
};

/// Groups errors by their kind and labels, and then by the words that they share. For edges, those are the words that
/// are too many or too few, whatever the label.
class ErrorGrouper {
public:
    explicit ErrorGrouper(Ontology ontology) : m_ontology(std::move(ontology)) {}

    void add(const ScoredDocument& scored);
    /// Each error is in one. The greatest gain first.
    std::vector<ErrorGroup> ranked() const;

private:
    struct Entry {
        ErrorCase error;
        QString title;
        QStringList words;
    };

    /// Takes those that share a word out of `entries`.
    static std::vector<ErrorGroup> takeSharingWords(const QString& heading, std::vector<const Entry*>& entries);
    double gainOf(const ErrorGroup& group) const;

    Ontology m_ontology;
    Tally m_total;
    /// By what stands before the words in the title of a group.
    std::map<QString, std::vector<Entry>> m_entries;
    ErrorGroup m_unanswered{.unanswered = true};
};

} // namespace spanbench
