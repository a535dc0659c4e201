#include "ui/workspaces/compare/ComparePanes.h"

#include "core/store/Annotations.h"
#include "core/store/Documents.h"
#include "ui/foundation/Actions.h"
#include "ui/session/Session.h"
#include "ui/shared/editing/SpanKeys.h"
#include "ui/shared/editing/SpanMouse.h"
#include "ui/widgets/Dialogs.h"
#include "ui/widgets/HintBar.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/Styling.h"
#include "ui/workspaces/compare/DifferencePanel.h"
#include "ui/workspaces/compare/LiveScore.h"
#include "ui/workspaces/compare/PaneHeaders.h"
#include "ui/workspaces/compare/ReplyDialog.h"

#include <QSplitter>

namespace spanbench::ui {

ComparePanes::ComparePanes(Session& session, Actions& actions, const LiveScore& score, QWidget* scope)
    : m_session(session), m_actions(actions), m_score(score), m_headers(new PaneHeaders(session, actions, scope)),
      m_view(named(new SpanView, "spanView", tr("Text, with the reference and the prediction"))),
      m_editor(new SpanEditor(session, actions, *m_view, scope)),
      m_differences(new DifferencePanel(m_pair, session, score)), m_hints(named(new HintBar, "hints"))
{
    new SpanKeys(*m_editor, actions, *m_view, scope);
    buildLayout();
    connectMouse();
    actions.handle(
        "span.take", this, [this] { takePrediction(); }, scope);
    actions.handle(
        "view.reply", this, [this] { showReply(); }, scope);

    connect(m_headers, &PaneHeaders::layersChosen, this, &ComparePanes::layersChosen);
    connect(m_editor, &SpanEditor::selectionChanged, this, &ComparePanes::followSelection);
    connect(m_editor, &SpanEditor::selectionChanged, this, &ComparePanes::touched);
    connect(m_headers, &PaneHeaders::secondChosen, this, [this](LayerId layer) {
        setSecond(layer);
        m_view->setFocus();
    });
    connect(m_editor, &SpanEditor::refused, this, &ComparePanes::say);
    connect(m_differences, &DifferencePanel::differenceChosen, this, &ComparePanes::selectDifference);
    connect(m_differences, &DifferencePanel::textChosen, this, [this](Range range) {
        reveal({range.start, range.end, -1});
    });
    connect(m_differences, &DifferencePanel::left, m_view, qOverload<>(&QWidget::setFocus));
    connect(&session, &Session::documentChanged, this, [this](LayerId layer, DocumentIndex document) {
        if (m_hasDocument && document == m_pair.document.index &&
            (layer == m_score.reference().id || layer == m_score.prediction().id || layer == m_second))
            load(layer);
    });
    connect(&session, &Session::layerRewritten, this, [this] { load(); });
}

void ComparePanes::buildLayout()
{
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(frame(column({m_headers, {m_view, 1}}, 0)));
    splitter->addWidget(m_differences);
    splitter->setHandleWidth(1);
    splitter->setChildrenCollapsible(false);
    splitter->setStretchFactor(0, 7);
    splitter->setStretchFactor(1, 3);
    splitter->setSizes({700, 300});
    setLayout(column({{splitter, 1}, m_hints}, 0));
    setFocusProxy(m_view);
}

void ComparePanes::connectMouse()
{
    const auto* mouse = new SpanMouse(*m_editor, *m_view);
    const auto selectMark = [this](int pane, const Mark& mark) {
        if (pane == 2)
            return m_editor->selectText(mark.range);
        const bool ghost = mark.style == Mark::Ghost;
        const int difference =
            ghost ? m_pair.differenceOfReference(mark.span()) : m_pair.differenceOfPrediction(mark.span());
        if (difference == agreed)
            m_editor->selectSpan(mark.span());
        else
            selectDifference(difference);
    };
    connect(mouse, &SpanMouse::markClicked, this, selectMark);
    connect(mouse, &SpanMouse::markDoubleClicked, this, [this, selectMark](int pane, const Mark& mark) {
        selectMark(pane, mark);
        // A double click on what the model missed must not delete gold.
        if (mark.style == Mark::Strong && pane != 2)
            takePrediction();
    });
    connect(mouse, &SpanMouse::previewed, this, [this](Range range) {
        m_preview = range;
        highlight();
    });
    connect(mouse, &SpanMouse::menuRequested, this, [this](QPoint position) {
        m_actions.popUp(this, position,
                        {"span.label", "span.addLabel", "span.take", "span.remove", "span.copy", "document.finish",
                         "document.restore"});
    });
}

void ComparePanes::showDocument(DocumentIndex document)
{
    const Text before = m_pair.document.text;
    const DocumentIndex indexBefore = m_hasDocument ? m_pair.document.index : -1;
    m_pair = {};
    m_hasDocument = document >= 0 && m_score.reference().id != 0 && m_session.guard([&] {
        m_pair.document = store::document(m_session.db(), m_session.dataset().id, document);
    });
    // Another layer beside the same text keeps the reader's place.
    if (document != indexBefore || m_pair.document.text.string() != before.string())
        m_view->setText(m_pair.document.text);
    m_editor->setDocument(m_hasDocument ? m_score.reference() : Layer(), m_pair.document);
    m_second = m_session.layer(m_second).id;
    m_headers->setLayers(m_score.reference(), m_score.prediction(), m_second);
    load();
}

void ComparePanes::setSecond(LayerId layer)
{
    m_second = layer;
    showDocument(m_hasDocument ? m_pair.document.index : -1);
}

void ComparePanes::load(LayerId onlyLayer)
{
    const Layer& prediction = m_score.prediction();
    bool hasReply = false;
    m_secondPair = {};
    m_session.guard([&] {
        if (!m_hasDocument)
            return;
        Database& db = m_session.db();
        if (onlyLayer == 0 || onlyLayer == m_score.reference().id)
            m_pair.reference = store::annotation(db, m_score.reference().id, m_pair.document.index);
        if (onlyLayer == 0 || onlyLayer == prediction.id) {
            m_pair.prediction = store::annotation(db, prediction.id, m_pair.document.index);
            m_pair.prediction.spans = predictedSpans(m_pair.prediction, prediction);
        }
        if (m_second != 0) {
            m_secondPair = {m_pair.document, m_pair.reference, store::annotation(db, m_second, m_pair.document.index)};
            m_secondPair.prediction.spans = predictedSpans(m_secondPair.prediction, m_session.layer(m_second));
        }
        hasReply = ReplyDialog::hasContent(db, prediction, m_pair.prediction);
    });
    m_pair.compare(m_session.ontology());
    m_editor->setAnnotation(m_pair.reference);
    auto panes = m_pair.marks();
    if (m_second != 0) {
        m_secondPair.compare(m_session.ontology());
        panes.push_back(m_secondPair.marks()[1]);
    }
    m_view->setMarks(std::move(panes));
    m_headers->setPair(m_pair, hasReply);
    m_differences->reload();
    showPlaceholders();
    followSelection();
}

void ComparePanes::showPlaceholders()
{
    const QString advice = tr("Run a model (%1), or add a file of predictions (%2).")
                               .arg(keyText(m_actions["run.start"]), keyText(m_actions["file.addPredictions"]));
    QString right;
    if (m_hasDocument && m_score.prediction().id == 0)
        right = tr("There is nothing to compare with yet.\n%1").arg(advice);
    else if (m_hasDocument && !m_pair.hasPrediction())
        right = tr("“%1” has nothing for this document.").arg(m_score.prediction().name);
    m_view->setPlaceholder(
        0, m_session.layers().isEmpty()
               ? tr("The project is empty. Add a dataset (%1).").arg(keyText(m_actions["file.addDataset"]))
               : QString());
    m_view->setPlaceholder(1, right);
    m_view->setPlaceholder(2, m_hasDocument && !m_secondPair.hasPrediction()
                                  ? tr("“%1” has nothing for this document.").arg(m_session.layer(m_second).name)
                                  : QString());
}

void ComparePanes::followSelection()
{
    m_difference = agreed;
    const auto& differences = m_pair.comparison.differences;
    if (const auto& span = m_editor->selectedSpan()) {
        m_difference = m_pair.differenceOfReference(*span);
    } else if (const Range range = m_editor->selection(); !range.isEmpty()) {
        const auto found =
            std::ranges::find_if(differences, [&](const Difference& each) { return each.extent.overlaps(range); });
        m_difference = found == differences.end() ? agreed : int(found - differences.begin());
    }
    highlight();
}

void ComparePanes::selectDifference(int difference)
{
    const SpanList own = m_pair.referenceSpans(difference);
    const Range extent = m_pair.comparison.differences[difference].extent;
    if (own.empty())
        m_editor->selectText(extent);
    else
        m_editor->selectSpan(own.front());
    m_difference = difference;
    m_view->ensureVisible(extent);
    highlight();
}

bool ComparePanes::stepDifference(int direction)
{
    const auto& differences = m_pair.comparison.differences;
    int next = m_difference + direction;
    if (const Range range = m_editor->selection(); m_difference == agreed) {
        const int from = range.isEmpty() && direction < 0 ? m_pair.document.text.length() : range.start;
        const auto after =
            std::ranges::lower_bound(differences, from, {}, [](const Difference& each) { return each.extent.start; });
        next = int(after - differences.begin()) - (direction < 0 ? 1 : 0);
    }
    if (next < 0 || next >= std::ssize(differences))
        return false;
    selectDifference(next);
    return true;
}

void ComparePanes::reveal(const Span& span)
{
    m_editor->selectSpan(span);
    m_view->ensureVisible(span.range());
}

void ComparePanes::say(const QString& message)
{
    m_hints->showMessage(message);
}

void ComparePanes::highlight()
{
    Highlight left = m_editor->highlight(m_preview);
    Highlight right{.outlined = left.outlined};
    if (m_editor->labelsDocuments() && m_difference != agreed)
        left.selection = {};
    if (m_difference != agreed) {
        right.outlined = m_pair.predictedSpans(m_difference);
        if (right.outlined.empty())
            right.outlined = m_pair.referenceSpans(m_difference);
    }
    m_view->setHighlight(0, left);
    m_view->setHighlight(1, right);
    m_differences->setCurrent(m_difference);
    m_differences->showStories(right.outlined);
    showHints();
}

void ComparePanes::showHints()
{
    QList<HintBar::Hint> hints;
    if (m_score.prediction().id != 0)
        hints << m_actions.hint({"go.nextDifference"}, tr("next difference"));
    if (m_score.reference().isEditable() && m_difference != agreed)
        hints << m_actions.hint({"span.take"}, tr("take the prediction"));
    m_hints->setHints(hints << m_editor->hints() << m_actions.commonHints(tr("document")));
}

void ComparePanes::takePrediction()
{
    if (m_difference == agreed)
        return say(
            tr("Select a difference first: click it, or press %1.").arg(keyText(m_actions["go.nextDifference"])));
    SpanList taken = m_pair.predictedSpans(m_difference);
    // The model's confidence says nothing about gold.
    for (Span& span : taken)
        span = {span.start, span.end, span.label};
    const Range extent = m_pair.comparison.differences[m_difference].extent;
    m_editor->replace(tr("take the prediction for “%1”").arg(excerpt(m_pair.document.text.slice(extent), 40)),
                      m_pair.referenceSpans(m_difference), taken);
}

void ComparePanes::showReply()
{
    m_session.guard([this] {
        if (m_hasDocument && ReplyDialog::hasContent(m_session.db(), m_score.prediction(), m_pair.prediction))
            openDialog(new ReplyDialog(this, m_session.db(), m_score.prediction(), m_pair.document),
                       tr("Prompt and reply"));
        else
            say(tr("This prediction came with no prompt or reply."));
    });
}

} // namespace spanbench::ui
