#include "ui/shared/editing/LabelGrid.h"

#include "core/model/LabelGroups.h"
#include "ui/foundation/Dispatch.h"
#include "ui/foundation/Theme.h"
#include "ui/session/Session.h"
#include "ui/shared/editing/SpanEditor.h"
#include "ui/spanview/LabelPicker.h"
#include "ui/widgets/KeyCap.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/Styling.h"

#include <QAbstractButton>
#include <QPainter>

namespace spanbench::ui {
namespace {

constexpr int cellGap = 2;

class LabelSwitch : public QAbstractButton {
public:
    LabelSwitch(Label label, QString key) : m_label(std::move(label)), m_key(std::move(key))
    {
        setAccessibleName(m_label.name);
        setAccessibleDescription(m_label.definition);
        setToolTip(plainTip((m_label.name + u'\n' + m_label.definition).trimmed()));
        setCheckable(true);
        setFocusPolicy(Qt::NoFocus);
        setAttribute(Qt::WA_Hover);
    }

    QSize sizeHint() const override
    {
        return {nameStart() + fontMetrics().horizontalAdvance(m_label.name) + tickWidth(), fontMetrics().height() + 8};
    }

    void setSuggested(bool suggested)
    {
        if (std::exchange(m_suggested, suggested) != suggested)
            update();
    }

protected:
    /// It shows what is saved, and a click may be refused.
    void nextCheckState() override {}

    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        const QColor color = labelColor(m_label);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(color, 1, isChecked() ? Qt::SolidLine : m_suggested ? Qt::DashLine : Qt::NoPen));
        painter.setBrush(isChecked() ? withAlpha(color, 0.15) : underMouse() ? theme().hover : QColor(Qt::transparent));
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
        if (!m_key.isEmpty())
            paintKeyCap(painter, {4, height() / 2}, m_key);
        const QRect area = rect().adjusted(nameStart(), 0, -tickWidth(), 0);
        painter.setPen(isChecked() ? color : theme().ink);
        painter.drawText(area, Qt::AlignVCenter | Qt::TextSingleLine,
                         fontMetrics().elidedText(m_label.name, Qt::ElideMiddle, area.width() + 1));
        if (isChecked() || m_suggested)
            painter.drawText(rect().adjusted(area.right(), 0, 0, 0), Qt::AlignCenter, isChecked() ? u"✓"_s : u"?"_s);
    }

private:
    int nameStart() const { return keyCapWidth(fontMetrics(), m_key.rightJustified(2, u'0')) + 9; }
    int tickWidth() const { return fontMetrics().height() + 2; }

    Label m_label;
    QString m_key;
    bool m_suggested = false;
};

/// False if they do not fit, since a heading never ends a column.
bool placeInColumns(const QList<QWidget*>& cells, int columns, int rows, QSize size, int margin)
{
    int place = 0;
    for (QWidget* cell : cells) {
        const bool isHeading = !qobject_cast<QAbstractButton*>(cell);
        if (isHeading && rows > 1 && place % rows == rows - 1)
            ++place;
        const QRect area(QPoint{margin + place / rows * size.width(), margin / 2 + place % rows * size.height()}, size);
        cell->setGeometry(area.adjusted(isHeading ? 4 : 0, 0, -cellGap, -cellGap));
        ++place;
    }
    return place <= columns * rows;
}

} // namespace

LabelGrid::LabelGrid(const Session& session, const Actions& actions, SpanEditor& editor, QWidget* parent)
    : QScrollArea(parent), m_session(session), m_actions(actions), m_editor(editor)
{
    named(this, "labelGrid", tr("Labels"));
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setWidget(new QWidget);
    on(&editor, &SpanEditor::editableChanged, this, &LabelGrid::showStates);
    on(&editor, &SpanEditor::spansChanged, this, &LabelGrid::showStates);
    session.whenCatalogChanges(this, Session::Labels, [this] { makeCells(); });
    makeCells();
}

void LabelGrid::makeCells()
{
    // Later, because one of them may be in the middle of its click.
    for (QWidget* cell : std::exchange(m_cells, {})) {
        cell->hide();
        cell->deleteLater();
    }
    m_switches.clear();
    const Ontology& ontology = m_session.ontology();
    setHidden(!m_editor.labelsDocuments());
    if (!m_editor.labelsDocuments())
        return;
    const auto keys = labelKeys(ontology, m_actions);
    for (const LabelGroup& group : labelGroups(ontology)) {
        if (!group.name.isEmpty())
            m_cells << heading(group.name);
        for (const Label& each : group.labels) {
            auto* cell = new LabelSwitch(each, keys.value(each.id));
            on(cell, &QAbstractButton::clicked, this, [this, id = each.id] { m_editor.applyLabel(id); });
            m_switches.insert(each.id, cell);
            m_cells << cell;
        }
    }
    for (QWidget* cell : std::as_const(m_cells)) {
        cell->setParent(widget());
        cell->show();
    }
    arrange();
    showStates();
}

void LabelGrid::arrange()
{
    constexpr int margin = 10;
    constexpr int widestCell = 260;
    QSize size(1, 1);
    for (const QAbstractButton* cell : std::as_const(m_switches))
        size = size.expandedTo(cell->sizeHint() + QSize(cellGap, cellGap));
    const int room = width() - 2 * margin;
    const int columns = std::max(1, room / std::min(size.width(), widestCell));
    size.setWidth(room / columns);

    // Down the columns, as in an index, so that a small group costs no row of its own.
    int rows = int((m_cells.size() + columns - 1) / columns);
    while (!placeInColumns(m_cells, columns, rows, size, margin))
        ++rows;
    widget()->resize(width(), rows * size.height() + margin);
    setFixedHeight(std::min(widget()->height(), window()->height() / 2));
}

void LabelGrid::showStates()
{
    const EditableDocument& editable = m_editor.editable();
    for (const auto& [id, cell] : m_switches.asKeyValueRange()) {
        const Span span{0, editable.document.text.length(), id};
        cell->setChecked(contains(editable.annotation.spans, span));
        dynamic_cast<LabelSwitch&>(*cell).setSuggested(contains(editable.suggestions, span));
    }
    setEnabled(m_editor.hasDocument());
}

void LabelGrid::resizeEvent(QResizeEvent* event)
{
    QScrollArea::resizeEvent(event);
    arrange();
}

} // namespace spanbench::ui
