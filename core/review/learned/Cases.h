#pragma once

#include "core/model/Ontology.h"
#include "core/review/DocumentReview.h"
#include "core/review/learned/Words.h"

#include <QVarLengthArray>

#include <array>

namespace spanbench::learned {

/// What one annotator has where a candidate lies. `Shorter` is any overlap with its label that does not contain it.
enum Response : quint8 { Exact, OtherLabel, Longer, Shorter, OtherOverlap, Nothing, ResponseCount };

/// A span that some annotator marked, with all that is known of it from its own document.
struct Candidate {
    Range range;
    LabelId label = 0;
    /// Candidates of one tier exclude each other where they overlap. Spans that one annotator nested are in different
    /// tiers.
    int tier = 0;
    /// One for each of the document's people.
    QVarLengthArray<Response, 8> responses;
    int votes = 0;
    /// Means over those people: how much of it they covered with any label, and whether a span starts or ends as it
    /// does.
    float cover = 0;
    float startsThere = 0;
    float endsThere = 0;

    int wordCount = 0;
    Key string = 0;
    Key shape = 0;
    Key ending = 0;
    Word before;
    Word first;
    Word last;
    Word after;

    /// Set if the judge has ruled on it.
    std::optional<bool> truth;
    /// The judge has put a span over it while ruling on something else.
    bool overruled = false;

    double share(Response response) const
    {
        return double(std::ranges::count(responses, response)) / double(responses.size());
    }
    double softTruth() const { return truth ? double(*truth) : share(Exact); }
};

/// A dispute, or else one unanimous span.
struct Case {
    enum Kind { Open, Ruled, Other };

    Kind kind = Other;
    Range extent;
    quint64 basis = 0;
    Key text = 0;
    int wordCount = 0;
    /// Of the judge's spans, those that nobody had proposed.
    int unproposed = 0;
    /// In the order of spans.
    std::vector<Candidate> candidates;
};

struct DocumentCases {
    /// Those who finished it, by their names, which hold from round to round.
    std::vector<Key> people;
    std::vector<Key> words;
    std::vector<Case> cases;
};

DocumentCases casesOf(const DocumentReview& review, const Round& round, Structure structure);

} // namespace spanbench::learned
