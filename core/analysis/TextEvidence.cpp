#include "core/analysis/TextEvidence.h"

#include "core/base/Random.h"
#include "core/learning/HeldOut.h"
#include "core/runs/matching/Dictionary.h"
#include "core/scoring/Comparison.h"
#include "core/store/Annotations.h"
#include "core/store/Documents.h"

#include <algorithm>
#include <map>

namespace spanbench {
namespace {

/// Where each labelled string has each label, or noLabel. Case counts, since "Will" is not "will".
class StringReadings {
public:
    using Occurrence = std::pair<DocumentIndex, Range>;
    /// Each list is in the order of the documents.
    using ByLabel = std::map<LabelId, std::vector<Occurrence>>;

    StringReadings(Database& db, LayerId gold, const Dataset& dataset, Progress& progress)
    {
        const auto forEachFinished = [&](const auto& visit) {
            store::LayerCursor cursor(db, gold);
            store::forEachDocument(db, dataset, progress, [&](const Document& document) {
                if (const auto annotation = cursor.take(document.index);
                    annotation && annotation->state == State::Finished)
                    visit(document, annotation->spans);
            });
        };
        Dictionary known;
        forEachFinished([&](const Document& document, const SpanList& spans) {
            for (const Span& span : spans) {
                if (span.range().length() > 80)
                    continue;
                known.learn(document.text, {span});
                m_strings[document.text.slice(span.range())][span.label].emplace_back(document.index, span.range());
            }
        });
        forEachFinished([&](const Document& document, const SpanList& spans) {
            std::vector<bool> covered(document.text.length());
            for (const Span& span : spans)
                std::fill(covered.begin() + span.start, covered.begin() + span.end, true);
            for (const Span& match : known.tag(document.text)) {
                const auto found = m_strings.find(document.text.slice(match.range()));
                if (found != m_strings.end() &&
                    std::count(covered.begin() + match.start, covered.begin() + match.end, true) == 0)
                    found->second[noLabel].emplace_back(document.index, match.range());
            }
        });
    }

    const std::map<QString, ByLabel>& all() const { return m_strings; }

    /// How often the string has the label. Those in `document` count three times, since a text mostly means one thing
    /// by a name.
    double votes(const QString& string, LabelId label, DocumentIndex document) const
    {
        const auto found = m_strings.find(string);
        return found == m_strings.end() || !found->second.contains(label) ? 0
                                                                          : votes(found->second.at(label), document);
    }

    static double votes(const std::vector<Occurrence>& places, DocumentIndex document)
    {
        return double(places.size() +
                      (nearWeight - 1) * std::ranges::equal_range(places, document, {}, &Occurrence::first).size());
    }

    static constexpr int nearWeight = 3;

private:
    std::map<QString, ByLabel> m_strings;
};

/// What the learner, held out by folds, makes of a sample of the finished documents.
struct SecondOpinions {
    std::vector<DocumentIndex> documents;
    std::vector<learning::LabelledText> texts;
    std::vector<learning::Opinion> opinions;

    SecondOpinions(Database& db, LayerId gold, const Dataset& dataset, Progress& progress)
    {
        std::vector<DocumentIndex> drawn = store::documentsInState(db, gold, State::Finished);
        seededShuffle(drawn, 1);
        std::map<DocumentIndex, Text> sample;
        qint64 length = 0;
        for (size_t i = 0; i < drawn.size() && length < mostExaminedText; ++i) {
            progress.throwIfCancelled();
            length += (sample[drawn[i]] = store::document(db, dataset.id, drawn[i]).text).length() + 1;
        }
        for (auto& [index, text] : sample) {
            documents.push_back(index);
            texts.push_back({std::move(text), bare(store::annotation(db, gold, index).spans)});
        }
        opinions = learning::heldOutOpinions(texts, dataset.ontology, progress);
    }

    /// From 0 to 1, and a half where it has no opinion.
    double objectionTo(DocumentIndex document, Range range) const
    {
        const auto found = std::ranges::lower_bound(documents, document);
        return opinions.empty() || found == documents.end() || *found != document
                   ? 0.5
                   : opinions[found - documents.begin()].objectionTo(range);
    }
};

/// What brings these weights to the scale of those that runs give.
constexpr double textEvidenceScale = 8;

void addInconsistencies(std::vector<Doubt>& doubts, const StringReadings::ByLabel& byLabel,
                        const SecondOpinions& learner, const Ontology& ontology)
{
    const auto spanAs = [](Range range, LabelId id) {
        return id == noLabel ? SpanList() : SpanList{{range.start, range.end, id}};
    };
    for (const auto& [own, places] : byLabel) {
        for (const auto& [document, range] : places) {
            LabelId rival = own;
            double most = 0;
            double others = -StringReadings::nearWeight;
            for (const auto& [label, elsewhere] : byLabel) {
                const double votes = StringReadings::votes(elsewhere, document);
                others += votes;
                // In a tie, a label is the likelier reading.
                if (label != own && (votes > most || (votes == most && rival == noLabel)))
                    std::tie(rival, most) = std::pair(label, votes);
            }
            const double objection = learner.objectionTo(document, range);
            const size_t count = byLabel.at(rival).size();
            const bool outnumbered = count >= places.size() + size_t(rival == noLabel);
            const double share = most / (others + 1);
            if (!outnumbered && (objection <= 0.5 || share < 0.2))
                continue;
            const QString times = tr("%Ln other place(s)", nullptr, qint64(count));
            const QString reason = rival == noLabel ? tr("Not labelled in %1").arg(times)
                                                    : tr("%1 in %2").arg(ontology.label(rival).name, times);
            doubts.push_back({document,
                              range,
                              spanAs(range, own),
                              spanAs(range, rival),
                              textEvidenceScale * share * std::max(objection, 0.01),
                              {reason}});
        }
    }
}

/// The share of the strings' other occurrences that side with gold against the proposal.
double shareWithGold(const Doubt& doubt, const Text& text, const StringReadings& readings)
{
    double withGold = 0;
    double against = 0;
    for (const Span& span : doubt.removed)
        withGold += std::max(0.0, readings.votes(text.slice(span.range()), span.label, doubt.document) -
                                      StringReadings::nearWeight);
    if (doubt.removed.empty())
        withGold = std::max(0.0, readings.votes(text.slice(doubt.extent), noLabel, doubt.document) -
                                     StringReadings::nearWeight);
    for (const Span& span : doubt.added)
        against += readings.votes(text.slice(span.range()), span.label, doubt.document);
    return withGold / (withGold + against + 1);
}

/// The learner gives only the longest of nested spans, so it has no quarrel with the others.
SpanList withoutNested(const SpanList& spans)
{
    SpanList outer;
    for (const Span& span : spans) {
        if (outer.empty() || span.end > outer.back().end)
            outer.push_back(span);
    }
    return outer;
}

void addLearnersDoubts(std::vector<Doubt>& doubts, const SecondOpinions& learner, const StringReadings* readings,
                       const Ontology& ontology)
{
    constexpr double leastSure = 0.6;
    constexpr double worthBesideStrings = 0.3;
    for (size_t i = 0; i < learner.opinions.size(); ++i) {
        const auto& [text, given] = learner.texts[i];
        const learning::Opinion& opinion = learner.opinions[i];
        const SpanList outer = readings ? withoutNested(given) : given;
        for (Doubt& doubt :
             proposalsOf(learner.documents[i], outer, opinion.spans, compareSpans(outer, opinion.spans, ontology))) {
            const double objection = opinion.objectionTo(doubt.extent);
            // To miss a span is its commonest mistake, so that alone proves little.
            double sure = doubt.added.empty() ? objection * leastSure : objection;
            for (const Span& span : doubt.added)
                sure = std::min(sure, *span.confidence);
            if (sure < (doubt.added.empty() ? 0.99 * leastSure : leastSure) ||
                without(doubt.added, given).size() < doubt.added.size())
                continue;
            doubt.weight = textEvidenceScale * worthBesideStrings * objection * sure *
                           (1 - (readings ? shareWithGold(doubt, text, *readings) : 0));
            doubt.reasons
                << (doubt.added.empty()
                        ? tr("The learner, trained on the rest of gold, sees no span here")
                        : tr("The learner, trained on the rest of gold, gives this %1%").arg(qRound(100 * sure)));
            doubt.added = bare(doubt.added);
            doubts.push_back(std::move(doubt));
        }
    }
}

} // namespace

std::vector<Doubt> doubtsFromText(Database& db, LayerId gold, const Dataset& dataset, Progress& progress)
{
    const SecondOpinions learner(db, gold, dataset, progress);
    std::vector<Doubt> doubts;
    if (dataset.ontology.structure == Structure::WholeDocument) {
        addLearnersDoubts(doubts, learner, nullptr, dataset.ontology);
        return doubts;
    }
    const StringReadings readings(db, gold, dataset, progress);
    for (const auto& [string, byLabel] : readings.all()) {
        if (byLabel.size() > 1)
            addInconsistencies(doubts, byLabel, learner, dataset.ontology);
    }
    addLearnersDoubts(doubts, learner, &readings, dataset.ontology);
    return doubts;
}

} // namespace spanbench
