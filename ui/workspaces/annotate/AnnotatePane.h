#pragma once

#include "core/review/Comments.h"
#include "ui/shared/DocumentPair.h"

#include <QWidget>

class QLabel;

namespace spanbench::ui {

class Actions;
class HintBar;
class SurroundingLines;
class Session;
class SpanEditor;
class SpanView;
class ThreadView;

/// One document and one layer's spans. It reads no other layer, only the rulings that the judge has shared.
class AnnotatePane : public QWidget {
    Q_OBJECT
public:
    /// Its keys work while the focus is in `scope`.
    AnnotatePane(Session& session, Actions& actions, QWidget* scope);

    /// -1 shows none.
    void showDocument(LayerId layer, DocumentIndex document);
    SpanEditor& editor() const { return *m_editor; }
    void reveal(const Span& span);
    void say(const QString& message);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void load();
    void fitText();
    void highlight();
    void showHints();
    void askQuestion();
    void addComment(const QString& text);
    void labelAll();

    Session& m_session;
    Actions& m_actions;
    Round m_round;
    DocumentPair m_pair;
    std::vector<Comment> m_comments;
    QLabel* m_title;
    QLabel* m_state;
    QLabel* m_rulingsTitle;
    SurroundingLines* m_before;
    SpanView* m_view;
    SurroundingLines* m_after;
    SpanEditor* m_editor;
    ThreadView* m_thread;
    HintBar* m_hints;
};

} // namespace spanbench::ui
