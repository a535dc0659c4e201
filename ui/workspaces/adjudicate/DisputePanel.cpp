#include "ui/workspaces/adjudicate/DisputePanel.h"

#include "core/scoring/Statistics.h"
#include "ui/foundation/Actions.h"
#include "ui/foundation/Dispatch.h"
#include "ui/foundation/Looks.h"
#include "ui/session/Session.h"
#include "ui/shared/ThreadView.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/Styling.h"
#include "ui/workspaces/adjudicate/LiveBoard.h"
#include "ui/workspaces/adjudicate/OpinionSource.h"
#include "ui/workspaces/adjudicate/ReadingCards.h"
#include "ui/workspaces/adjudicate/RulingController.h"

#include <QKeyCombination>
#include <QKeyEvent>
#include <QScrollBar>
#include <Qt>

#include <QCoreApplication>
#include <algorithm>

namespace spanbench::ui {

DisputePanel::DisputePanel(Session& session, Actions& actions, const LiveBoard& board, RulingController& rulings,
                           QWidget* scope)
    : m_session(session), m_actions(actions), m_board(board), m_rulings(rulings),
      m_title(named(heading({}), "itemTitle")),
      m_text(new EditingPane(session, actions,
                             {.accessibleName = tr("The document, with the spans that stand"),
                              .reader =
                                  [&session](DocumentIndex document) {
                                      return PageDocument{
                                          .document = session.project().document(session.dataset().id, document),
                                          .dimmed = true};
                                  },
                              .hasStates = false})),
      m_prompt(named(heading({}), "itemPrompt")), m_suggestion(named(new ElidedLabel, "suggestedRuling")),
      m_standing(named(paragraph(), "standing")), m_cards(new ReadingCards), m_thread(new ThreadView([&actions] {
          return tr("Comment (%1). Whoever asked gets it first; the others once all have finished.")
              .arg(keyText(actions["judge.discuss"]));
      })),
      m_hints(named(new HintBar, "hints"))
{
    m_hints->showRefusalsIn(scope);
    buildLayout();
    bindKeys(scope);
    m_text->focusProxy()->installEventFilter(this);
    m_cards->installEventFilter(this);
    on(&m_text->editor(), &SpanEditor::selectionChanged, this, &DisputePanel::showMode);
    on(m_text, &EditingPane::prompted, m_hints, &HintBar::showMessage);
    on(&m_text->editor(), &SpanEditor::saved, &rulings, &RulingController::noteRuling);
    Looks::whenChanged(this, [this] { showItem(); });
    on(&rulings, &RulingController::changed, this, &DisputePanel::showItem);

    on(m_cards, &ReadingCards::chosen, this, [this](int choice, bool forAlike) {
        m_cards->setFocus();
        m_rulings.choose(choice, forAlike);
    });
    on(m_thread, &ThreadView::written, this, [this](const QString& text) {
        m_rulings.comment(text);
        m_thread->clearDraft();
    });
    on(m_thread, &ThreadView::left, m_cards, qOverload<>(&QWidget::setFocus));
}

void DisputePanel::buildLayout()
{
    m_title->setMinimumWidth(80);
    // The text's height follows the panel's, so it must not set the panel's least height, or the window would grow.
    setMinimumHeight(fontMetrics().height() * 16);
    m_text->focusProxy()->setFocusPolicy(Qt::ClickFocus);
    m_area = scrolling(column({m_standing, m_cards, row({m_thread}, 0, {0, 8, 0, 0}), nullptr}, 6, {16, 0, 16, 10}));
    setLayout(column({row({m_title}, 0, {16, 12, 12, 4}),
                      m_text,
                      column({m_prompt, m_suggestion}, 4, {16, 10, 16, 6}),
                      {m_area, 1},
                      m_hints},
                     0));
    setFocusProxy(m_cards);
}

void DisputePanel::bindKeys(QWidget* scope)
{
    for (int digit = 0; digit <= 9; ++digit) {
        for (const bool forAlike : {false, true}) {
            auto* action = new QAction(this);
            action->setShortcut(
                QKeyCombination(forAlike ? Qt::ShiftModifier : Qt::NoModifier, Qt::Key(Qt::Key_0 + digit)));
            action->setShortcutContext(Qt::WidgetShortcut);
            action->setAutoRepeat(false);
            on(action, &QAction::triggered, this,
               [this, digit, forAlike] { m_rulings.chooseByKey(QString::number(digit), forAlike); });
            m_cards->addAction(action);
        }
    }
    m_actions.handleAll(this, m_cards,
                        {{"judge.keep", [this] { m_rulings.keep(); }},
                         {"judge.reopen", [this] { m_rulings.reopenRuling(); }},
                         {"judge.opinion", [this] { m_rulings.takeOpinion(); }},
                         {"judge.nextReading", [this] { m_rulings.moveHand(1); }},
                         {"judge.previousReading", [this] { m_rulings.moveHand(-1); }},
                         {"judge.edit", [this] { beginEditing(); }}});
    m_actions.handleAll(this, scope,
                        {{"judge.reason", [this] { m_rulings.askForReason(); }},
                         {"judge.discuss", [this] { m_thread->startWriting(); }}});
    m_actions.handleAll(this, m_text->focusProxy(), {{"text.clear", [this] { m_cards->setFocus(); }}});
}

void DisputePanel::showItem()
{
    const ReviewItem& item = m_rulings.item();
    const DocumentReview& review = m_rulings.review();
    const bool moved = std::exchange(m_shown, item) != item;
    const Range dispute = m_rulings.dispute() ? item.extent : Range();
    m_editsReading = m_editsReading && !moved;
    const SpanList reading = m_editsReading ? m_rulings.readingInHand() : SpanList();
    m_text->showDocument(m_rulings.hasItem() ? editableVerdict(m_board.round(), review, dispute, reading)
                                             : EditableDocument());
    m_title->setText(m_rulings.hasItem() ? tr("%1 · in context").arg(excerpt(review.document.title())) : QString());
    m_text->setPlaceholder(
        0, m_rulings.hasItem() || !m_board.isReady() ? QString()
           : m_board.board().agreement().documents() == 0
               ? tr("No document has been finished by two annotators yet. Their progress is under Team (%1).")
                     .arg(keyText(m_actions["judge.team"]))
           : m_board.board().sums().open > 0
               ? tr("Nothing matches the filters on the left.")
               : tr("Nothing is listed here, and no dispute is open. Publish gold with %1.")
                     .arg(keyText(m_actions["team.publish"])));

    showMarks();
    constexpr int context = 30;
    if (m_rulings.hasItem())
        m_text->setDocuments(documentsAround(m_session.project(), m_session.dataset(), review.document, context));
    showStanding();
    showSuggestion();
    m_cards->setChoices(m_rulings.choices(), review.document.text, item.extent,
                        m_rulings.dispute() && !m_rulings.dispute()->unanimous.empty() ? review.accepted() : SpanList(),
                        m_session.ontology());

    std::vector<Comment> thread = item.extent.isEmpty() ? review.comments : threadAt(review.comments, item.extent);
    for (Comment& comment : thread) {
        if (m_rulings.options().hideNames && comment.layer != Comment::ofJudge)
            comment.author = tr("an annotator");
    }
    m_thread->setComments(u"%1 %2"_s.arg(item.document).arg(item.extent.start), thread);
    m_thread->setVisible(m_rulings.hasItem());
    fitText();
    if (moved) {
        m_text->editor().selectText({review.document.index});
        m_text->centreOn({item.document, item.extent});

        if (m_text->hasFocus())
            m_cards->setFocus();
    }
    bringIntoSight(moved);
    showMode();
}

void DisputePanel::bringIntoSight(bool fromTheTop)
{
    // The cards and the text have their heights only after the layout has run.
    post(this, [this, fromTheTop] {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        if (fromTheTop) {
            m_area->verticalScrollBar()->setValue(0);
            m_text->centreOn({m_shown.document, m_shown.extent});
        }
        // Enter must not take what is out of sight.
        if (QWidget* card = m_cards->cardInHand())
            m_area->ensureWidgetVisible(card, 0, 4);
    });
}

void DisputePanel::showMarks()
{
    const DocumentReview& review = m_rulings.review();
    std::vector<Mark> marks = marksOf(m_text->shown().annotation.spans);
    auto unanimous = review.unanimous.begin();
    for (Mark& mark : marks) {
        unanimous =
            std::find_if(unanimous, review.unanimous.end(), [&](const Span& each) { return !(each < mark.span()); });
        mark.style = unanimous != review.unanimous.end() && *unanimous == mark.span() ? Mark::Quiet : Mark::Strong;
    }
    if (!review.counts() && review.voters != 0) {
        for (const Span& span : review.votes[std::countr_zero(review.voters)])
            addMark(marks, span, Mark::Ghost);
    }
    const auto firstGhost = std::ssize(marks);
    const Dispute* inHand = m_rulings.dispute();
    for (const Dispute& other : review.disputes) {
        const auto marked =
            std::ranges::find_if(other.readings, [](const Reading& each) { return !each.spans.empty(); });
        if (&other != inHand && marked != other.readings.end() && review.standingOf(other) == Standing::Open)
            marks.push_back({other.extent, marked->spans.front().label, Mark::Ghost});
    }
    std::ranges::inplace_merge(marks, marks.begin() + firstGhost, {},
                               [](const Mark& mark) { return mark.range.start; });
    m_text->showContent({.document = m_text->shown().document, .marks = {std::move(marks)}});
}

void DisputePanel::showStanding()
{
    const Dispute* dispute = m_rulings.dispute();
    const Ruling* ruling = dispute ? m_rulings.review().rulingAt(dispute->extent) : nullptr;
    const bool flagged = dispute && m_rulings.review().standingOf(*dispute) == Standing::Flagged;
    QStringList lines;
    if (ruling && ruling->by == DecidedBy::Learner)
        lines << (flagged ? tr("An annotator has changed this passage since the learner settled it. %1 confirms it.")
                          : tr("Settled by the learner, and not ruled on. %1 confirms it."))
                     .arg(keyText(m_actions["judge.keep"]));
    else if (flagged)
        lines << tr("An annotator has changed this passage since you ruled. Your ruling stands; %1 confirms it.")
                     .arg(keyText(m_actions["judge.keep"]));
    if (ruling && ruling->by == DecidedBy::Majority)
        lines << tr("Ruled by majority.");
    if (ruling && !ruling->reason.isEmpty())
        lines << tr("Reason: %1").arg(ruling->reason);
    if (m_rulings.hasItem() && !m_rulings.review().counts())
        lines << m_text->shown().lock;
    if (const QString excuse = m_rulings.opinions().excuse(); !excuse.isEmpty())
        lines << excuse;
    setRole(m_standing, flagged ? "error" : "muted");
    m_standing->setText(lines.join(u' '));
    m_standing->setVisible(!lines.isEmpty());
}

void DisputePanel::showSuggestion()
{
    const std::optional<SuggestedRuling>& suggestion = m_rulings.suggestion();
    m_suggestion->setVisible(suggestion.has_value());
    if (suggestion)
        m_suggestion->setText(tr("Suggested, %1: %2 · %3")
                                  .arg(probabilityText(suggestion->probability), suggestion->reason.text(),
                                       isolated(describeSpans(suggestion->spans, m_rulings.review().document.text,
                                                              m_session.ontology()))));
}

void DisputePanel::showMode()
{
    const ReviewItem& item = m_rulings.item();
    m_text->setSelectionShown(m_editing ? EditingPane::SelectionShown::Always : EditingPane::SelectionShown::Never);
    m_text->setSpotlight({item.document, m_text->editor().labelsDocuments() ? Range() : item.extent});
    m_cards->setDimmed(m_editing);
    const std::array prompts{
        tr("Choose a reading"), tr("All agreed on this"), tr("A question"),
        tr("Press %1 to add what all missed, or to change a span").arg(keyText(m_actions["judge.edit"])),
        tr("Choose what this span keeps")};
    m_prompt->setText(!m_rulings.hasItem() ? QString()
                      : m_editing          ? tr("You are editing the text above · Esc goes back")
                                           : prompts.at(m_rulings.item().type));
    if (m_editing)
        m_hints->setHints(m_text->hints()
                          << m_actions.hint({"judge.next"}, tr("go on")) << m_actions.hint({"text.clear"}, tr("back")));
    else
        m_hints->setHints(rulingHints());
}

QList<KeyHint> DisputePanel::rulingHints() const
{
    if (!m_rulings.hasItem())
        return m_actions.commonHints(tr("row"));
    QList<KeyHint> hints;
    if (std::ranges::any_of(m_rulings.choices(), &Choice::inHand))
        hints << m_actions.hint({"judge.keep"}, tr("take it"));
    if (!m_rulings.choices().empty())
        hints.append({{u"0–9"_s}, tr("rule and go on")});
    if (m_rulings.alikeCount() > 1)
        hints.append({{tr("Shift")}, tr("+ number: all %1 alike").arg(m_rulings.alikeCount())});
    hints << m_actions.hint({"judge.edit"}, tr("edit")) << m_actions.hint({"judge.next"}, tr("skip"))
          << m_actions.hint({"judge.discuss"}, tr("discuss")) << m_actions.hint({"judge.reason"}, tr("reason"));
    if (m_rulings.dispute() && m_rulings.review().rulingAt(m_rulings.item().extent))
        hints << m_actions.hint({"judge.reopen"}, tr("reopen"));
    return hints << m_actions.commonHints(tr("row"));
}

void DisputePanel::beginEditing()
{
    m_editsReading = true;
    showItem();
    const Range extent = m_rulings.item().extent;
    const EditableDocument& shown = m_text->shown();
    const bool isOpen = m_rulings.dispute() && !m_rulings.review().rulingAt(extent);
    const SpanList there = isOpen ? shown.reading : overlapping(shown.annotation.spans, extent);
    m_text->setFocus();
    if (there.empty())
        m_text->editor().selectText({shown.document.index, shown.document.text.trimmed(extent)});
    else
        m_text->editor().selectSpan(shown.document.index, there.front());
}

void DisputePanel::fitText()
{
    m_text->limitTextHeight(height() * (m_rulings.choices().empty() ? 60 : 30) / 100);
}

void DisputePanel::resizeEvent(QResizeEvent* /*event*/)
{
    fitText();
    bringIntoSight(true);
}

bool DisputePanel::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::FocusIn) {
        m_editing = watched != m_cards;
        if (!m_editing && std::exchange(m_editsReading, false))
            dispatch(this, [this] { showItem(); });
        showMode();
    }
    const int key = watched == m_cards && event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key == Qt::Key_Down || key == Qt::Key_Up)
        emit rowStepped(key == Qt::Key_Down ? 1 : -1);
    else
        return false;
    return true;
}

void DisputePanel::say(const QString& message)
{
    m_hints->showMessage(message);
}

} // namespace spanbench::ui
