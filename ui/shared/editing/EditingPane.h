#pragma once

#include "core/analysis/DocumentFilter.h"
#include "ui/foundation/Actions.h"
#include "ui/shared/editing/SpanEditor.h"
#include "ui/spanview/SpanView.h"

#include <QCache>
#include <QWidget>

namespace spanbench::ui {

class SpanKeys;

/// The page on which Annotate, Compare and Adjudicate edit spans, by keys and mouse. Its first column holds the spans
/// that are edited; any others are only shown. The workspace says which documents to show and how their spans are
/// drawn. One is current, and working in another asks the workspace to make that one current.
class EditingPane : public QWidget {
    Q_OBJECT

public:
    struct Options {
        QString accessibleName;
        /// Gives the documents other than the current one.
        PageFlow::Reader reader;
        /// One-key actions work while the focus is in here; by default, only in the text.
        QWidget* keyScope = nullptr;
        /// Whether a document can be finished, and restored as imported.
        bool hasStates = true;
        /// The ids of the context menu's actions.
        QList<const char*> menu;
    };
    enum class SelectionShown { Always, OnlyASpan, Never };

    EditingPane(Session& session, Actions& actions, const Options& options);

    void setDocuments(std::vector<DocumentIndex> documents);
    /// Makes it current. It comes into sight with the showContent() that must follow, where the reader left it.
    void showDocument(EditableDocument editable);
    /// How the current document is drawn now.
    void showContent(PageDocument content);
    /// Instead of showContent(), when only a stretch has changed. Its spans are for hitsIn().
    void showStretch(Range stretch, std::vector<std::vector<Mark>> marks, const SpanList& spans, const SpanList& more);
    /// Its hits are highlighted, as the workspace puts hitsIn() into each document.
    void setSearch(const DocumentFilter& search);
    std::vector<Range> hitsIn(const Text& text, const SpanList& spans, const SpanList& more = {}) const;
    /// For when the reader would give something else for every document.
    void readAgain();
    void readAgain(const std::vector<DocumentIndex>& documents);
    const EditableDocument& shown() const { return m_editor->editable(); }
    SpanEditor& editor() const { return *m_editor; }
    int gutterWidth() const { return m_view->gutterWidth(); }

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
    void stepSuggestion(bool forwards);
    /// What is in sight of each document, then the start of the current one and of a page more.
    std::vector<DocumentRange> placesAhead() const;
    /// The start of the first line of the current document that is in sight.
    Position readingPlace() const;
    /// Where that document is to be shown from, now or when it becomes current.
    void setReadingPlace(Position place);
    /// Makes the text as tall as it needs, up to `most`, in place of filling the pane.
    void limitTextHeight(int most);

    /// The keys that apply to the selection.
    QList<KeyHint> hints() const;

signals:
    /// The user has begun to work in it. The workspace may answer at once with showDocument().
    void documentChosen(spanbench::DocumentIndex document);
    /// The current document needs another showContent().
    void searchChanged();
    /// Other text may have come into sight.
    void scrolled();
    /// The user is done with what lies before this place.
    void pageTurned(spanbench::Position place);
    /// The last page has been finished.
    void pageEnded();
    /// For the hint bar; empty when the keys should be shown again.
    void prompted(const QString& prompt);
    /// In a column other than the first.
    void markClicked(int column, spanbench::DocumentIndex document, const spanbench::ui::Mark& mark);
    void markDoubleClicked(int column, spanbench::DocumentIndex document, const spanbench::ui::Mark& mark);

private:
    struct Bookmark {
        int offset = 0;
        Selection selection;
    };

    void handleActions(const Options& options, QWidget* scope);
    void followChanges();
    bool isShown(DocumentIndex document) const { return document == m_view->document(); }
    /// An excluded document is dimmed.
    PageDocument withExclusion(PageDocument content) const;
    void goToCurrent();
    void finishPage();
    void highlight();

    Session& m_session;
    Actions& m_actions;
    SpanView* m_view;
    SpanEditor* m_editor;
    SpanKeys* m_keys = nullptr;
    DatasetId m_dataset = 0;
    DocumentFilter m_search;
    QCache<DocumentIndex, Bookmark> m_bookmarks{200};
    /// The user chose the document on the page, so it is in sight already.
    bool m_choosing = false;
    bool m_mustScroll = false;
    /// Where a dragged edge would leave the span.
    Range m_preview;
    Range m_spotlight;
    SelectionShown m_selectionShown = SelectionShown::Always;
};

} // namespace spanbench::ui
