#pragma once

#include "ui/foundation/Actions.h"
#include "ui/shared/editing/SpanEditor.h"
#include "ui/spanview/SpanView.h"

namespace spanbench::ui {

/// Moves the selection, and the edges of spans, by keyboard.
class SpanKeys : public QObject {
    Q_OBJECT
public:
    SpanKeys(SpanEditor& editor, Actions& actions, SpanView& view, QWidget* scope);

    /// To the next or the previous, also in other documents.
    void stepSuggestion(bool forwards);

private:
    enum class Edge { Start, End };

    /// Arrows follow the screen: in a right-to-left paragraph, left is forwards.
    bool isForwards(bool right) const;
    void step(bool forwards, Granularity granularity);
    void stepLine(int direction);
    void stepSpan(bool forwards);
    /// These select the nearest, in this document or in those after or before. False if there is none.
    bool stepAmong(const SpanList& spans, bool forwards);
    bool stepFurtherOn(bool forwards, bool onlySuggestions);
    void stepHit(bool forwards);
    void moveEdge(Edge edge, bool forwards, Granularity granularity);
    /// False at the end of the page.
    bool enterNeighbour(bool forwards);
    /// In the document of the selection.
    void show(std::optional<Range> range);
    DocumentIndex document() const;
    Range selected() const;

    SpanEditor& m_editor;
    SpanView& m_view;
};

} // namespace spanbench::ui
