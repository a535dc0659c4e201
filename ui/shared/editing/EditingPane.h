#pragma once

#include "ui/foundation/Actions.h"
#include "ui/session/Session.h"
#include "ui/shared/editing/SpanEditor.h"
#include "ui/spanview/SpanView.h"

#include <QWidget>

class QLabel;

namespace spanbench::ui {

/// The text that Annotate, Compare and Adjudicate edit spans in, by keys and mouse. Its first column holds the spans
/// that are edited; any others are only shown. The workspace says what to show, and how its spans are drawn.
/// Every place that it takes or gives names its document.
class EditingPane : public QWidget {
    Q_OBJECT

public:
    struct Options {
        QString accessibleName;
        /// One-key actions work while the focus is in here; by default, only in the text.
        QWidget* keyScope = nullptr;
        /// Smaller text, and room under a line only for the labels that are there.
        bool compact = false;
        /// How many documents of the same group are shown dimmed, before and after.
        int surroundingLines = 0;
        /// Whether a document can be finished, and restored as imported.
        bool hasStates = true;
        /// The ids of the context menu's actions.
        QList<const char*> menu;
    };

    enum class SelectionShown { Always, OnlyASpan, Never };

    EditingPane(Session& session, Actions& actions, const Options& options);

    /// The same text keeps the reader's place.
    void showDocument(EditableDocument editable);
    const EditableDocument& shown() const { return m_editor->editable(); }
    SpanEditor& editor() const { return *m_editor; }

    /// One list for each column, each sorted by start.
    void setMarks(DocumentIndex document, std::vector<std::vector<Mark>> columns);
    void setOutlined(DocumentIndex document, int column, const SpanList& spans);
    /// The passage that is being talked about.
    void setSpotlight(DocumentRange place);
    void setSelectionShown(SelectionShown shown);
    /// Shown in a column in place of the text, unless empty.
    void setPlaceholder(int column, const QString& text) { m_view->setPlaceholder(column, text); }

    /// Selects the span with that label there or else the text, and scrolls to it.
    void reveal(DocumentRange place, LabelId label = noLabel);
    /// Reveals the first span that the change added or else removed.
    void reveal(const Change& change);
    void ensureVisible(DocumentRange place);
    void centreOn(DocumentRange place);
    /// Makes the text as tall as it needs, up to `most`, in place of filling the pane.
    void limitTextHeight(int most);

    /// The keys that apply to the selection.
    QList<KeyHint> hints() const;

signals:
    /// In a column other than the first.
    void markClicked(int column, spanbench::DocumentIndex document, const spanbench::ui::Mark& mark);
    void markDoubleClicked(int column, spanbench::DocumentIndex document, const spanbench::ui::Mark& mark);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void handleActions(const Options& options, QWidget* scope);
    bool isShown(DocumentIndex document) const { return document == m_view->document(); }
    void showSurroundingLines();
    void fitText();
    void highlight();

    Session& m_session;
    Actions& m_actions;
    int m_surroundingLines;
    QLabel* m_before;
    SpanView* m_view;
    QLabel* m_after;
    SpanEditor* m_editor;
    /// Where a dragged edge would leave the span.
    Range m_preview;
    Range m_spotlight;
    SelectionShown m_selectionShown = SelectionShown::Always;
    bool m_heightLimited = false;
};

} // namespace spanbench::ui
