#pragma once

#include "core/model/Layer.h"
#include "core/scoring/Comparison.h"
#include "ui/spanview/Marks.h"

namespace spanbench::ui {

/// One document as two layers see it.
struct DocumentPair {
    Document document;
    Annotation reference;
    Annotation prediction; // its spans are those that count: merged, and none if it failed
    /// Without differences while there is no prediction.
    Comparison comparison;

    void compare(const Ontology& ontology);
    /// With only the spans that start in `stretch`, and not yet compared.
    DocumentPair partIn(Range stretch) const;
    bool hasPrediction() const { return prediction.state != State::Untouched; }
    /// Until the reference has finished, a difference is nobody's error.
    bool isJudged() const { return reference.state == State::Finished; }
    int differenceCount() const { return int(comparison.differences.size()); }

    SpanList referenceSpans(int difference) const;
    SpanList predictedSpans(int difference) const;
    /// `agreed` for a span that matches, or is not there.
    int differenceOfReference(const Span& span) const;
    int differenceOfPrediction(const Span& span) const;
    /// Such as "Boundary, too long".
    QString kindTitle(int difference) const;

    /// For the reference's pane and the prediction's.
    std::vector<std::vector<Mark>> marks() const;
};

} // namespace spanbench::ui
