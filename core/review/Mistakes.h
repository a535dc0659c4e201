#pragma once

#include "core/model/Layer.h"
#include "core/model/Position.h"
#include "core/scoring/Score.h"
#include "core/text/Snippet.h"

namespace spanbench {

/// One way in which a person differs from the judge or the expert, again and again.
struct Mistake {
    struct Example {
        /// The person's, in the round where it happened.
        LayerId layer = 0;
        /// The expert's; 0 where the judge's ruling is what is right.
        LayerId expert = 0;
        DocumentRange place;
        QString title;
        Snippet snippet;
        /// What they marked, and what is right.
        QString note;
    };

    static constexpr size_t mostExamples = 50;

    /// Such as "PER is missed", or "ORG in place of LOC".
    QString title;
    /// The right one or, where that is none, theirs.
    LabelId label = noLabel;
    int count = 0;
    std::vector<Example> examples;
    /// By the person's layer: every document with it, in order.
    QMap<LayerId, std::vector<DocumentIndex>> documents;
};

/// Sorts one person's differences by kind and label.
class MistakeCounter {
public:
    /// Gives the exact score of `given`. The documents that come first give the examples.
    Tally add(const Document& document, const SpanList& right, const SpanList& given, const Ontology& ontology,
              LayerId layer, LayerId expert = 0);

    /// The most frequent first.
    std::vector<Mistake> ranked() const;

private:
    std::map<QString, Mistake> m_byTitle;
};

} // namespace spanbench
