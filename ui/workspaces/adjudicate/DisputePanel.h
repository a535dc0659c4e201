#pragma once

#include "core/review/ReviewBoard.h"
#include "ui/shared/editing/EditingPane.h"
#include "ui/widgets/HintBar.h"

class QLabel;
class QObject;
class QScrollArea;

namespace spanbench::ui {

class Actions;
class RulingController;
class LiveBoard;
class ReadingCards;
class Session;
class ThreadView;

/// The middle of Adjudicate: the item in its context, the readings and the discussion. With the focus in the
/// readings a digit rules; with the focus in the text the judge edits spans.
class DisputePanel : public QWidget {
    Q_OBJECT
public:
    /// Some keys work while the focus is anywhere in `scope`.
    DisputePanel(Session& session, Actions& actions, const LiveBoard& board, RulingController& rulings, QWidget* scope);

    void say(const QString& message);

signals:
    void rowStepped(int direction);

protected:
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void buildLayout();
    void bindKeys(QWidget* scope);
    void showItem();
    void bringIntoSight(bool fromTheTop);
    void showMarks();
    void showStanding();
    void showSuggestion();
    void showMode();
    void fitText();
    void beginEditing();
    QList<KeyHint> rulingHints() const;

    Session& m_session;
    Actions& m_actions;
    const LiveBoard& m_board;
    RulingController& m_rulings;
    ReviewItem m_shown;
    bool m_editing = false;
    /// The text shows the reading in hand as if it stood.
    bool m_editsReading = false;
    QLabel* m_title;
    EditingPane* m_text;
    QLabel* m_prompt;
    QLabel* m_suggestion;
    QLabel* m_standing;
    ReadingCards* m_cards;
    ThreadView* m_thread;
    HintBar* m_hints;
    QScrollArea* m_area = nullptr;
};

} // namespace spanbench::ui
