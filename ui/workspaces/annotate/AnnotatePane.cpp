#include "ui/workspaces/annotate/AnnotatePane.h"

#include "core/review/Occurrences.h"
#include "core/store/Annotations.h"
#include "core/store/Documents.h"
#include "ui/foundation/Actions.h"
#include "ui/session/Session.h"
#include "ui/session/Tasks.h"
#include "ui/shared/ThreadView.h"
#include "ui/shared/editing/SpanKeys.h"
#include "ui/shared/editing/SpanMouse.h"
#include "ui/shared/editing/SurroundingLines.h"
#include "ui/widgets/Concordance.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Dialogs.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/Styling.h"
#include "ui/widgets/TickDialog.h"

#include <algorithm>

namespace spanbench::ui {

AnnotatePane::AnnotatePane(Session& session, Actions& actions, QWidget* scope)
    : m_session(session), m_actions(actions), m_title(named(new ElidedLabel, "documentTitle")),
      m_state(named(label({}, "muted"), "documentState")),
      m_rulingsTitle(named(label(tr("The judge's rulings"), "muted"), "rulingsTitle")),
      m_before(new SurroundingLines(session, -1, 3)), m_view(named(new SpanView, "spanView", tr("Text"))),
      m_after(new SurroundingLines(session, 1, 3)), m_editor(new SpanEditor(session, actions, *m_view, scope)),
      m_thread(new ThreadView(
          tr("Ask the judge about the selected passage, or answer (%1)").arg(keyText(actions["annotate.ask"])))),
      m_hints(named(new HintBar, "hints"))
{
    new SpanKeys(*m_editor, actions, *m_view, scope);
    const auto* mouse = new SpanMouse(*m_editor, *m_view);
    scaleFont(m_title, 1, QFont::DemiBold);
    m_thread->setContentsMargins(16, 6, 16, 8);
    QPushButton* next = button(actions["annotate.next"]);
    setLayout(column({row({m_title, m_state, nullptr, m_rulingsTitle, next}, 10, {16, 9, 12, 8}),
                      m_before,
                      {m_view, 1000},
                      m_after,
                      nullptr,
                      m_thread,
                      m_hints},
                     0));
    setFocusProxy(m_view);

    actions.handleAll(this, scope,
                      {{"annotate.ask", [this] { askQuestion(); }}, {"annotate.all", [this] { labelAll(); }}});
    connect(mouse, &SpanMouse::previewed, this,
            [this](Range range) { m_view->setHighlight(0, m_editor->highlight(range)); });
    connect(mouse, &SpanMouse::menuRequested, this, [this](QPoint position) {
        m_actions.popUp(this, position,
                        {"span.label", "span.addLabel", "annotate.all", "span.remove", "span.copy", "annotate.ask"});
    });
    connect(m_editor, &SpanEditor::selectionChanged, this, &AnnotatePane::highlight);
    connect(m_editor, &SpanEditor::refused, this, &AnnotatePane::say);
    connect(m_thread, &ThreadView::written, this, &AnnotatePane::addComment);
    connect(m_thread, &ThreadView::left, m_view, qOverload<>(&QWidget::setFocus));
    connect(&session, &Session::documentChanged, this, [this](LayerId layer, DocumentIndex document) {
        if (layer == m_editor->layer().id && document == m_pair.document.index)
            load();
    });
    connect(&session, &Session::layerRewritten, this, &AnnotatePane::load);
    connect(&session, &Session::reviewed, this, [this] {
        if (isVisible())
            load();
    });
}

void AnnotatePane::showDocument(LayerId layer, DocumentIndex document)
{
    const bool same = layer == m_editor->layer().id && document == m_pair.document.index;
    m_pair = {};
    const bool found = document >= 0 && m_session.guard([&] {
        m_pair.document = store::document(m_session.db(), m_session.dataset().id, document);
    });
    Layer own = m_session.layer(found ? layer : 0);
    own.inRound = false;
    m_round = m_session.roundOf(own.id);
    if (!same)
        m_view->setText(m_pair.document.text);
    m_view->setPlaceholder(0, layer != 0 ? QString()
                                         : tr("There is no layer here that can be edited. Start a round (%1).")
                                               .arg(keyText(m_actions["team.newRound"])));
    m_editor->setDocument(own, m_pair.document);
    m_title->setText(found ? m_pair.document.title() : QString());
    m_before->showFor(m_round, m_pair.document);
    m_after->showFor(m_round, m_pair.document);
    m_thread->setVisible(m_round.id != 0);
    load();
}

void AnnotatePane::load()
{
    const LayerId layer = m_editor->layer().id;
    m_session.guard([&] {
        const DocumentIndex index = m_pair.document.index;
        m_pair.prediction = store::annotation(m_session.db(), layer, index);
        const auto verdict = store::sharedVerdict(m_session.db(), m_round.id, layer, index);
        m_pair.reference = verdict ? Annotation{State::Finished, *verdict} : Annotation();
        m_comments = store::commentsFor(m_session.db(), m_round, layer, index);
    });
    const bool shared = m_pair.reference.state == State::Finished;
    const State state = m_pair.prediction.state;
    m_state->setText(layer == 0                 ? QString()
                     : shared                   ? tr("ruled on")
                     : state == State::Finished ? tr("finished")
                     : state == State::Draft    ? tr("draft")
                                                : tr("not begun"));
    m_rulingsTitle->setVisible(shared);
    m_editor->setLock(shared ? tr("The judge has shared the rulings on this document, so your spans stay as they were.")
                             : QString());
    m_editor->setAnnotation(m_pair.prediction);
    if (shared) {
        // The annotator's spans are the ones with errors, and stay on the left.
        m_pair.compare(m_session.ontology());
        auto panes = m_pair.marks();
        std::ranges::reverse(panes);
        m_view->setMarks(std::move(panes));
    } else {
        m_view->setMarks({marksOf(m_pair.prediction.spans)});
    }
    m_thread->setComments(u"%1 %2"_s.arg(layer).arg(m_pair.document.index), m_comments, &m_pair.document.text);
    fitText();
    highlight();
}

void AnnotatePane::fitText()
{
    m_view->setMaximumHeight(m_after->isHidden() ? QWIDGETSIZE_MAX : m_view->heightOfText(height()));
}

void AnnotatePane::resizeEvent(QResizeEvent* /*event*/)
{
    fitText();
}

void AnnotatePane::highlight()
{
    m_view->setHighlight(0, m_editor->highlight());
    showHints();
}

void AnnotatePane::showHints()
{
    QList<HintBar::Hint> hints{m_actions.hint({"annotate.next"}, tr("finished, next"))};
    if (m_editor->selectedSpan() && !m_editor->labelsDocuments())
        hints << m_actions.hint({"annotate.all"}, tr("label all"));
    hints << m_editor->hints();
    if (m_round.id != 0)
        hints << m_actions.hint({"annotate.ask"}, tr("ask"));
    m_hints->setHints(hints << m_actions.commonHints(tr("document")));
}

void AnnotatePane::reveal(const Span& span)
{
    m_editor->selectSpan(span);
    m_view->ensureVisible(span.range());
}

void AnnotatePane::say(const QString& message)
{
    m_hints->showMessage(message);
}

void AnnotatePane::askQuestion()
{
    if (m_round.id == 0)
        return say(tr("Questions go to the judge of a round, and this layer is in none."));
    m_thread->startWriting();
}

void AnnotatePane::addComment(const QString& text)
{
    Range range = m_editor->selection();
    if (range.isEmpty())
        range = m_comments.empty() ? m_pair.document.text.whole() : m_comments.back().range;
    if (m_session.comment(m_round.id,
                          {m_pair.document.index, range, m_editor->layer().id, m_editor->layer().name, text}))
        m_thread->clearDraft();
}

void AnnotatePane::labelAll()
{
    const auto span = m_editor->spanAtSelection();
    if (!span || m_editor->labelsDocuments())
        return say(tr("Label one occurrence first, and keep it selected."));
    const LayerId layer = m_editor->layer().id;
    const QString text = m_pair.document.text.slice(span->range());
    const QString title = tr("label “%1” as %2").arg(excerpt(text, 40), m_session.ontology().label(span->label).name);
    const auto find = [round = m_round.id, layer, text, id = span->label](Database& db, Progress& progress) {
        return findOccurrences(db, round, layer, text, id, progress);
    };
    runTask(this, m_session, tr("Searching…"), find, [this, layer, title](const std::vector<Occurrence>& found) {
        if (found.empty())
            return say(tr("No other occurrence in your documents lacks this label."));
        auto* dialog = new TickDialog(this, tr("Label %1"));
        dialog->addControl(paragraph(tr("Where else to %1").arg(title)));
        std::vector<ConcordanceLine> lines;
        lines.reserve(found.size());
        for (const Occurrence& each : found)
            lines.push_back({each.title, each.snippet, {}, each.doubt, each.possible});
        dialog->list().setLines(std::move(lines));
        connect(dialog, &QDialog::accepted, this, [=, this] {
            commitAsTask(
                this, m_session, [layer, title, chosen = dialog->list().ticked(found)](Database& db, Progress&) {
                    return Edit{tr("%1 in %2")
                                    .arg(title, counted(std::ssize(chosen), tr("%1 more place"), tr("%1 more places"))),
                                planLabelling(db, layer, chosen)};
                });
        });
        openDialog(dialog, tr("Label all occurrences"));
    });
}

} // namespace spanbench::ui
