#include "ui/shared/editing/SpanKeys.h"

#include "ui/foundation/Actions.h"
#include "ui/spanview/SpanView.h"

namespace spanbench::ui {

SpanKeys::SpanKeys(SpanEditor& editor, Actions& actions, SpanView& view, QWidget* scope)
    : QObject(&view), m_editor(editor), m_view(view)
{
    using enum Granularity;
    const auto handle = [&](const char* id, const std::function<void()>& work) {
        actions.handle(id, this, work, &view);
    };
    handle("text.nextWord", [this] { step(isForwards(true), Word); });
    handle("text.previousWord", [this] { step(isForwards(false), Word); });
    handle("text.nextCharacter", [this] { step(isForwards(true), Character); });
    handle("text.previousCharacter", [this] { step(isForwards(false), Character); });
    handle("text.down", [this] { stepLine(1); });
    handle("text.up", [this] { stepLine(-1); });
    handle("text.first", [this] { show(m_editor.boundaries(Word).nextUnit(0)); });
    handle("text.last", [this] { show(m_editor.boundaries(Word).previousUnit(m_view.text().length())); });
    handle("text.enter", [this] {
        if (const auto span = m_editor.spanAtSelection(); span && !m_editor.selection().span)
            m_editor.selectSpan(document(), *span);
        else
            m_editor.askForLabel();
    });
    handle("text.clear", [this] {
        const Range range = selected();
        const auto word = m_editor.selection().span ? m_editor.boundaries(Word).nextUnit(range.start) : std::nullopt;
        m_editor.selectText({document(), word.value_or(Range())});
    });
    handle("edge.endLater", [this] { moveEdge(Edge::End, isForwards(true), Word); });
    handle("edge.endEarlier", [this] { moveEdge(Edge::End, isForwards(false), Word); });
    handle("edge.endLaterFine", [this] { moveEdge(Edge::End, isForwards(true), Character); });
    handle("edge.endEarlierFine", [this] { moveEdge(Edge::End, isForwards(false), Character); });
    handle("edge.startEarlier", [this] { moveEdge(Edge::Start, false, Word); });
    handle("edge.startLater", [this] { moveEdge(Edge::Start, true, Word); });
    handle("edge.startEarlierFine", [this] { moveEdge(Edge::Start, false, Character); });
    handle("edge.startLaterFine", [this] { moveEdge(Edge::Start, true, Character); });
    actions.handleAll(this, scope,
                      {{"go.nextHit", [this] { stepHit(true); }}, {"go.previousHit", [this] { stepHit(false); }}});
    actions.handle(
        "go.nextSpan", this, [this] { stepSpan(true); }, scope);
    actions.handle(
        "go.previousSpan", this, [this] { stepSpan(false); }, scope);
}

DocumentIndex SpanKeys::document() const
{
    return m_editor.selection().place.document;
}

Range SpanKeys::selected() const
{
    return m_editor.selection().place.range;
}

bool SpanKeys::isForwards(bool right) const
{
    return right != m_view.isRightToLeft(selected().start);
}

void SpanKeys::show(std::optional<Range> range)
{
    if (!range)
        return;
    m_editor.selectText({document(), *range});
    m_view.ensureVisible(*range);
}

void SpanKeys::step(bool forwards, Granularity granularity)
{
    const Range range = selected();
    const Boundaries& units = m_editor.boundaries(granularity);
    if (range.isEmpty() || m_editor.labelsDocuments())
        return show(units.nextUnit(m_view.visibleRange().start));
    // From a longer selection, a step by character first enters it, at the end that it comes from.
    if (granularity == Granularity::Character && units.after(range.start) < range.end)
        return show(forwards ? units.nextUnit(range.start) : units.previousUnit(range.end));
    if (const auto unit = forwards ? units.nextUnit(range.end) : units.previousUnit(range.start))
        return show(unit);
    if (enterNeighbour(forwards)) {
        const Boundaries& next = m_editor.boundaries(granularity);
        show(forwards ? next.nextUnit(0) : next.previousUnit(m_view.text().length()));
    }
}

bool SpanKeys::enterNeighbour(bool forwards)
{
    const DocumentIndex next = m_view.neighbour(document(), forwards ? 1 : -1);
    return next >= 0 && m_editor.enter(next);
}

void SpanKeys::stepLine(int direction)
{
    const Range range = selected();
    if (range.isEmpty())
        return step(true, Granularity::Word);
    if (const Position next = m_view.positionOnNextLine(range.start, direction); m_editor.enter(next.document))
        show(m_editor.boundaries(Granularity::Word).nextUnit(next.offset));
}

bool SpanKeys::stepFurtherOn(bool forwards, bool onlySuggestions)
{
    // Each document that is passed must be read.
    constexpr int mostPassed = 200;
    DocumentIndex next = document();
    for (int passed = 0; passed < mostPassed && (next = m_view.neighbour(next, forwards ? 1 : -1)) >= 0; ++passed) {
        std::vector<Mark> marks = m_view.marksIn({next, m_view.contentOf(next).document.text.whole()});
        std::erase_if(marks, [=](const Mark& mark) { return onlySuggestions && mark.style != Mark::Suggested; });
        if (marks.empty())
            continue;
        m_editor.selectSpan(next, (forwards ? marks.front() : marks.back()).span());
        return document() == next;
    }
    return false;
}

bool SpanKeys::stepAmong(const SpanList& spans, bool forwards)
{
    auto after = spans.end();
    if (const auto& span = m_editor.selection().span) {
        after = forwards ? std::upper_bound(spans.begin(), spans.end(), *span)
                         : std::lower_bound(spans.begin(), spans.end(), *span);
    } else {
        const Range range = selected();
        after = std::ranges::lower_bound(spans, range.isEmpty() ? m_view.visibleRange().start : range.start, {},
                                         &Span::start);
    }
    if (after == (forwards ? spans.end() : spans.begin()))
        return false;
    m_editor.selectSpan(document(), Span(forwards ? *after : *(after - 1)));
    return true;
}

void SpanKeys::stepSpan(bool forwards)
{
    const SpanList spans = united(m_editor.editable().annotation.spans, m_editor.editable().suggestions);
    if (!stepAmong(spans, forwards) && !stepFurtherOn(forwards, false)) {
        if (spans.empty())
            throw Error(Error::Refused, tr("“%1” has no spans here or close by. A search for label: finds them.")
                                            .arg(m_editor.editable().owner));
        m_editor.selectSpan(document(), forwards ? spans.front() : spans.back());
    }
    m_view.ensureVisible(selected());
}

void SpanKeys::stepSuggestion(bool forwards)
{
    if (!stepAmong(m_editor.editable().suggestions, forwards) && !stepFurtherOn(forwards, true))
        throw Error(Error::Refused, tr("No other suggestion is close by."));
    m_view.ensureVisible(selected());
}

void SpanKeys::stepHit(bool forwards)
{
    m_view.setFocus();
    const auto hitBeyond = [&](std::optional<int> offset) -> std::optional<Range> {
        const std::vector<Range>& hits = m_view.contentOf(m_view.document()).hits;
        if (forwards) {
            const auto found = std::ranges::upper_bound(hits, offset.value_or(-1), {}, &Range::start);
            return found == hits.end() ? std::nullopt : std::optional(*found);
        }
        const auto found = offset ? std::ranges::lower_bound(hits, *offset, {}, &Range::start) : hits.end();
        return found == hits.begin() ? std::nullopt : std::optional(*(found - 1));
    };
    std::optional<Range> hit = hitBeyond(selected().isEmpty() ? std::nullopt : std::optional(selected().start));
    // The search has chosen the page's documents, so the next one has a hit if any has.
    if (const DocumentIndex next = m_view.neighbour(document(), forwards ? 1 : -1);
        !hit && next >= 0 && !m_view.contentOf(next).hits.empty() && m_editor.enter(next))
        hit = hitBeyond(std::nullopt);
    if (!hit)
        throw Error(Error::Refused,
                    forwards ? tr("The search has no later hit.") : tr("The search has no earlier hit."));
    show(hit);
    if (const auto span = m_editor.spanAtSelection(); span && span->range() == *hit)
        m_editor.selectSpan(document(), *span);
}

void SpanKeys::moveEdge(Edge edge, bool forwards, Granularity granularity)
{
    Range range = selected();
    if (range.isEmpty())
        return step(true, granularity);
    const Boundaries& units = m_editor.boundaries(granularity);
    const Text& text = m_view.text();
    const int offset = edge == Edge::Start ? range.start : range.end;
    const auto unit = forwards ? units.nextUnit(offset) : units.previousUnit(offset);
    if (!unit)
        return;
    (edge == Edge::Start ? range.start : range.end) = forwards ? unit->end : unit->start;
    range = text.trimmed(range);
    if (!range.isEmpty())
        m_editor.resize({document(), range});
    // As in any editor, Shift+Left from a single word takes in the word before it.
    else if (edge == Edge::End && !m_editor.selection().span)
        return moveEdge(Edge::Start, false, granularity);
    else
        throw Error(Error::Refused, tr("It cannot be shorter. Hold Ctrl to move an edge by single characters."));
    const Range now = selected();
    m_view.ensureVisible(edge == Edge::Start ? now : Range{now.end - 1, now.end});
}

} // namespace spanbench::ui
