#include "ui/shared/editing/DetailPopup.h"

#include "core/base/Strings.h"
#include "ui/foundation/Dispatch.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/Styling.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScreen>
#include <QScrollArea>

#include <algorithm>
#include <limits>

namespace spanbench::ui {
namespace {

/// Those that the ontology has for the span's label, then any others that the span holds.
QList<Attribute> attributesToOffer(const Ontology& ontology, const Span& span)
{
    SpanDetails others = detailsOf(span);
    others.erase(noteName);
    others.erase(unsureName);
    QList<Attribute> offered;
    for (const Attribute& attribute : ontology.attributes) {
        const bool held = others.erase(attribute.name) > 0;
        if (attribute.name != unsureName && (held || ontology.labelsOf(attribute).contains(span.label)))
            offered << attribute;
    }
    for (const auto& [name, value] : others)
        offered.append({name, value == true ? Attribute::Flag : Attribute::Text});
    offered.append({unsureName, Attribute::Flag});
    return offered;
}

} // namespace

DetailPopup::DetailPopup(QWidget* parent, const Ontology& ontology, const Span& span, const QString& text,
                         std::function<void(const SpanDetails&)> save)
    : QFrame(parent, Qt::Popup), m_save(std::move(save)), m_form(new QFormLayout),
      m_note(named(new QPlainTextEdit, "spanNote", tr("Note"))), m_area(scrolling(m_form))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setRole(named(this, "spanDetails"), "popup");
    m_form->setContentsMargins({});
    m_form->setVerticalSpacing(6);
    m_area->setFocusPolicy(Qt::NoFocus);

    SpanDetails details = detailsOf(span);
    m_note->setPlainText(stringOf(details[noteName]));
    m_note->moveCursor(QTextCursor::End);
    m_note->setPlaceholderText(tr("Note"));
    m_note->setTabChangesFocus(true);
    m_note->setFixedHeight(fontMetrics().height() * 4);
    m_form->addRow(m_note);
    addField(noteName, m_note, [this] { return m_note->toPlainText().trimmed(); });
    for (const Attribute& attribute : attributesToOffer(ontology, span))
        addAttribute(attribute, details[attribute.name]);
    m_saved = entered();

    QLabel* hint = named(paragraph(tr("Enter saves · Tab goes on · Esc cancels"), "muted"), "detailsHint");
    showErrorsIn(hint, this);
    QLabel* title = label(u"“%1” %2"_s.arg(isolated(text), excerpt(ontology.label(span.label).name, 30)), "muted");
    setLayout(column({title, {m_area, 1}, hint}, 6, {10, 8, 10, 8}));
}

void DetailPopup::addField(const QString& name, QWidget* field, std::function<Json()> read)
{
    m_readers[name] = std::move(read);
    field->installEventFilter(this);
}

void DetailPopup::addAttribute(const Attribute& attribute, const Json& value)
{
    const QString text = stringOf(value);
    QWidget* field = nullptr;
    if (attribute.type == Attribute::Flag && !value.is_string()) {
        auto* box = new QCheckBox;
        box->setChecked(value == true);
        addField(attribute.name, field = box, [box] { return box->isChecked(); });
    } else if (attribute.type == Attribute::Choice) {
        QComboBox* box = comboBox(QStringList(u"–"_s) + attribute.choices);
        if (!value.is_null() && !attribute.choices.contains(text))
            box->addItem(value == true ? u"✓"_s : text);
        box->setCurrentIndex(value.is_null() ? 0 : value == true ? box->count() - 1 : box->findText(text));
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        addField(attribute.name, field = box,
                 [box] { return box->currentIndex() > 0 ? box->currentText() : QString(); });
    } else {
        auto* line = new QLineEdit;
        line->setMaxLength(std::numeric_limits<int>::max());
        line->setText(value == true ? u"✓"_s : text);
        line->setPlaceholderText(attribute.definition.simplified());
        addField(attribute.name, field = line, [line] { return line->text().trimmed(); });
    }
    field->setObjectName("attribute "_L1 + attribute.name);
    field->setAccessibleName(detailTitle(attribute.name));
    field->setToolTip(plainTip(attribute.definition));
    m_form->addRow(label(excerpt(detailTitle(attribute.name), 24)), field);
}

void DetailPopup::showBeside(QRect anchor)
{
    const QRect screen = parentWidget()->screen()->availableGeometry();
    m_area->widget()->ensurePolished();
    m_area->setFixedHeight(std::min(m_area->widget()->sizeHint().height(), screen.height() / 3));
    m_area->setMinimumWidth(fontMetrics().height() * 19);
    adjustSize();
    const bool fitsBelow = anchor.bottom() + 6 + height() <= screen.bottom();
    move(std::clamp(anchor.left(), screen.left(), std::max(screen.left(), screen.right() - width())),
         fitsBelow ? anchor.bottom() + 6 : std::max(screen.top(), anchor.top() - 4 - height()));
    show();
    m_note->setFocus();
}

SpanDetails DetailPopup::entered() const
{
    SpanDetails details;
    for (const auto& [name, read] : m_readers)
        details[name] = read();
    return details;
}

bool DetailPopup::save()
{
    dispatch(this, [this] {
        if (const SpanDetails changes = changedDetails(m_saved, entered()); !changes.empty())
            m_save(changes);
        m_saved = entered();
    });
    return m_saved == entered();
}

bool DetailPopup::eventFilter(QObject* /*watched*/, QEvent* event)
{
    // Or a key on a check box would also reach the actions of the text behind.
    if (event->type() == QEvent::ShortcutOverride) {
        event->accept();
        return true;
    }
    const auto* press = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event) : nullptr;
    if (press && press->key() == Qt::Key_Escape) {
        m_discarding = true;
        close();
        return true;
    }
    if (!press || (press->key() != Qt::Key_Return && press->key() != Qt::Key_Enter))
        return false;
    if (m_note->hasFocus() && press->modifiers().testFlag(Qt::ShiftModifier))
        m_note->insertPlainText(u"\n"_s);
    else if (save())
        close();
    return true;
}

void DetailPopup::closeEvent(QCloseEvent* event)
{
    // Only once, so that a failure can be read but never traps the user.
    event->setAccepted(std::exchange(m_discarding, true) || save());
}

} // namespace spanbench::ui
