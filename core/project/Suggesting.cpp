#include "core/project/Suggesting.h"

#include "core/learning/Key.h"
#include "core/project/StoreAccess.h"
#include "core/runs/LayerOrigin.h"
#include "core/runs/learner/PassageReader.h"
#include "core/store/Annotations.h"
#include "core/store/Catalog.h"
#include "core/store/Members.h"
#include "core/store/RecentWork.h"
#include "core/store/Rounds.h"

#include <QDeadlineTimer>

#include <deque>

namespace spanbench {
namespace {

/// Past this many changed documents, it is quicker to start over than to take each back.
constexpr size_t mostRelearned = 30;

/// With and without spans in turn, so that rare spans are met early and yet do not seem to be everywhere.
std::deque<DocumentIndex> orderOfStudy(Database& db, LayerId layer)
{
    constexpr size_t mostOfEachKind = 10'000;
    const auto [withSpans, withoutSpans] = store::recentWork(db, layer, mostOfEachKind);
    std::deque<DocumentIndex> order;
    for (size_t i = 0; i < std::max(withSpans.size(), withoutSpans.size()); ++i) {
        for (const auto* kind : {&withSpans, &withoutSpans}) {
            if (i < kind->size())
                order.push_back((*kind)[i]);
        }
    }
    return order;
}

learning::LongKey fingerprintOfLesson(const SpanList& spans, const std::vector<learning::Reading>& readings)
{
    learning::LongKey key = learning::withSpans(0, spans);
    for (const learning::Reading& reading : readings)
        key = reading.spans ? learning::withSpans(key, *reading.spans) : learning::extended(key, 1);
    return key;
}

} // namespace

SpanOrigin originOfSource(const Project& project, const SuggestionSource& source)
{
    Database& db = databaseOf(project);
    SpanOrigin origin{.learner = source.learns};
    for (const LayerId id : source.layers) {
        // The layer may have been removed since it was chosen.
        if (const auto layer = attempt([&] { return project.layer(id); }))
            origin.add(originOfLayer(db, *layer));
    }
    return origin;
}

struct SuggestionEngine::Parts {
    struct Passed {
        int end = 0;
        SpanList spans;
    };

    LayerId layer = 0;
    SuggestionSource source;

    // What readCatalog() reads.
    Dataset dataset;
    RoundId round = 0;
    /// The same person's layers in other rounds, which it learns from too.
    QList<LayerId> otherRounds;
    PassageReader reader;
    SpanOrigin origin;

    std::unique_ptr<learning::Suggester> suggester;
    /// The finished documents that it has learned from, each with a fingerprint of the lesson.
    std::map<DocumentIndex, learning::LongKey> finished;
    std::map<DocumentIndex, Passed> passed;
    /// Unset until study() first needs it.
    std::optional<std::deque<DocumentIndex>> toStudy;
    /// The last that was read, since a long one is asked for again and again.
    std::optional<learning::Passage> lastPassage;

    void start(const Project& project)
    {
        if (suggester)
            return;
        readCatalog(project);
        startOver();
    }

    void readCatalog(const Project& project)
    {
        const Layer own = project.layer(layer);
        dataset = project.dataset(own.dataset);
        round = own.inRound ? store::roundOfMember(databaseOf(project), layer) : 0;
        otherRounds.clear();
        for (const Member& member : round != 0 ? project.round(round).members : QList<Member>()) {
            if (member.layer == layer)
                otherRounds = store::layersOfPerson(databaseOf(project), own.dataset, member.name);
        }
        otherRounds.removeAll(layer);
        reader = PassageReader(databaseOf(project), own.dataset, source.layers);
        origin = originOfSource(project, source);
        lastPassage.reset();
    }

    void startOver()
    {
        suggester = source.learns ? learning::makeLearner(dataset.ontology.structure) : learning::makeLayerSuggester();
        finished.clear();
        passed.clear();
        toStudy.reset();
    }

    const learning::Passage& passage(Database& db, DocumentIndex document)
    {
        if (!lastPassage || lastPassage->document != document)
            lastPassage = reader.read(db, document);
        return *lastPassage;
    }

    bool counts(Database& db, DocumentIndex document) const
    {
        return store::absenceOf(db, dataset.id, document) == Absence::None;
    }

    /// Nothing unless the document is one to learn from.
    std::optional<SpanList> finalSpans(Database& db, DocumentIndex document) const
    {
        LayerId own = layer;
        // A document that they have again is to be done afresh.
        for (auto other = otherRounds.rbegin(); other != otherRounds.rend() && !store::listedState(db, own, document);
             ++other)
            own = *other;
        Annotation annotation = store::annotation(db, own, document);
        if (annotation.state != State::Finished || !counts(db, document))
            return std::nullopt;
        auto verdict =
            round != 0 ? store::sharedVerdict(db, store::roundOfMember(db, own), own, document) : std::nullopt;
        return verdict ? std::move(*verdict) : std::move(annotation.spans);
    }

    bool isOutdated(Database& db, DocumentIndex document) const
    {
        const auto spans = finalSpans(db, document);
        return !spans || fingerprintOfLesson(*spans, reader.readings(db, document)) != finished.at(document);
    }

    /// Brings what the suggester knows of a document in line with the layer.
    void relearn(Database& db, DocumentIndex document, learning::Effort effort)
    {
        if (const auto spans = finalSpans(db, document)) {
            const learning::Passage& read = passage(db, document);
            suggester->learn(read, read.text.whole(), *spans, effort);
            finished[document] = fingerprintOfLesson(*spans, read.readings);
            passed.erase(document);
        } else if (finished.erase(document) > 0 || (!counts(db, document) && passed.erase(document) > 0)) {
            suggester->forget(document, 0);
        }
    }

    /// A span that leaves the layer is no longer final where it was passed, even if no other pass follows.
    void withdraw(Database& db, const Change& change)
    {
        const auto found = passed.find(change.document);
        if (change.layer != layer || found == passed.end())
            return;
        auto& [end, spans] = found->second;
        if (SpanList rest = without(spans, without(change.removed, change.added)); rest.size() < spans.size()) {
            spans = std::move(rest);
            suggester->learn(passage(db, change.document), {0, end}, spans, learning::Effort::Thorough);
        }
    }
};

SuggestionEngine::SuggestionEngine(LayerId layer, SuggestionSource source)
    : m_parts(std::make_unique<Parts>(Parts{layer, std::move(source)}))
{
}

SuggestionEngine::~SuggestionEngine() = default;

void SuggestionEngine::follow(const Project& project, const Changes& changes)
{
    Parts& parts = *m_parts;
    Database& db = databaseOf(project);
    parts.start(project);
    const Ontology before = parts.dataset.ontology;
    if (!(changes.ontologies + changes.layers + changes.runs + changes.rewrittenLayers).isEmpty())
        parts.readCatalog(project);

    bool anywhere = changes.rewrittenLayers.contains(parts.layer) || changes.rounds.contains(parts.round);
    std::vector<DocumentIndex> touched = changes.documents.value(parts.layer);
    std::ranges::copy(changes.reviews.value(parts.round), std::back_inserter(touched));
    for (const LayerId read : std::as_const(parts.source.layers)) {
        anywhere = anywhere || changes.rewrittenLayers.contains(read) || changes.layers.contains(read);
        for (const DocumentIndex document : changes.documents.value(read)) {
            parts.lastPassage.reset();
            if (parts.finished.contains(document))
                touched.push_back(document);
        }
    }
    if (!parts.source.learns)
        return;
    if (anywhere) {
        for (const auto& entry : parts.finished) {
            if (parts.isOutdated(db, entry.first))
                touched.push_back(entry.first);
        }
        for (const auto& entry : parts.passed)
            touched.push_back(entry.first);
        parts.toStudy.reset();
    }
    // In the order in which they were changed, which is the order in which they were finished.
    QSet<DocumentIndex> seen;
    std::erase_if(touched, [&](DocumentIndex each) { return seen.contains(each) || (seen.insert(each), false); });

    const Ontology& now = parts.dataset.ontology;
    const bool otherLabels = now.retired() != before.retired() || (now.structure == Structure::WholeDocument) !=
                                                                      (before.structure == Structure::WholeDocument);
    const auto known =
        std::ranges::count_if(touched, [&](DocumentIndex each) { return parts.finished.contains(each); });
    if (otherLabels || size_t(known) > mostRelearned) {
        parts.startOver();
        // So that the next suggestions are not those of a beginner.
        Progress progress;
        for (const QDeadlineTimer deadline(500); !deadline.hasExpired() && study(project, progress);) {
        }
        return;
    }
    const auto effort = touched.size() > mostRelearned ? learning::Effort::Quick : learning::Effort::Thorough;
    for (const DocumentIndex document : touched)
        parts.relearn(db, document, effort);
    for (const Change& change : changes.spans)
        parts.withdraw(db, change);
}

void SuggestionEngine::pass(const Project& project, DocumentIndex document, int end, const SpanList& spans)
{
    Parts& parts = *m_parts;
    Database& db = databaseOf(project);
    parts.start(project);
    if (!parts.source.learns || parts.finished.contains(document) || !parts.counts(db, document))
        return;
    Parts::Passed& passed = parts.passed[document] = {end};
    for (const Span& span : spans) {
        if (span.start < end)
            passed.spans.push_back({span.start, span.end, span.label});
    }
    normalize(passed.spans);
    parts.suggester->forget(document, end);
    parts.suggester->learn(parts.passage(db, document), {0, end}, passed.spans, learning::Effort::Thorough);
}

bool SuggestionEngine::study(const Project& project, Progress& progress)
{
    Parts& parts = *m_parts;
    Database& db = databaseOf(project);
    parts.start(project);
    if (!parts.source.learns)
        return false;
    if (!parts.toStudy) {
        parts.toStudy = parts.suggester->isFull() ? std::deque<DocumentIndex>() : orderOfStudy(db, parts.layer);
        for (auto other = parts.otherRounds.rbegin(); other != parts.otherRounds.rend() && !parts.suggester->isFull();
             ++other)
            std::ranges::copy(orderOfStudy(db, *other), std::back_inserter(*parts.toStudy));
    }
    for (const QDeadlineTimer deadline(50); !deadline.hasExpired();) {
        progress.throwIfCancelled();
        if (parts.toStudy->empty() || parts.suggester->isFull()) {
            if (!parts.suggester->rehearse())
                return false;
            continue;
        }
        if (!parts.finished.contains(parts.toStudy->front()))
            parts.relearn(db, parts.toStudy->front(), learning::Effort::Quick);
        parts.toStudy->pop_front();
    }
    return true;
}

std::vector<Suggestion> SuggestionEngine::suggest(const Project& project, DocumentIndex document, Range within)
{
    Parts& parts = *m_parts;
    parts.start(project);
    std::vector<Suggestion> suggestions =
        parts.suggester->suggest(parts.passage(databaseOf(project), document), within, parts.dataset.ontology);
    Span marked;
    setOrigin(marked, parts.origin);
    for (Suggestion& suggestion : suggestions)
        suggestion.span.extra = marked.extra;
    return suggestions;
}

} // namespace spanbench
