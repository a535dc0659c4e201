#pragma once

#include "core/model/Span.h"

#include <QMap>
#include <QScrollArea>

class QAbstractButton;

namespace spanbench::ui {

class Actions;
class Session;
class SpanEditor;

/// The labels of a whole-document ontology, each with its key and whether the editor's document has it. A click turns
/// one on or off. It is hidden for other ontologies, and scrolls only if it would take more than half of the window.
class LabelGrid : public QScrollArea {
    Q_OBJECT

public:
    LabelGrid(const Session& session, const Actions& actions, SpanEditor& editor, QWidget* parent);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void makeCells();
    void arrange();
    void showStates();

    const Session& m_session;
    const Actions& m_actions;
    SpanEditor& m_editor;
    /// The groups' headings and the labels, in the order of display.
    QList<QWidget*> m_cells;
    QMap<LabelId, QAbstractButton*> m_switches;
};

} // namespace spanbench::ui
