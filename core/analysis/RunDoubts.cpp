#include "core/analysis/RunDoubts.h"

#include "core/base/Progress.h"
#include "core/runs/matching/Dictionary.h"
#include "core/store/Annotations.h"
#include "core/store/Catalog.h"
#include "core/store/Runs.h"
#include "core/store/TextCursor.h"

#include <QHash>

namespace spanbench {
namespace {

struct DoubtedAnswer {
    DocumentIndex document = 0;
    /// 2 if it failed, and 1 if it is partial.
    int damage = 0;
    double leastConfidence = 1;
    /// Roughly, how many mistakes there are signs of.
    double evidence = 0;
};

/// How a run reads each string that it labels somewhere: with one label, with another, or not at all.
class StringsOfRun {
public:
    void note(size_t answer, const Text& text, Range range, LabelId label)
    {
        const auto known = m_numbers.insert({text.slice(range).toCaseFolded(), int(m_counts.size())});
        if (known.second)
            m_counts.emplace_back();
        ++m_counts[known.first->second][label];
        m_occurrences.push_back({int(answer), known.first->second, label});
    }

    /// An occurrence counts by the share of its string's occurrences that are read otherwise.
    void addEvidence(std::vector<DoubtedAnswer>& answers) const
    {
        for (const Occurrence& each : m_occurrences) {
            const std::map<LabelId, int>& counts = m_counts[each.string];
            int all = 0;
            for (const auto& reading : counts)
                all += reading.second;
            answers[each.answer].evidence += 1 - double(counts.at(each.label)) / all;
        }
    }

private:
    struct Occurrence {
        int answer = 0;
        int string = 0;
        LabelId label = noLabel;
    };

    std::unordered_map<QString, int> m_numbers;
    std::vector<std::map<LabelId, int>> m_counts;
    std::vector<Occurrence> m_occurrences;
};

void weighInconsistencies(Database& db, const Layer& run, std::vector<DoubtedAnswer>& answers, Progress& progress)
{
    Dictionary labelled;
    StringsOfRun readings;
    const auto walk = [&](const auto& visit) {
        store::LayerCursor annotations(db, run.id);
        store::TextCursor texts(db, run.dataset);
        for (size_t i = 0; i < answers.size(); ++i) {
            progress.throwIfCancelled();
            // What a broken reply leaves out says nothing about a string.
            if (answers[i].damage == 0)
                visit(i, predictedSpans(annotations.take(answers[i].document).value_or(Annotation()), run), texts);
        }
    };
    walk([&](size_t answer, const SpanList& spans, store::TextCursor& texts) {
        if (spans.empty())
            return;
        const Text text = texts.take(answers[answer].document);
        labelled.learn(text, spans);
        for (const Span& span : spans)
            readings.note(answer, text, span.range(), span.label);
    });
    walk([&](size_t answer, const SpanList& spans, store::TextCursor& texts) {
        const Text text = texts.take(answers[answer].document);
        auto next = spans.begin();
        int covered = 0;
        for (const Span& match : labelled.tag(text)) {
            for (; next != spans.end() && next->start < match.end; ++next)
                covered = std::max(covered, next->end);
            if (covered <= match.start)
                readings.note(answer, text, match.range(), noLabel);
        }
    });
    readings.addEvidence(answers);
}

} // namespace

std::vector<DocumentIndex> mostDoubtfulFirst(Database& db, const Layer& run, Progress& progress)
{
    std::vector<DoubtedAnswer> answers;
    std::optional<double> someConfidence;
    bool confidencesDiffer = false;
    store::LayerCursor annotations(db, run.id);
    for (const DocumentIndex document : store::listedDocuments(db, run.id)) {
        progress.throwIfCancelled();
        const Annotation given = annotations.take(document).value_or(Annotation());
        if (given.state == State::Untouched)
            continue;
        DoubtedAnswer answer{document, int(isBroken(given.state)) + int(given.state == State::Failed)};
        answer.evidence = given.droppedCount + (given.fidelity == Fidelity::Repaired ? 0.5 : 0);
        for (const Span& span : given.spans) {
            if (!span.confidence)
                continue;
            answer.leastConfidence = std::min(answer.leastConfidence, *span.confidence);
            confidencesDiffer = confidencesDiffer || someConfidence.value_or(*span.confidence) != *span.confidence;
            someConfidence = span.confidence;
        }
        answers.push_back(answer);
    }
    if (!confidencesDiffer && store::dataset(db, run.dataset).ontology.structure != Structure::WholeDocument)
        weighInconsistencies(db, run, answers, progress);
    std::ranges::stable_sort(answers, {}, [&](const DoubtedAnswer& each) {
        return std::tuple(-each.damage, confidencesDiffer ? each.leastConfidence : 0, -each.evidence);
    });
    std::vector<DocumentIndex> documents(answers.size());
    std::ranges::transform(answers, documents.begin(), &DoubtedAnswer::document);
    return documents;
}

} // namespace spanbench
