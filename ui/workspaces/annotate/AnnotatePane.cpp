#include "ui/workspaces/annotate/AnnotatePane.h"
#include "core/project/Annotating.h"
#include "ui/foundation/Dispatch.h"
#include "ui/session/Session.h"
#include "ui/shared/DocumentPair.h"
#include "ui/shared/ThreadView.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/HintBar.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/Styling.h"
#include "ui/workspaces/annotate/SuggestionFeed.h"

namespace spanbench::ui {

AnnotatePane::AnnotatePane(Session& session, Actions& actions, QWidget* scope)
    : m_session(session), m_actions(actions), m_title(named(new ElidedLabel, "documentTitle")),
      m_state(named(label({}, "muted"), "documentState")),
      m_rulingsTitle(named(label(tr("The judge's rulings"), "muted"), "rulingsTitle")),
      m_text(new EditingPane(session, actions,
                             {.accessibleName = tr("Text"),
                              .reader = [this](DocumentIndex document) { return read(document); },
                              .keyScope = scope,
                              .menu = {"span.label", "span.addLabel", "span.details", "span.unsure", "annotate.all",
                                       "span.take", "span.remove", "span.copy", "annotate.ask"}})),
      m_suggestions(new SuggestionFeed(session, *m_text)), m_thread(new ThreadView([&actions] {
          return tr("Ask the judge about the selected passage, or answer (%1)").arg(keyText(actions["annotate.ask"]));
      })),
      m_hints(named(new HintBar, "hints"))
{
    scaleFont(m_title, 1, QFont::DemiBold);
    m_thread->setContentsMargins(16, 6, 16, 8);
    QPushButton* next = button(actions["annotate.next"]);
    setLayout(column(
        {row({m_title, m_state, nullptr, m_rulingsTitle, next}, 10, {16, 5, 12, 3}), {m_text, 1}, m_thread, m_hints},
        0));
    setFocusProxy(m_text);
    m_hints->showRefusalsIn(scope);

    actions.handleAll(this, scope,
                      {{"annotate.ask", [this] { askQuestion(); }},
                       {"annotate.all", [this] { labelAll(); }},
                       {"span.take", [this] { m_text->editor().acceptSuggestion(); }}});
    actions.handleAll(this, m_text,
                      {{"go.nextSuggestion", [this] { stepSuggestion(true); }},
                       {"go.previousSuggestion", [this] { stepSuggestion(false); }}});
    on(m_suggestions, &SuggestionFeed::changed, this, [this](const std::vector<DocumentIndex>& documents) {
        m_text->readAgain(documents);
        if (std::ranges::count(documents, m_text->shown().document.index) > 0)
            showSpans();
    });
    on(&m_text->editor(), &SpanEditor::selectionChanged, this, &AnnotatePane::showHints);
    on(m_text, &EditingPane::searchChanged, this, &AnnotatePane::showSpans);
    on(m_text, &EditingPane::prompted, m_hints, &HintBar::showMessage);
    on(&m_text->editor(), &SpanEditor::spansChanged, this, &AnnotatePane::showSpans);
    on(m_thread, &ThreadView::written, this, &AnnotatePane::addComment);
    on(m_thread, &ThreadView::left, m_text, qOverload<>(&QWidget::setFocus));
    session.whenChanged(this, [this](const Changes& changes) {
        // Which comments an annotator may read depends on who has finished, too.
        const EditableDocument& shown = m_text->shown();
        if (isVisible() && shown.round.id != 0 &&
            (changes.reviews.contains(shown.round.id) || changes.touchesAnySpans()))
            showComments();
    });
}

void AnnotatePane::showDocument(LayerId layer, DocumentIndex document)
{
    m_text->showDocument(editableLayer(m_session.project(), layer, document, EditedBy::ItsAnnotator));
    m_text->setPlaceholder(0, layer != 0 ? QString()
                                         : tr("There is no layer here that can be edited. Start a round (%1).")
                                               .arg(keyText(m_actions["team.newRound"])));
    m_title->setText(m_text->editor().hasDocument() ? m_text->shown().document.title() : QString());
    m_thread->setVisible(m_text->shown().round.id != 0);
    showSpans();
    showComments();
}

void AnnotatePane::showSpans()
{
    const EditableDocument& shown = m_text->shown();
    const State state = shown.annotation.state;
    m_state->setText(shown.target.isNone()       ? QString()
                     : shown.sharedVerdict       ? tr("ruled on")
                     : state == State::Untouched ? tr("not begun")
                                                 : stateTitle(state));
    m_rulingsTitle->setVisible(shown.sharedVerdict.has_value());
    m_text->editor().setSuggestions(suggestionsIn(shown));
    m_text->showContent(contentOf(shown, shown.sharedVerdict.has_value()));
    showHints();
}

SpanList AnnotatePane::suggestionsIn(const EditableDocument& editable) const
{
    return suggestionsLeft(m_session.project(), m_session.ontology(), editable,
                           m_suggestions->offered(editable.document.index));
}

void AnnotatePane::stepSuggestion(bool forwards)
{
    // Without suggestions, Tab does what it does everywhere.
    if (m_suggestions->source().isOff())
        focusNextPrevChild(forwards);
    else
        m_text->stepSuggestion(forwards);
}

PageDocument AnnotatePane::read(DocumentIndex document) const
{
    const EditableDocument& shown = m_text->shown();
    EditableDocument editable =
        editableLayer(m_session.project(), shown.target.layer, document, EditedBy::ItsAnnotator);
    editable.suggestions = suggestionsIn(editable);
    return contentOf(editable, shown.sharedVerdict.has_value());
}

PageDocument AnnotatePane::contentOf(const EditableDocument& editable, bool withRulings) const
{
    PageDocument content{.document = editable.document, .state = editable.annotation.state};
    content.hits = m_text->hitsIn(editable.document.text, editable.annotation.spans);
    if (withRulings && editable.sharedVerdict) {
        // The annotator's spans are the ones with errors, and stay on the left.
        DocumentPair pair{editable.document, {State::Finished, *editable.sharedVerdict}, editable.annotation};
        pair.compare(m_session.ontology());
        content.marks = pair.marks();
        std::ranges::reverse(content.marks);
    } else {
        content.marks.push_back(marksOf(editable.annotation.spans, editable.suggestions));
        content.suggestions = editable.suggestions;
        content.notes = {QString(), tr("No rulings have been shared.")};
    }
    return content;
}

void AnnotatePane::showComments()
{
    const EditableDocument& shown = m_text->shown();
    m_comments = commentsFor(m_session.project(), shown.round, shown.target.layer, shown.document);
    m_thread->setComments(u"%1 %2"_s.arg(shown.target.layer).arg(shown.document.index), m_comments,
                          &shown.document.text);
}

void AnnotatePane::showHints()
{
    const bool hasSuggestions = !m_text->shown().suggestions.empty();
    QList<KeyHint> hints{m_actions.hint({"annotate.next"}, hasSuggestions ? tr("accept, next") : tr("finished, next"))};
    if (hasSuggestions)
        hints << m_actions.hint({"go.nextSuggestion"}, tr("suggestion"));
    if (m_text->editor().isOnSuggestion())
        hints << m_actions.hint({"span.take"}, tr("accept this"));
    else if (m_text->editor().selection().span && !m_text->editor().labelsDocuments())
        hints << m_actions.hint({"annotate.all"}, tr("label all"));
    hints << m_text->hints() << m_actions.hint({"annotate.finishPage"}, tr("all in sight"));
    if (m_text->shown().round.id != 0)
        hints << m_actions.hint({"annotate.ask"}, tr("ask"));
    m_hints->setHints(hints << m_actions.commonHints(tr("document")));
}

void AnnotatePane::say(const QString& message)
{
    m_hints->showMessage(message);
}

void AnnotatePane::askQuestion()
{
    if (m_text->shown().round.id == 0)
        return say(tr("Questions go to the judge of a round, and this layer is in none."));
    m_thread->startWriting();
}

void AnnotatePane::addComment(const QString& text)
{
    const EditableDocument& shown = m_text->shown();
    Range range = m_text->editor().selection().place.range;
    if (range.isEmpty())
        range = m_comments.empty() ? shown.document.text.whole() : m_comments.back().range;
    const QString author = std::ranges::find(shown.round.members, shown.target.layer, &Member::layer)->name;
    m_session.announce(spanbench::addComment(m_session.project(), shown.round.id,
                                             {shown.document.index, range, shown.target.layer, author, text}));
    m_thread->clearDraft();
}

void AnnotatePane::labelAll()
{
    const auto span = m_text->editor().spanAtSelection();
    if (!span || m_text->editor().labelsDocuments())
        return say(tr("Label one occurrence first, and keep it selected."));
    emit labelWantedEverywhere(m_text->shown().document.text.slice(span->range()), span->label);
}

} // namespace spanbench::ui
