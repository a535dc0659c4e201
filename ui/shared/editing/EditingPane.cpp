#include "ui/shared/editing/EditingPane.h"
#include "ui/foundation/Dispatch.h"
#include "ui/shared/editing/SpanKeys.h"
#include "ui/shared/editing/SpanMouse.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/Styling.h"

#include "ui/session/Session.h"
#include "ui/shared/editing/DetailKeys.h"
#include "ui/shared/editing/JumpKeys.h"
#include "ui/shared/editing/LabelGrid.h"
#include "ui/shared/editing/LabelKeys.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QScopedValueRollback>
#include <algorithm>

namespace spanbench::ui {

namespace {

QString digitKeys(const Ontology& ontology)
{
    const qsizetype count = ontology.labels().size();
    return count < 2 ? u"1"_s : count < 10 ? u"1–%1"_s.arg(count) : u"0–9"_s;
}

} // namespace

EditingPane::EditingPane(Session& session, Actions& actions, const Options& options)
    : m_session(session), m_actions(actions), m_view(named(new SpanView, "spanView", options.accessibleName)),
      m_editor(new SpanEditor(session, this)), m_dataset(session.dataset().id)
{
    setLayout(column({{m_view, 1}}, 0));
    if (options.hasStates)
        layout()->addWidget(new LabelGrid(session, actions, *m_editor, this));
    setFocusProxy(m_view);
    m_view->setReader([this, read = options.reader](DocumentIndex document) { return withExclusion(read(document)); });

    QWidget* scope = options.keyScope ? options.keyScope : m_view;
    handleActions(options, scope);
    new LabelKeys(session, actions, *m_editor, *m_view, scope);
    m_keys = new SpanKeys(*m_editor, actions, *m_view, scope);
    const auto* jump = new JumpKeys(*m_editor, actions, *m_view, scope);
    on(jump, &JumpKeys::promptChanged, this, [this, jump] { emit prompted(jump->prompt()); });
    on(m_view, &SpanView::scrolled, this, &EditingPane::scrolled);
    on(m_view, &SpanView::selectionWanted, this, [this](Range range) { reveal({m_view->document(), range}); });
    new DetailKeys(session, actions, *m_editor, scope, [this] {
        ensureVisible(m_editor->selection().place);
        return m_view->rectOf(0, m_editor->selection().place.range)
            .translated(m_view->viewport()->mapToGlobal(QPoint()));
    });
    const auto* mouse = new SpanMouse(*m_editor, *m_view);
    on(mouse, &SpanMouse::markClicked, this, &EditingPane::markClicked);
    on(mouse, &SpanMouse::markDoubleClicked, this, &EditingPane::markDoubleClicked);
    on(mouse, &SpanMouse::previewed, this, [this](Range range) {
        m_preview = range;
        highlight();
    });
    on(mouse, &SpanMouse::menuRequested, this, [this, menu = options.menu](QPoint position) {
        if (!menu.isEmpty())
            m_actions.popUp(this, position, menu);
    });
    on(m_editor, &SpanEditor::selectionChanged, this, &EditingPane::highlight);
    on(m_editor, &SpanEditor::spansChanged, this, &EditingPane::highlight);
    on(m_editor, &SpanEditor::documentWanted, this, [this](DocumentIndex document) {
        const QScopedValueRollback choosing(m_choosing, true);
        emit documentChosen(document);
    });
    followChanges();
}

void EditingPane::followChanges()
{
    m_session.whenCatalogChanges(this, Session::Labels, [this] {
        if (std::exchange(m_dataset, m_session.dataset().id) != m_dataset) {
            m_view->clear();
            m_bookmarks.clear();
        }
        m_view->setOntology(m_session.ontology());
        readAgain();
    });
    m_view->setOntology(m_session.ontology());
    m_session.whenChanged(this, [this](const Changes& changes) {
        if (!changes.touchesAnySpans())
            return;
        m_view->refresh([&](DocumentIndex document) {
            return !changes.rewrittenLayers.isEmpty() ||
                   std::ranges::any_of(changes.documents,
                                       [&](const auto& changed) { return std::ranges::count(changed, document) > 0; });
        });
    });
}

void EditingPane::handleActions(const Options& options, QWidget* scope)
{
    const auto remove = [this] {
        const std::optional<Span> span = m_editor->spanAtSelection();
        if (!span)
            throw Error(Error::Refused, tr("Select a span of “%1” first: click it, or press %2.")
                                            .arg(shown().owner, keyText(m_actions["go.nextSpan"])));
        m_editor->remove(*span);
    };
    const auto copy = [this] {
        const Text& text = shown().document.text;
        const Range range = m_editor->selection().place.range;
        QGuiApplication::clipboard()->setText(range.isEmpty() ? text.string() : text.slice(range));
    };
    m_actions.handleAll(this, scope,
                        {{"span.remove", remove}, {"span.trim", [this] { m_editor->trim(); }}, {"span.copy", copy}});
    if (options.hasStates)
        m_actions.handleAll(this, scope,
                            {{"document.finish", [this] { m_editor->toggleFinished(); }},
                             {"annotate.finishPage", [this] { finishPage(); }},
                             {"document.restore", [this] { m_editor->restoreOriginal(); }}});
}

void EditingPane::setDocuments(std::vector<DocumentIndex> documents)
{
    m_view->setDocuments(std::move(documents));
}

void EditingPane::showDocument(EditableDocument editable)
{
    const DocumentIndex document = editable.target.isNone() ? -1 : editable.document.index;
    if (!isShown(document)) {
        // Only in a document that runs off the page is there a place to lose.
        if (const Position place = readingPlace(); place.offset > 0 && !m_choosing)
            m_bookmarks.insert(place.document, new Bookmark{place.offset, m_editor->selection()});
        m_mustScroll = !m_choosing;
    }
    if (editable.target != shown().target && !editable.target.isNone())
        readAgain();
    m_editor->setEditable(std::move(editable));
}

void EditingPane::showContent(PageDocument content)
{
    m_view->setCurrent(m_editor->hasDocument() ? shown().document.index : -1, withExclusion(std::move(content)));
    if (std::exchange(m_mustScroll, false))
        goToCurrent();
    highlight();
}

void EditingPane::showStretch(Range stretch, std::vector<std::vector<Mark>> marks, const SpanList& spans,
                              const SpanList& more)
{
    m_view->replaceMarks(stretch, std::move(marks));
    // Hits in the text itself cannot have changed, and finding them means reading all of it.
    if (m_search.asksOfSpans())
        m_view->replaceHits(stretch, hitsIn(shown().document.text, spans, more));
}

PageDocument EditingPane::withExclusion(PageDocument content) const
{
    const Dataset& dataset = m_session.dataset();
    content.dimmed |= dataset.excludedCount > 0 && m_session.project().isExcluded(dataset.id, content.document.index);
    return content;
}

void EditingPane::setSearch(const DocumentFilter& search)
{
    if (!std::exchange(m_search, search).hasHits() && !search.hasHits())
        return;
    readAgain();
    emit searchChanged();
}

std::vector<Range> EditingPane::hitsIn(const Text& text, const SpanList& spans, const SpanList& more) const
{
    if (!m_search.hasHits())
        return {};
    SpanList all = spans;
    all.insert(all.end(), more.begin(), more.end());
    return m_search.hitsIn(text, all);
}

void EditingPane::readAgain()
{
    m_view->refresh([](DocumentIndex) { return true; });
}

void EditingPane::readAgain(const std::vector<DocumentIndex>& documents)
{
    m_view->refresh([&](DocumentIndex document) { return std::ranges::count(documents, document) > 0; });
}

void EditingPane::stepSuggestion(bool forwards)
{
    m_keys->stepSuggestion(forwards);
}

std::vector<DocumentRange> EditingPane::placesAhead() const
{
    std::vector<DocumentRange> places;
    if (!m_editor->hasDocument())
        return places;
    for (const DocumentRange& line : m_view->linesInSight()) {
        if (!places.empty() && places.back().document == line.document)
            places.back().range.end = line.range.end;
        else
            places.push_back(line);
    }
    for (size_t ahead = places.size(); ahead > 0; --ahead) {
        if (const DocumentIndex next = m_view->neighbour(places.back().document, 1); next >= 0)
            places.push_back({next});
    }
    if (std::ranges::count(places, m_view->document(), &DocumentRange::document) == 0)
        places.push_back({m_view->document()});
    return places;
}

void EditingPane::goToCurrent()
{
    const std::unique_ptr<Bookmark> bookmark(m_bookmarks.take(m_view->document()));
    if (!bookmark)
        return m_view->ensureDocumentVisible();
    m_view->scrollToTop({m_view->document(), bookmark->offset});
    if (const Selection& selection = bookmark->selection; selection.span)
        m_editor->selectSpan(selection.place.document, *selection.span);
    else if (!selection.place.range.isEmpty())
        m_editor->selectText(selection.place);
}

Position EditingPane::readingPlace() const
{
    return {m_view->document(), m_view->visibleRange().start};
}

void EditingPane::setReadingPlace(Position place)
{
    if (place.offset <= 0)
        return;
    m_bookmarks.insert(place.document, new Bookmark{place.offset});
    if (isShown(place.document))
        goToCurrent();
}

void EditingPane::finishPage()
{
    const std::vector<DocumentRange> lines = m_view->linesInSight();
    if (lines.empty() || !m_editor->hasDocument())
        return;
    const auto endsDocument = [this](const DocumentRange& line) {
        return line.range.end >= m_view->contentOf(line.document).document.text.length();
    };
    // One that runs on below has not been read to its end.
    std::map<DocumentIndex, SpanList> documents;
    for (const DocumentRange& line : lines) {
        if (const PageDocument& content = m_view->contentOf(line.document); endsDocument(line) && !content.dimmed)
            documents[line.document] = content.suggestions;
    }
    const DocumentRange last = lines.back();
    Position next =
        endsDocument(last) ? Position{m_view->neighbour(last.document, 1)} : Position{last.document, last.range.end};
    if (!endsDocument(last) && lines.front().document != last.document)
        next.offset = 0;
    m_session.announce(finishDocuments(m_session.project(), shown().target, documents));
    if (next.document < 0 || !m_editor->enter(next.document))
        return emit pageEnded();
    m_view->scrollToTop(next);
    emit pageTurned(next);
}

void EditingPane::setOutlined(DocumentIndex document, int column, const SpanList& spans)
{
    m_view->setHighlight(column, {.outlined = isShown(document) ? spans : SpanList()});
}

void EditingPane::setSpotlight(DocumentRange place)
{
    m_spotlight = isShown(place.document) ? place.range : Range();
    highlight();
}

void EditingPane::setSelectionShown(SelectionShown shown)
{
    m_selectionShown = shown;
    highlight();
}

void EditingPane::highlight()
{
    const Selection& selection = m_editor->selection();
    Highlight highlight{.spotlight = m_spotlight};
    if (selection.span && m_selectionShown != SelectionShown::Never) {
        highlight.selection = m_preview;
        highlight.outlined = {*selection.span};
        if (m_editor->canEdit() && !m_editor->labelsDocuments())
            highlight.grips = m_preview.isEmpty() ? selection.place.range : m_preview;
    } else if (m_selectionShown == SelectionShown::Always) {
        highlight.selection = selection.place.range;
    }
    m_view->setHighlight(0, highlight);
}

void EditingPane::reveal(DocumentRange place, LabelId label)
{
    m_editor->selectSpan(place.document, {place.range.start, place.range.end, label});
    ensureVisible(place);
}

void EditingPane::reveal(const Change& change)
{
    const SpanList& spans = !change.added.empty()     ? change.added
                            : !change.removed.empty() ? change.removed
                                                      : change.rejected;
    if (!spans.empty())
        reveal({change.document, spans.front().range()}, spans.front().label);
}

void EditingPane::ensureVisible(DocumentRange place)
{
    if (isShown(place.document))
        m_view->ensureVisible(place.range);
}

void EditingPane::centreOn(DocumentRange place)
{
    if (isShown(place.document))
        m_view->centreOn(place.range);
}

void EditingPane::limitTextHeight(int most)
{

    m_view->setFixedHeight(m_editor->hasDocument() ? m_view->heightOfText(most) : most);
}

QList<KeyHint> EditingPane::hints() const
{
    const Range range = m_editor->selection().place.range;
    const bool onSpan = m_editor->selection().span.has_value();
    const QString details = onSpan ? describeDetails(*m_editor->selection().span) : QString();
    const bool editable = m_editor->canEdit();
    const bool whole = m_editor->labelsDocuments();
    QList<KeyHint> list;
    if (m_search.hasHits())
        list << m_actions.hint({"go.nextHit"}, tr("next hit"));
    if (editable && onSpan && !whole && shown().document.text.trimmed(range) != range)
        list << m_actions.hint({"span.trim"}, tr("trim white space"));
    if (editable && (whole || !range.isEmpty()))
        list.append({{digitKeys(m_session.ontology()), keyText(m_actions["span.label"])},
                     whole    ? tr("toggle a label")
                     : onSpan ? tr("relabel")
                              : tr("label")});
    if (editable && onSpan)
        list << m_actions.hint({"span.remove"}, m_editor->isOnSuggestion() ? tr("reject") : tr("remove"));
    if (editable && !whole && !range.isEmpty()) {
        list << m_actions.hint({"edge.jumpStart"}, tr("start")) << m_actions.hint({"edge.jumpEnd"}, tr("end"));
    } else if (!whole) {
        list << m_actions.hint({"text.jump"}, tr("jump to a word"));
        list << m_actions.hint({"go.nextSpan"}, tr("span"));
    }
    if (editable && onSpan)
        list << m_actions.hint({"span.details"}, details.isEmpty() ? tr("note") : excerpt(details, 50))
             << m_actions.hint({"span.unsure"}, tr("unsure"));
    return list;
}

} // namespace spanbench::ui
