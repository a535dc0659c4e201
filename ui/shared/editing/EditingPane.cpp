#include "ui/shared/editing/EditingPane.h"
#include "ui/foundation/Dispatch.h"
#include "ui/shared/editing/SpanKeys.h"
#include "ui/shared/editing/SpanMouse.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/Styling.h"

#include "ui/shared/editing/LabelGrid.h"
#include "ui/shared/editing/LabelKeys.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>

namespace spanbench::ui {

namespace {

QLabel* dimmedLines(const char* name)
{
    QLabel* lines = named(label({}, "faint"), name);
    lines->setWordWrap(true);
    lines->setMinimumWidth(80);
    lines->setIndent(16);
    scaleFont(lines, 1.2);
    lines->hide();
    return lines;
}

} // namespace

EditingPane::EditingPane(Session& session, Actions& actions, const Options& options)
    : m_session(session), m_actions(actions), m_surroundingLines(options.surroundingLines),
      m_before(dimmedLines("linesBefore")),
      m_view(named(new SpanView(options.compact), "spanView", options.accessibleName)),
      m_after(dimmedLines("linesAfter")), m_editor(new SpanEditor(session, this))
{
    setLayout(column({m_before, {m_view, 1000}, m_after, nullptr}, 0));
    if (!options.compact)
        layout()->addWidget(new LabelGrid(session, actions, *m_editor, this));
    setFocusProxy(m_view);

    QWidget* scope = options.keyScope ? options.keyScope : m_view;
    handleActions(options, scope);
    new LabelKeys(session, actions, *m_editor, *m_view, scope);
    new SpanKeys(*m_editor, actions, *m_view, scope);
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
    session.whenCatalogChanges(this, Session::Labels, [this] { m_view->setOntology(m_session.ontology()); });
    m_view->setOntology(session.ontology());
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
                             {"document.restore", [this] { m_editor->restoreOriginal(); }}});
}

void EditingPane::showDocument(EditableDocument editable)
{
    const Document& document = editable.document;
    if (!isShown(document.index) || document.text.string() != m_view->text().string())
        m_view->setText(document.text, document.index);
    m_editor->setEditable(std::move(editable));
    showSurroundingLines();
    highlight();
}

void EditingPane::showSurroundingLines()
{
    for (const auto& [lines, direction] : {std::pair(m_before, -1), std::pair(m_after, 1)}) {
        const QStringList texts =
            surroundingLines(m_session.project(), m_session.dataset(), shown(), direction, m_surroundingLines);
        lines->setText(texts.join(u'\n'));
        lines->setVisible(!texts.isEmpty());
    }
}

void EditingPane::setMarks(DocumentIndex document, std::vector<std::vector<Mark>> columns)
{
    if (!isShown(document))
        return;
    m_view->setMarks(std::move(columns));
    fitText();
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
    if (const SpanList& spans = change.added.empty() ? change.removed : change.added; !spans.empty())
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
    m_heightLimited = true;
    m_view->setFixedHeight(m_editor->hasDocument() ? m_view->heightOfText(most) : most);
}

void EditingPane::fitText()
{
    // The lines after the text should follow it at once.
    if (!m_heightLimited)
        m_view->setMaximumHeight(m_after->isHidden() ? QWIDGETSIZE_MAX : m_view->heightOfText(height()));
}

void EditingPane::resizeEvent(QResizeEvent* /*event*/)
{
    fitText();
}

QList<KeyHint> EditingPane::hints() const
{
    const Range range = m_editor->selection().place.range;
    const bool onSpan = m_editor->selection().span.has_value();
    const bool editable = m_editor->canEdit();
    const bool whole = m_editor->labelsDocuments();
    QList<KeyHint> list;
    if (editable && onSpan && !whole && shown().document.text.trimmed(range) != range)
        list << m_actions.hint({"span.trim"}, tr("trim white space"));
    if (editable && (whole || !range.isEmpty()))
        list.append({{u"1–9"_s, keyText(m_actions["span.label"])},
                     whole    ? tr("toggle a label")
                     : onSpan ? tr("relabel")
                              : tr("label")});
    if (editable && onSpan)
        list << m_actions.hint({"span.remove"}, tr("remove"));
    if (editable && !whole && !range.isEmpty()) {
        list << m_actions.hint({"edge.startEarlier", "edge.startLater"}, tr("start"));
        list.append({{tr("Shift ←→")}, tr("end")});
    } else if (!whole) {
        list.append({{u"←"_s, u"→"_s}, tr("word")});
        list << m_actions.hint({"go.nextSpan"}, tr("span"));
    }
    return list;
}

} // namespace spanbench::ui
