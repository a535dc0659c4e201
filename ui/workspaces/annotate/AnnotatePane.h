#pragma once

#include "core/model/Comment.h"
#include "ui/shared/editing/EditingPane.h"

class QLabel;

namespace spanbench::ui {

class HintBar;
class SuggestionFeed;
class ThreadView;

/// The middle of Annotate: a page of documents with one layer's spans, and the questions about the current one. In
/// a round it reads no other layer, only the rulings that the judge has shared.
class AnnotatePane : public QWidget {
    Q_OBJECT

public:
    /// Its keys work while the focus is in `scope`.
    AnnotatePane(Session& session, Actions& actions, QWidget* scope);

    /// -1 shows none.
    void showDocument(LayerId layer, DocumentIndex document);
    EditingPane& text() const { return *m_text; }
    SuggestionFeed& suggestions() const { return *m_suggestions; }
    void say(const QString& message);

signals:
    void labelWantedEverywhere(const QString& text, spanbench::LabelId label);

private:
    SpanList suggestionsIn(const EditableDocument& editable) const;
    PageDocument read(DocumentIndex document) const;
    PageDocument contentOf(const EditableDocument& editable, bool withRulings) const;
    void stepSuggestion(bool forwards);
    void showSpans();
    void showComments();
    void showHints();
    void askQuestion();
    void addComment(const QString& text);
    void labelAll();

    Session& m_session;
    Actions& m_actions;
    std::vector<Comment> m_comments;
    QLabel* m_title;
    QLabel* m_state;
    QLabel* m_rulingsTitle;
    EditingPane* m_text;
    SuggestionFeed* m_suggestions;
    ThreadView* m_thread;
    HintBar* m_hints;
};

} // namespace spanbench::ui
