#pragma once

#include "core/model/Change.h"
#include "core/text/Boundaries.h"
#include "ui/spanview/LinePainter.h"
#include "ui/widgets/HintBar.h"

#include <QObject>

#include <functional>

class QAction;

namespace spanbench::ui {

class Actions;
class Session;
class SpanView;

/// Edits one layer in a SpanView's first pane. What is selected is either one of its spans, or a stretch of text.
/// Each operation is one saved edit, or a refusal with its reason.
class SpanEditor : public QObject {
    Q_OBJECT
public:
    /// Saves a change elsewhere than in its layer, or throws.
    using Sink = std::function<void(const QString& title, const Change& change)>;

    /// Its one-key actions work while the focus is anywhere in `scope`.
    SpanEditor(Session& session, Actions& actions, SpanView& view, QWidget* scope, Sink sink = {});

    /// Another document or layer clears the selection. A layer with id 0 leaves nothing to edit.
    void setDocument(const Layer& layer, const Document& document);
    /// Keeps the selection, as far as it still exists.
    void setAnnotation(Annotation annotation);
    /// Refuses every edit with this reason, unless it is empty.
    void setLock(const QString& reason) { m_lock = reason; }

    const Layer& layer() const { return m_layer; }
    const Document& document() const { return m_document; }
    const Annotation& annotation() const { return m_annotation; }
    const Boundaries& boundaries(Granularity granularity) const;
    bool labelsDocuments() const;

    const std::optional<Span>& selectedSpan() const { return m_span; }
    /// The span's extent, or the selected text.
    Range selection() const { return m_range; }
    /// The selected span, else the innermost that holds the selected text.
    std::optional<Span> spanAtSelection() const;
    void selectSpan(const Span& span);
    void selectText(Range range);
    /// `preview` is where a dragged edge would leave the span.
    Highlight highlight(Range preview = {}) const;
    /// The keys that apply to the selection.
    QList<HintBar::Hint> hints() const;

    void applyLabel(LabelId label, bool asSecond = false);
    void pickLabel(bool asSecond = false);
    /// Moves the selected span's edges, or those of the selected text.
    void resize(Range range);
    void remove();
    void trim();
    void toggleFinished();
    void restoreOriginal();
    /// Selects the first of the added spans.
    bool replace(const QString& title, SpanList removed, SpanList added);

signals:
    void selectionChanged();
    void refused(const QString& reason);

private:
    void bindLabelKeys();
    void select(Range range, std::optional<Span> span);
    bool commit(const QString& title, const std::function<Change()>& plan);
    QString describe(Range range) const;

    Session& m_session;
    Actions& m_actions;
    SpanView& m_view;
    QWidget* m_scope;
    Sink m_sink;
    QString m_lock;
    QList<QAction*> m_labelActions;

    Layer m_layer;
    Document m_document;
    Annotation m_annotation;
    mutable std::array<std::unique_ptr<Boundaries>, 3> m_boundaries;
    Range m_range;
    std::optional<Span> m_span;
};

} // namespace spanbench::ui
