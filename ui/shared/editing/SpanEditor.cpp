#include "ui/shared/editing/SpanEditor.h"

#include "core/store/Annotations.h"
#include "core/store/Catalog.h"
#include "ui/foundation/Actions.h"
#include "ui/session/Session.h"
#include "ui/spanview/LabelPicker.h"
#include "ui/spanview/SpanView.h"

#include <QClipboard>
#include <QGuiApplication>
#include <Qt>

namespace spanbench::ui {

SpanEditor::SpanEditor(Session& session, Actions& actions, SpanView& view, QWidget* scope, Sink sink)
    : QObject(&view), m_session(session), m_actions(actions), m_view(view), m_scope(scope), m_sink(std::move(sink))
{
    const auto handle = [&](const char* id, const std::function<void()>& work) {
        actions.handle(id, this, work, scope);
    };
    handle("span.label", [this] { pickLabel(); });
    handle("span.addLabel", [this] { pickLabel(true); });
    handle("span.remove", [this] { remove(); });
    handle("span.trim", [this] { trim(); });
    handle("span.copy", [this] {
        QGuiApplication::clipboard()->setText(m_range.isEmpty() ? m_document.text.string()
                                                                : m_document.text.slice(m_range));
    });
    if (!m_sink) {
        handle("document.finish", [this] { toggleFinished(); });
        handle("document.restore", [this] { restoreOriginal(); });
    }
    connect(&session, &Session::catalogChanged, this, &SpanEditor::bindLabelKeys);
    bindLabelKeys();
}

void SpanEditor::bindLabelKeys()
{
    m_view.setOntology(m_session.ontology());
    for (QAction* action : std::exchange(m_labelActions, {})) {
        m_scope->removeAction(action);
        action->deleteLater();
    }
    const auto keys = labelKeys(m_session.ontology(), m_actions);
    for (auto key = keys.begin(); key != keys.end(); ++key) {
        auto* action = new QAction(this);
        action->setShortcut(*key);
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
        action->setAutoRepeat(false);
        connect(action, &QAction::triggered, this, [this, label = key.key()] { applyLabel(label); });
        m_labelActions << action;
    }
    m_scope->addActions(m_labelActions);
}

void SpanEditor::setDocument(const Layer& layer, const Document& document)
{
    const bool same = layer.id == m_layer.id && document.index == m_document.index;
    m_layer = layer;
    if (same)
        return;
    m_document = document;
    m_annotation = {};
    m_boundaries = {};
    m_range = {};
    m_span.reset();
}

void SpanEditor::setAnnotation(Annotation annotation)
{
    m_annotation = std::move(annotation);
    if (m_span && !contains(m_annotation.spans, *m_span))
        m_span.reset();
}

const Boundaries& SpanEditor::boundaries(Granularity granularity) const
{
    auto& made = m_boundaries.at(size_t(granularity));
    if (!made)
        made = std::make_unique<Boundaries>(m_document.text, granularity);
    return *made;
}

bool SpanEditor::labelsDocuments() const
{
    return m_session.ontology().structure == Structure::WholeDocument;
}

std::optional<Span> SpanEditor::spanAtSelection() const
{
    std::optional<Span> innermost = m_span;
    for (const Span& span : m_annotation.spans) {
        if (m_span || m_range.isEmpty() || span.start > m_range.start)
            break;
        if (span.end >= m_range.end && (!innermost || span.range().length() < innermost->range().length()))
            innermost = span;
    }
    return innermost;
}

void SpanEditor::selectSpan(const Span& span)
{
    // Ours, because a span from elsewhere lacks its confidence and unknown keys.
    const auto own = std::lower_bound(m_annotation.spans.begin(), m_annotation.spans.end(), span);
    select(span.range(), own != m_annotation.spans.end() && *own == span ? std::optional(*own) : std::nullopt);
}

void SpanEditor::selectText(Range range)
{
    select(range, std::nullopt);
}

void SpanEditor::select(Range range, std::optional<Span> span)
{
    m_range = range.isEmpty() ? Range() : range;
    m_span = std::move(span);
    emit selectionChanged();
}

Highlight SpanEditor::highlight(Range preview) const
{
    if (!m_span)
        return {m_range};
    Highlight made{preview, {*m_span}};
    if (m_layer.isEditable() && m_lock.isEmpty() && !labelsDocuments())
        made.grips = preview.isEmpty() ? m_range : preview;
    return made;
}

QList<HintBar::Hint> SpanEditor::hints() const
{
    QList<HintBar::Hint> list;
    const bool editable = m_layer.isEditable() && m_lock.isEmpty();
    const bool whole = labelsDocuments();
    if (editable && m_span && !whole && m_document.text.trimmed(m_range) != m_range)
        list << m_actions.hint({"span.trim"}, tr("trim white space"));
    if (editable && (whole || !m_range.isEmpty()))
        list.append({{u"1–9"_s, keyText(m_actions["span.label"])},
                     whole    ? tr("toggle a label")
                     : m_span ? tr("relabel")
                              : tr("label")});
    if (editable && m_span)
        list << m_actions.hint({"span.remove"}, tr("remove"));
    if (editable && !whole && !m_range.isEmpty()) {
        list << m_actions.hint({"edge.startEarlier", "edge.startLater"}, tr("start"));
        list.append({{tr("Shift ←→")}, tr("end")});
    } else if (!whole) {
        list.append({{u"←"_s, u"→"_s}, tr("word")});
        list << m_actions.hint({"go.nextSpan"}, tr("span"));
    }
    return list;
}

QString SpanEditor::describe(Range range) const
{
    return labelsDocuments() ? m_document.title() : u"“%1”"_s.arg(excerpt(m_document.text.slice(range), 40));
}

void SpanEditor::applyLabel(LabelId label, bool asSecond)
{
    const QString name = m_session.ontology().label(label).name;
    const Span span{labelsDocuments() ? 0 : m_range.start, labelsDocuments() ? m_document.text.length() : m_range.end,
                    label};
    if (span.range().isEmpty())
        return emit refused(tr("Select some text first: drag over it, or use the arrow keys."));
    if (contains(m_annotation.spans, span)) {
        if (labelsDocuments())
            replace(tr("remove %1 from %2").arg(name, describe(span.range())), {span}, {});
        else
            selectSpan(span);
        return;
    }
    const auto old = spanAtSelection();
    if (asSecond || labelsDocuments() || !old || old->range() != m_range) {
        replace(tr("label %1 as %2").arg(describe(span.range()), name), {}, {span});
        return;
    }
    Span relabelled = *old;
    relabelled.label = label;
    replace(tr("relabel %1 as %2").arg(describe(m_range), name), {*old}, {relabelled});
}

void SpanEditor::pickLabel(bool asSecond)
{
    if (!m_lock.isEmpty())
        return emit refused(m_lock);
    if (const auto allowed = attempt([&] { planChange(m_layer, {}, m_document, {}, {}, {}); }); !allowed)
        return emit refused(allowed.error());
    if (m_range.isEmpty() && !labelsDocuments())
        return emit refused(tr("Select some text first: drag over it, or use the arrow keys."));

    const int last = std::max(0, m_range.end - 1);
    if (!m_range.overlaps(m_view.visibleRange()))
        m_view.ensureVisible(m_range);
    QRect anchor = m_view.rectOf(0, m_range).united(m_view.rectOf(0, {last, last + 1}));
    anchor = anchor.isEmpty() ? QRect(16, 16, 1, 1) : anchor;
    const auto* picker = new LabelPicker(m_scope, m_session.ontology(), labelKeys(m_session.ontology(), m_actions),
                                         {m_view.viewport()->mapToGlobal(anchor.topLeft()), anchor.size()});
    connect(picker, &LabelPicker::chosen, this, [this, asSecond](const QString& name) {
        m_view.setFocus();
        if (!m_session.ontology().find(name)) {
            m_session.update([&](Database& db) {
                Ontology ontology = store::dataset(db, m_layer.dataset).ontology;
                ontology.findOrAdd(name);
                store::saveOntology(db, m_layer.dataset, ontology);
            });
        }
        if (const auto label = m_session.ontology().find(name))
            applyLabel(*label, asSecond);
    });
}

void SpanEditor::resize(Range range)
{
    if (!m_span)
        return selectText(range);
    if (labelsDocuments())
        return emit refused(tr("In this ontology a label belongs to the whole document, so it has no edges to move."));
    Span moved = *m_span;
    moved.start = range.start;
    moved.end = range.end;
    // One step of an edge must not make the span vanish into its twin.
    if (moved != *m_span && contains(m_annotation.spans, moved))
        return emit refused(tr("%1 has this label already.").arg(describe(range)));
    replace(tr("change %1 to %2").arg(describe(m_range), describe(range)), {*m_span}, {moved});
}

void SpanEditor::remove()
{
    if (const auto span = spanAtSelection())
        replace(tr("remove %1 from %2").arg(m_session.ontology().label(span->label).name, describe(span->range())),
                {*span}, {});
    else
        emit refused(tr("Select a span of “%1” first: click it, or press %2.")
                         .arg(m_layer.name, keyText(m_actions["go.nextSpan"])));
}

void SpanEditor::trim()
{
    const Range trimmed = m_document.text.trimmed(m_range);
    if (!m_span || trimmed == m_range || trimmed.isEmpty())
        emit refused(tr("Trimming needs a selected span with text, and with white space at an edge."));
    else
        resize(trimmed);
}

void SpanEditor::toggleFinished()
{
    const bool finish = m_annotation.state != State::Finished;
    commit((finish ? tr("mark %1 as finished") : tr("mark %1 as a draft")).arg(m_document.title()), [&] {
        Change change = planChange(m_layer, m_session.ontology(), m_document, m_annotation, {}, {});
        change.after = finish ? State::Finished : State::Draft;
        return change;
    });
}

void SpanEditor::restoreOriginal()
{
    commit(tr("restore %1 as imported").arg(m_document.title()), [&] {
        const auto original = store::original(m_session.db(), m_layer.id, m_document.index);
        if (!original)
            throw Error(Error::Refused, tr("This document is as it was imported."));
        Change change = planChange(m_layer, m_session.ontology(), m_document, m_annotation, {}, {});
        change.after = original->state;
        change.removed = m_annotation.spans;
        change.added = original->spans;
        return change;
    });
}

bool SpanEditor::replace(const QString& title, SpanList removed, SpanList added)
{
    // The spans as they are stored, so that undo brings back their confidence and unknown keys.
    for (Span& span : removed) {
        if (contains(m_annotation.spans, span))
            span = *std::lower_bound(m_annotation.spans.begin(), m_annotation.spans.end(), span);
    }
    if (!commit(title,
                [&] { return planChange(m_layer, m_session.ontology(), m_document, m_annotation, removed, added); }))
        return false;
    if (added.empty())
        selectText(labelsDocuments() ? Range() : m_range);
    else
        selectSpan(added.front());
    return true;
}

bool SpanEditor::commit(const QString& title, const std::function<Change()>& plan)
{
    if (m_layer.id == 0)
        return false;
    const auto change = m_lock.isEmpty() ? attempt(plan) : Error(Error::Refused, m_lock);
    if (!change) {
        emit refused(change.error());
        return false;
    }
    if (change->isEmpty())
        return true;
    const auto saved = attempt([&] { m_sink ? m_sink(title, *change) : m_session.commit({title, {*change}}); });
    if (!saved) {
        m_session.announce(m_layer.id, m_document.index);
        emit m_session.failed(tr("The edit was not saved. %1").arg(saved.error()));
    }
    return bool(saved);
}

} // namespace spanbench::ui
