#pragma once

#include "core/model/Dataset.h"
#include "core/model/Suggestion.h"

#include <memory>

namespace spanbench::learning {

/// A right suggestion saves two actions and a wrong one costs one, so about a third breaks even.
constexpr double leastProbability = 0.3;

/// What a model's layer says of a document.
struct Reading {
    QString layerName;
    /// Nothing where the model has not read the document, or failed on it.
    std::optional<SpanList> spans;
};

/// A document as a suggester sees it.
struct Passage {
    DocumentIndex document = 0;
    Text text;
    /// The same layers in the same order, for every passage that one suggester gets.
    std::vector<Reading> readings;
};

/// Of a longer stretch, one lesson takes only the last of these many code points.
constexpr int longestLesson = 50'000;

/// `Quick` is for many lessons in a row. It leaves most of the work to Suggester::rehearse().
enum class Effort { Thorough, Quick };

/// One way to suggest spans. The same lessons in the same order give the same suggestions, whatever it was asked in
/// between.
class Suggester {
public:
    virtual ~Suggester() = default;

    /// `spans` are final in the sentences that end within `stretch`. This replaces what was said of those sentences;
    /// to say the same again changes nothing.
    virtual void learn(const Passage& /*passage*/, Range /*stretch*/, const SpanList& /*spans*/, Effort /*effort*/) {}
    /// Takes back what was said of the sentences that end after `from`.
    virtual void forget(DocumentIndex /*document*/, int /*from*/) {}
    /// Does a little of the work that quick lessons left. False if none was left.
    virtual bool rehearse() { return false; }
    /// To learn more, it would have to let go of earlier text.
    virtual bool isFull() const { return true; }

    /// For the sentences that overlap `within`, in order, and only what the ontology allows.
    virtual std::vector<Suggestion> suggest(const Passage& passage, Range within, const Ontology& ontology) const = 0;
};

/// Gives the readings' spans as they are. Where they conflict in a flat ontology, it gives the best supported.
std::unique_ptr<Suggester> makeLayerSuggester();
/// A CRF with a memory of strings.
std::unique_ptr<Suggester> makeSpanLearner();
/// For labels of whole documents.
std::unique_ptr<Suggester> makeDocumentLearner();

inline std::unique_ptr<Suggester> makeLearner(Structure structure)
{
    return structure == Structure::WholeDocument ? makeDocumentLearner() : makeSpanLearner();
}

} // namespace spanbench::learning
