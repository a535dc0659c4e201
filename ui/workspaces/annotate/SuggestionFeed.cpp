#include "ui/workspaces/annotate/SuggestionFeed.h"

#include "ui/foundation/Dispatch.h"
#include "ui/session/Session.h"
#include "ui/shared/editing/EditingPane.h"

#include <bit>

namespace spanbench::ui {
namespace {

// In characters around what is in sight: how far suggestions are made, and how near their end may come.
constexpr int reachBehind = 2000;
constexpr int reachAhead = 12000;
constexpr int leastAhead = 4000;

SpanList spansOfSuggestions(const std::vector<Suggestion>& suggestions)
{
    SpanList spans;
    spans.reserve(suggestions.size());
    for (const Suggestion& suggestion : suggestions)
        spans.push_back(suggestion.span);
    return spans;
}

/// Those of `fresh` take the place of the old ones that start in `range`.
std::vector<Suggestion> withFresh(std::vector<Suggestion> old, const std::vector<Suggestion>& fresh, Range range)
{
    const auto startsThere = [range](const Suggestion& each) { return range.contains(each.span.start); };
    std::erase_if(old, startsThere);
    std::ranges::copy_if(fresh, std::back_inserter(old), startsThere);
    std::ranges::sort(old, std::less(), &Suggestion::span);
    return old;
}

} // namespace

struct SuggestionFeed::Request {
    LayerId layer = 0;
    int version = 0;
    std::vector<Changes> changes;
    std::optional<Passage> passage;
    bool mayStudy = false;
    bool isNeeded = false;
    std::vector<DocumentRange> places;
};

struct SuggestionFeed::Answer {
    /// Nothing for a finished document.
    QHash<DocumentIndex, std::vector<Suggestion>> suggestions;
    bool studied = false;
    bool mayStudy = false;
};

SuggestionFeed::SuggestionFeed(Session& session, EditingPane& page) : QObject(&page), m_session(session), m_page(page)
{
    m_soon.setSingleShot(true);
    on(&m_soon, &QTimer::timeout, this, &SuggestionFeed::ask);
    on(&page, &EditingPane::scrolled, this, [this] { m_soon.start(); });
    on(&page, &EditingPane::pageTurned, this, [this](Position place) {
        reach({place.document, {place.offset, place.offset}});
    });
    on(&page.editor(), &SpanEditor::selectionChanged, this, [this] { reach(m_page.editor().selection().place); });
    session.whenChanged(this, [this](const Changes& changes) { follow(changes); });
}

void SuggestionFeed::setSource(LayerId layer, const SuggestionSource& source)
{
    m_soon.start();
    if (layer == m_layer && source == m_source)
        return;
    m_layer = layer;
    m_source = source;
    const QList<DocumentIndex> known = m_entries.keys();
    m_entries.clear();
    restart();
    emit sourceChanged();
    emit changed({known.begin(), known.end()});
}

void SuggestionFeed::restart()
{
    m_job.abandon();
    m_engine = m_layer == 0 || m_source.isOff() ? nullptr : std::make_shared<SuggestionEngine>(m_layer, m_source);
    m_untold.clear();
    m_passage = {};
    m_mayStudy = true;
    m_isNeeded = false;
    m_slices = 0;
    ++m_version;
}

void SuggestionFeed::follow(const Changes& changes)
{
    if (!m_engine)
        return;
    const auto concerns = [&](LayerId layer) { return changes.touches(layer) || changes.layers.contains(layer); };
    const bool sourceChanged =
        std::ranges::any_of(m_source.layers, concerns) || !changes.ontologies.isEmpty() || !changes.datasets.isEmpty();
    if (!sourceChanged && !concerns(m_layer))
        return;
    const auto isInDraft = [](const Change& change) {
        return change.before != State::Finished && change.after != State::Finished;
    };
    if (sourceChanged || changes.spans.empty() || !std::ranges::all_of(changes.spans, isInDraft))
        ++m_version;
    m_untold.push_back(changes);
    // They pile up while another workspace is on show.
    if (constexpr size_t mostUntold = 500; m_untold.size() > mostUntold)
        restart();
    m_soon.start();
}

void SuggestionFeed::reach(DocumentRange place)
{
    const SpanEditor& editor = m_page.editor();
    if (!m_engine || place.range.end == 0 || editor.editable().annotation.state == State::Finished)
        return;
    Entry& entry = entryOf(place.document);
    // Nothing has been seen before the first suggestions come.
    if (entry.version < 0)
        return;
    entry.seen = std::max(entry.seen, place.range.end);
    if (m_source.learns && place.range.start < editor.editable().document.text.length()) {
        const Range sentence =
            editor.boundaries(Granularity::Sentence).snapped({place.range.start, place.range.start + 1});
        entry.passed = std::max(entry.passed, sentence.start);
    }
    m_soon.start();
}

SuggestionFeed::Entry& SuggestionFeed::entryOf(DocumentIndex document)
{
    if (!m_entries.contains(document))
        m_entries.insert(document, new Entry);
    return *m_entries.object(document);
}

std::optional<SuggestionFeed::Passage> SuggestionFeed::newPassage()
{
    const EditableDocument& shown = m_page.shown();
    const Entry* entry = m_entries.object(shown.document.index);
    if (shown.annotation.state == State::Finished || shown.target.layer != m_layer || !entry || entry->passed == 0) {
        m_passage = {};
        return std::nullopt;
    }
    // The suggestions that were left standing count as right.
    const Range before{0, entry->passed};
    Passage passage{shown.document.index, entry->passed,
                    united(overlapping(shown.annotation.spans, before), overlapping(shown.suggestions, before))};
    if (passage == m_passage)
        return std::nullopt;
    ++m_version;
    return m_passage = std::move(passage);
}

void SuggestionFeed::ask()
{
    if (!m_engine || m_job.isRunning() || !m_page.isVisible())
        return;
    const auto request = std::make_shared<Request>();
    request->passage = newPassage();
    for (const auto& [document, inSight] : m_page.placesAhead()) {
        const Entry& entry = entryOf(document);
        if (entry.version != m_version || inSight.start < entry.asked.start ||
            inSight.end + leastAhead > entry.asked.end)
            request->places.push_back({document, {std::max(0, inSight.start - reachBehind), inSight.end + reachAhead}});
    }
    if (request->places.empty() && !request->passage && !(m_mayStudy && m_isNeeded))
        return;
    request->layer = m_layer;
    request->version = m_version;
    request->changes = std::exchange(m_untold, {});
    request->mayStudy = m_mayStudy;
    request->isNeeded = m_isNeeded;
    const auto work = [engine = m_engine, request](const Project& project, Progress& progress) {
        return answer(*engine, *request, project, progress);
    };
    m_job.start(
        m_session.inBackground(work), [this, request](const Answer& given) { take(*request, given); },
        [this](const Error& error) {
            m_engine.reset();
            emit failed(error.message());
        });
}

SuggestionFeed::Answer SuggestionFeed::answer(SuggestionEngine& engine, const Request& request, const Project& project,
                                              Progress& progress)
{
    for (const Changes& changes : request.changes)
        engine.follow(project, changes);
    if (request.passage)
        engine.pass(project, request.passage->document, request.passage->end, request.passage->spans);
    std::vector<DocumentRange> open = request.places;
    std::erase_if(open, [&](const DocumentRange& place) {
        return project.annotation(request.layer, place.document).state == State::Finished;
    });

    // Whoever only corrects finished documents should not pay for a learner.
    Answer given{.studied = request.mayStudy && (request.isNeeded || !open.empty())};
    given.mayStudy = given.studied ? engine.study(project, progress) : request.mayStudy;
    for (const DocumentRange& place : open) {
        progress.throwIfCancelled();
        given.suggestions[place.document] = engine.suggest(project, place.document, place.range);
    }
    return given;
}

void SuggestionFeed::take(const Request& request, const Answer& answer)
{
    std::vector<DocumentIndex> documents;
    for (const auto& [document, range] : request.places) {
        Entry& entry = entryOf(document);
        entry.asked = range;
        entry.version = request.version;
        entry.furthestAsked = std::max(entry.furthestAsked, range.end);
        if (!answer.suggestions.contains(document))
            continue;
        // Of a stretch that was scrolled past, nothing has been seen.
        const bool isNew = std::ranges::none_of(entry.suggestions, [&](const Suggestion& each) {
            return each.span.start < entry.seen && range.contains(each.span.start);
        });
        const int from = isNew && range.start > 0 ? range.start : std::max(range.start, entry.seen);
        const SpanList before = spansOfSuggestions(entry.suggestions);
        entry.suggestions = withFresh(std::move(entry.suggestions), answer.suggestions[document], {from, range.end});
        if (spansOfSuggestions(entry.suggestions) != before)
            documents.push_back(document);
    }
    m_isNeeded = m_isNeeded || answer.studied;
    // Ever more seldom, so that the page does not flicker while a large layer is studied.
    if (answer.studied && ++m_slices > 1 && (!answer.mayStudy || std::has_single_bit(m_slices)))
        ++m_version;
    m_mayStudy = answer.mayStudy;
    m_soon.start();
    if (!documents.empty())
        emit changed(documents);
    emit answered();
}

bool SuggestionFeed::hasAnswered(DocumentIndex document) const
{
    const Entry* entry = m_entries.object(document);
    return entry && entry->version >= 0;
}

SpanList SuggestionFeed::offered(DocumentIndex document) const
{
    const Entry* entry = m_entries.object(document);
    return entry ? spansOfSuggestions(entry->suggestions) : SpanList();
}

std::optional<Suggestion> SuggestionFeed::find(DocumentIndex document, const Span& span) const
{
    const Entry* entry = m_entries.object(document);
    if (!entry)
        return std::nullopt;
    const auto found = std::ranges::find(entry->suggestions, span, &Suggestion::span);
    return found == entry->suggestions.end() ? std::nullopt : std::optional(*found);
}

bool SuggestionFeed::stopsShort(const Document& document) const
{
    const Entry* entry = m_entries.object(document.index);
    return entry && !entry->suggestions.empty() && entry->furthestAsked < document.text.length();
}

} // namespace spanbench::ui
