#include "ui/workspaces/compare/ComparePanes.h"

#include "core/project/Suggesting.h"
#include "ui/foundation/Actions.h"
#include "ui/foundation/Dispatch.h"
#include "ui/session/Session.h"
#include "ui/shared/LiveScore.h"
#include "ui/widgets/Dialogs.h"
#include "ui/widgets/HintBar.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/Styling.h"
#include "ui/workspaces/compare/DifferencePanel.h"
#include "ui/workspaces/compare/PaneHeaders.h"
#include "ui/workspaces/compare/ReplyDialog.h"

#include <QSplitter>

namespace spanbench::ui {

ComparePanes::ComparePanes(Session& session, Actions& actions, const LiveScore& score, QWidget* scope)
    : m_session(session), m_actions(actions), m_score(score), m_headers(new PaneHeaders(session, actions, scope)),
      m_text(new EditingPane(session, actions,
                             {.accessibleName = tr("Text, with the reference and the prediction"),
                              .reader = [this](DocumentIndex document) { return readDocument(document); },
                              .keyScope = scope,
                              .menu = {"span.label", "span.addLabel", "span.details", "span.unsure", "span.take",
                                       "span.remove", "span.copy", "document.finish", "document.restore"}})),
      m_editor(&m_text->editor()), m_differences(new DifferencePanel(m_pair, session, score)),
      m_hints(named(new HintBar, "hints"))
{
    m_hints->showRefusalsIn(scope);
    buildLayout();
    connectMouse();
    actions.handleAll(this, scope,
                      {{"span.take", [this] { takePrediction(); }}, {"view.reply", [this] { showReply(); }}});

    on(m_headers, &PaneHeaders::layersChosen, this, &ComparePanes::layersChosen);
    on(m_editor, &SpanEditor::selectionChanged, this, &ComparePanes::followSelection);
    on(m_editor, &SpanEditor::selectionChanged, this, &ComparePanes::touched);
    on(m_headers, &PaneHeaders::secondChosen, this, [this](LayerId layer) {
        setSecond(layer);
        m_text->setFocus();
    });
    on(m_text, &EditingPane::searchChanged, this, &ComparePanes::showSpans);
    on(m_text, &EditingPane::prompted, m_hints, &HintBar::showMessage);
    on(m_differences, &DifferencePanel::differenceChosen, this, &ComparePanes::selectDifference);
    on(m_differences, &DifferencePanel::textChosen, this, [this](Range range) {
        m_text->reveal({m_pair.document.index, range});
    });
    on(m_differences, &DifferencePanel::left, m_text, qOverload<>(&QWidget::setFocus));
    session.whenChanged(this, [this](const Changes& changes) { follow(changes); });
    session.whenCatalogChanges(this, Session::Labels, [this] { showSpans(); });
}

void ComparePanes::follow(const Changes& changes)
{
    const DocumentIndex document = m_pair.document.index;
    const LayerId reference = m_text->shown().target.layer;
    const bool inPredictions =
        changes.touches(m_score.prediction().id, document) || changes.touches(m_second, document);
    if (!inPredictions && !changes.touches(reference, document))
        return;
    // While it is hidden, the change waits, so that an edit in Annotate does not pay for comparing.
    if (!isVisible()) {
        m_isBehind = true;
        return;
    }
    const Change* edit = inPredictions ? nullptr : changes.onlyChangeIn(reference, document);
    if (edit && edit->before == edit->after && fits(*edit, m_pair.reference))
        return showEdit(*edit);
    if (inPredictions)
        readPredictions();
    showSpans();
}

void ComparePanes::showEdit(const Change& edit)
{
    const SpanList changed = united(edit.removed, edit.added);
    if (changed.empty())
        return;
    applyChange(m_pair.reference, edit);
    const Range stretch =
        stretchAround(changed, {&m_pair.reference.spans, &m_pair.prediction.spans, &m_secondPair.prediction.spans});
    DocumentPair first = m_pair.partIn(stretch);
    DocumentPair second = m_secondPair.partIn(stretch);
    m_text->showStretch(stretch, compareAndMark(first, second), first.reference.spans, first.prediction.spans);
    replaceStretch(m_pair.comparison, stretch, std::move(first.comparison), m_pair.reference.spans,
                   m_pair.prediction.spans);
    showPanels();
}

void ComparePanes::showEvent(QShowEvent* /*event*/)
{
    if (!std::exchange(m_isBehind, false))
        return;
    dispatch(this, [this] {
        readPredictions();
        showSpans();
    });
}

void ComparePanes::buildLayout()
{
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(frame(column({m_headers, {m_text, 1}}, 0)));
    splitter->addWidget(m_differences);
    splitter->setHandleWidth(1);
    splitter->setChildrenCollapsible(false);
    splitter->setStretchFactor(0, 4);
    splitter->setStretchFactor(1, 1);
    splitter->setSizes({800, 200});
    setLayout(column({{splitter, 1}, m_hints}, 0));
    setFocusProxy(m_text);
}

void ComparePanes::connectMouse()
{
    const auto selectMark = [this](int pane, DocumentIndex document, const Mark& mark) {
        if (pane == 2)
            return m_editor->selectText({document, mark.range});
        const bool ghost = mark.style == Mark::Ghost;
        const int difference =
            ghost ? m_pair.differenceOfReference(mark.span()) : m_pair.differenceOfPrediction(mark.span());
        if (difference == agreed)
            m_editor->selectSpan(document, mark.span());
        else
            selectDifference(difference);
    };
    on(m_text, &EditingPane::markClicked, this, selectMark);
    on(m_text, &EditingPane::markDoubleClicked, this,
       [this, selectMark](int pane, DocumentIndex document, const Mark& mark) {
           selectMark(pane, document, mark);
           // A double click on what the model missed must not delete gold.
           if (mark.style != Mark::Ghost && pane != 2 && m_pair.differenceOfPrediction(mark.span()) != agreed)
               takePrediction();
       });
}

void ComparePanes::showDocument(DocumentIndex document)
{
    m_text->showDocument(editableLayer(m_session.project(), m_score.reference().id, document, EditedBy::Corrector));
    m_pair.document = m_secondPair.document = m_text->shown().document;
    m_second = m_session.layer(m_second).id;
    m_headers->setLayers(m_score.reference(), m_score.prediction(), m_second);
    QList<int> predictions;
    for (const Layer& layer : {m_score.prediction(), m_session.layer(m_second)})
        predictions << layer.id << layer.mergeGap << layer.minConfidence;
    if (std::exchange(m_readWith, predictions) != predictions)
        m_text->readAgain();
    readPredictions();
    showSpans();
}

void ComparePanes::setSecond(LayerId layer)
{
    m_second = layer;
    showDocument(m_editor->hasDocument() ? m_pair.document.index : -1);
}

Annotation ComparePanes::predictionOf(const Layer& layer, DocumentIndex document) const
{
    Annotation annotation;
    if (layer.id != 0 && document >= 0)
        annotation = m_session.project().annotation(layer.id, document);
    annotation.spans = predictedSpans(annotation, layer);
    return annotation;
}

PageDocument ComparePanes::readDocument(DocumentIndex document) const
{
    const Project& project = m_session.project();
    DocumentPair first{project.document(m_session.dataset().id, document),
                       project.annotation(m_score.reference().id, document),
                       predictionOf(m_score.prediction(), document)};
    DocumentPair second{first.document, {}, predictionOf(m_session.layer(m_second), document)};
    return contentOf(first, second);
}

std::vector<std::vector<Mark>> ComparePanes::compareAndMark(DocumentPair& first, DocumentPair& second) const
{
    first.compare(m_session.ontology());
    std::vector<std::vector<Mark>> panes = first.marks();
    if (m_second != 0) {
        second.reference = first.reference;
        second.compare(m_session.ontology());
        panes.push_back(second.marks()[1]);
    }
    return panes;
}

PageDocument ComparePanes::contentOf(DocumentPair& first, DocumentPair& second) const
{
    const auto noteOn = [](const DocumentPair& pair) {
        return pair.hasPrediction() ? QString() : tr("Nothing for this document");
    };
    const bool broken = isBroken(first.prediction.state);
    PageDocument content{first.document,
                         compareAndMark(first, second),
                         broken ? first.prediction.state : first.reference.state,
                         {QString(), noteOn(first)}};
    content.hits = m_text->hitsIn(first.document.text, first.reference.spans, first.prediction.spans);
    if (m_second != 0)
        content.notes << noteOn(second);
    return content;
}

void ComparePanes::readPredictions()
{
    const DocumentIndex document = m_editor->hasDocument() ? m_pair.document.index : -1;
    m_pair.prediction = predictionOf(m_score.prediction(), document);
    m_secondPair.prediction = predictionOf(m_session.layer(m_second), document);
    m_hasReply = m_editor->hasDocument() && hasReply(m_session.project(), m_score.prediction(), m_pair.prediction);
}

void ComparePanes::showSpans()
{
    m_pair.reference = m_text->shown().annotation;
    PageDocument content = contentOf(m_pair, m_secondPair);
    if (!m_editor->hasDocument())
        content.notes.clear();
    m_text->showContent(std::move(content));
    showPanels();
}

void ComparePanes::showPanels()
{
    m_headers->setContentsMargins(m_text->gutterWidth(), 0, 0, 0);
    m_headers->setPair(m_pair, m_hasReply);
    m_differences->reload();
    showPlaceholders();
    followSelection();
}

void ComparePanes::showPlaceholders()
{
    const QString advice = tr("Run a model (%1), or add a file of predictions (%2).")
                               .arg(keyText(m_actions["run.start"]), keyText(m_actions["file.addPredictions"]));
    QString right;
    if (m_editor->hasDocument() && m_score.prediction().id == 0)
        right = tr("There is nothing to compare with yet.\n%1").arg(advice);

    m_text->setPlaceholder(
        0, m_session.layers().isEmpty()
               ? tr("The project is empty. Add a dataset (%1).").arg(keyText(m_actions["file.addDataset"]))
               : QString());
    m_text->setPlaceholder(1, right);
}

void ComparePanes::followSelection()
{
    m_difference = agreed;
    const auto& differences = m_pair.comparison.differences;
    if (const auto& span = m_editor->selection().span) {
        m_difference = m_pair.differenceOfReference(*span);
    } else if (const Range range = m_editor->selection().place.range; !range.isEmpty()) {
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
    const DocumentIndex document = m_pair.document.index;
    if (own.empty())
        m_editor->selectText({document, extent});
    else
        m_editor->selectSpan(document, own.front());
    m_difference = difference;
    m_text->ensureVisible({document, extent});
    highlight();
}

bool ComparePanes::stepDifference(int direction)
{
    const auto& differences = m_pair.comparison.differences;
    int next = m_difference + direction;
    if (const Range range = m_editor->selection().place.range; m_difference == agreed) {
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

void ComparePanes::say(const QString& message)
{
    m_hints->showMessage(message);
}

void ComparePanes::highlight()
{
    SpanList outlined;
    if (m_difference != agreed) {
        outlined = m_pair.predictedSpans(m_difference);
        if (outlined.empty())
            outlined = m_pair.referenceSpans(m_difference);
    } else if (const auto& span = m_editor->selection().span) {
        outlined = {*span};
    }
    // A difference in a whole document's labels would otherwise select all of its text.
    const bool wholeText = m_editor->labelsDocuments() && m_difference != agreed;
    m_text->setSelectionShown(wholeText ? EditingPane::SelectionShown::OnlyASpan : EditingPane::SelectionShown::Always);
    m_text->setOutlined(m_pair.document.index, 1, outlined);
    m_differences->setCurrent(m_difference);
    m_differences->showStories(outlined);
    showHints();
}

void ComparePanes::showHints()
{
    QList<KeyHint> hints;
    if (m_score.prediction().id != 0)
        hints << m_actions.hint({"go.nextDifference"}, tr("next difference"));
    if (m_editor->canEdit() && m_difference != agreed)
        hints << m_actions.hint({"span.take"}, tr("take the prediction"));
    m_hints->setHints(hints << m_text->hints() << m_actions.commonHints(tr("document")));
}

void ComparePanes::takePrediction()
{
    if (m_difference == agreed)
        return say(
            tr("Select a difference first: click it, or press %1.").arg(keyText(m_actions["go.nextDifference"])));
    const Layer& source = m_score.prediction();
    const SpanOrigin origin =
        source.role == Role::Model ? originOfSource(m_session.project(), {.layers = {source.id}}) : SpanOrigin();
    m_editor->take(m_pair.comparison.differences[m_difference].extent, m_pair.referenceSpans(m_difference),
                   suggestedBy(m_pair.predictedSpans(m_difference), origin));
}

void ComparePanes::showReply()
{
    if (!m_hasReply)
        return say(tr("This prediction came with no prompt or reply."));
    const Layer& layer = m_score.prediction();
    openDialog(new ReplyDialog(this, layer, m_pair.document, replyRecord(m_session.project(), layer, m_pair.document)),
               tr("Prompt and reply"));
}

} // namespace spanbench::ui
