#pragma once

#include "ui/spanview/SpanView.h"

#include <QObject>

class QKeyEvent;

namespace spanbench::ui {

class Actions;
class SpanEditor;

/// Reaches any word or Chinese character in sight by letters that appear in the text: one for its line, one for itself.
/// The same letters move an edge of the selection.
class JumpKeys : public QObject {
    Q_OBJECT

public:
    JumpKeys(SpanEditor& editor, Actions& actions, SpanView& view, QWidget* scope);

    /// What to press now; empty while no letters are shown.
    QString prompt() const;

signals:
    void promptChanged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// `NameEnd`: in a script without spaces, a second letter may follow for the last character.
    enum class Goal { Place, NameEnd, Start, End };

    void offerLines(Goal goal);
    void offerEdge(Goal goal);
    void offer(Goal goal, const std::vector<DocumentRange>& places, bool areLines);
    void show(std::vector<SpanView::KeyTag> tags);
    /// Words, and single characters where the script has no spaces.
    std::vector<DocumentRange> unitsOf(DocumentRange line) const;
    void choose(SpanView::KeyTag tag);
    /// False if the key should do what it usually does.
    bool takes(const QKeyEvent& event) const;

    SpanEditor& m_editor;
    SpanView& m_view;
    Goal m_goal = Goal::Place;
    std::vector<SpanView::KeyTag> m_tags;
};

} // namespace spanbench::ui
