#include "ui/spanview/LabelPicker.h"

#include "core/analysis/LabelRanking.h"
#include "core/base/Strings.h"
#include "core/model/LabelGroups.h"
#include "ui/foundation/Actions.h"
#include "ui/foundation/Dispatch.h"
#include "ui/foundation/Theme.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/KeyCap.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/Styling.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QPainter>
#include <QPushButton>
#include <QScreen>
#include <QStyle>
#include <QStyledItemDelegate>
#include <Qt>

namespace spanbench::ui {
namespace {

/// A heading is drawn with the row that follows it, so that the arrow keys never stop on one.
enum ItemRole { KeyRole = Qt::UserRole, HeadingRole, GroupRole, MeaningRole = Qt::AccessibleDescriptionRole };

QString meaningOf(const Label& label)
{
    QStringList parts{label.title, label.definition, label.examples.join(u", "_s)};
    parts.removeAll(QString());
    return parts.join(u" · "_s).simplified();
}

int labelRowHeight(const QFontMetrics& metrics)
{
    return metrics.height() + 8;
}

class LabelDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const QFontMetrics& metrics = option.fontMetrics;
        // Gives the width that it took.
        const auto write = [&](QRect area, const QString& text, const QColor& color, Qt::TextElideMode mode) {
            const QString shown = metrics.elidedText(text, mode, area.width());
            painter->setPen(color);
            painter->drawText(area, Qt::AlignVCenter | Qt::TextSingleLine, shown);
            return metrics.horizontalAdvance(shown);
        };
        QRect area = option.rect;
        area.setTop(area.bottom() + 1 - labelRowHeight(metrics));
        if (area != option.rect)
            write({option.rect.topLeft() + QPoint(5, 2), area.topRight()}, index.data(HeadingRole).toString().toUpper(),
                  theme().muted, Qt::ElideRight);
        if (option.state & (QStyle::State_Selected | QStyle::State_MouseOver))
            painter->fillRect(area, option.state & QStyle::State_Selected ? theme().selection : theme().hover);
        const QString key = index.data(KeyRole).toString();
        if (!key.isEmpty())
            paintKeyCap(*painter, {area.left() + 5, area.center().y() + 1}, key);
        area.adjust(std::max(keyCapWidth(metrics, key), keyCapWidth(metrics, u"00"_s)) + 10, 0, -6, 0);
        if (const QString group = index.data(GroupRole).toString(); !group.isEmpty()) {
            const int width = std::min(metrics.horizontalAdvance(group) + 2, area.width() / 4);
            write(area.adjusted(area.width() - width, 0, 0, 0), group, theme().muted, Qt::ElideRight);
            area.setRight(area.right() - width - 12);
        }
        const int nameWidth =
            write(area, index.data().toString(), index.data(Qt::ForegroundRole).value<QColor>(), Qt::ElideMiddle);
        write(area.adjusted(nameWidth + 12, 0, 0, 0), index.data(MeaningRole).toString(), theme().muted,
              Qt::ElideRight);
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        return {100, labelRowHeight(option.fontMetrics) * (index.data(HeadingRole).toString().isEmpty() ? 1 : 2)};
    }
};

/// Turns the last of the shortest sequences into ten longer ones until there are enough, so none begins another.
QStringList lengthened(QStringList sequences, qsizetype wanted)
{
    constexpr int longestShortcut = 4;
    for (int length = 1; length < longestShortcut; ++length) {
        for (qsizetype place = sequences.size() - 1; place >= 0 && sequences.size() < wanted; --place) {
            const QString start = sequences.takeAt(place);
            for (const QChar digit : u"0987654321"_s)
                sequences.insert(place, start + digit);
        }
    }
    return sequences;
}

} // namespace

QHash<LabelId, QString> labelKeys(const Ontology& ontology, const Actions& actions)
{
    QHash<LabelId, QString> keys;
    QStringList digits = u"1234567890"_s.split(QString(), Qt::SkipEmptyParts);
    QString used;
    for (const Label& label : ontology.labels()) {
        const QString key = label.key.toUpper();
        if (key.size() == 1 && key.front().isLetterOrNumber() && !used.contains(key) && !actions.isTaken(key)) {
            keys.insert(label.id, key);
            used += key;
            digits.removeAll(key);
        }
    }
    if (ontology.structure == Structure::WholeDocument)
        digits = lengthened(digits, ontology.labels().size() - keys.size());
    for (const Label& label : ontology.labels()) {
        if (!keys.contains(label.id) && !digits.isEmpty())
            keys.insert(label.id, digits.takeFirst());
    }
    return keys;
}

QKeySequence strokesOf(const QString& labelKey)
{
    return {labelKey.split(QString(), Qt::SkipEmptyParts).join(u", "_s)};
}

LabelPicker::LabelPicker(QWidget* parent, Choices choices, QRect keepFree)
    : QFrame(parent, Qt::Popup), m_choices(std::move(choices)),
      m_query(named(new QLineEdit, "labelQuery", tr("Label"))),
      m_list(named(new QListWidget, "labelList", tr("Labels"))),
      m_description(named(paragraph({}, "muted"), "labelDescription")),
      m_add(named(button({}, this, [this] { confirm(true); }), "newLabel"))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setRole(this, "popup");
    m_query->setPlaceholderText(m_choices.ontology.labels().isEmpty() ? tr("Type the name of the first label")
                                                                      : tr("Search names and definitions"));
    m_query->installEventFilter(this);
    m_list->setItemDelegate(new LabelDelegate(this));
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_description->setAlignment(Qt::AlignLeft | Qt::AlignTop);
    m_description->setContentsMargins(4, 6, 4, 0);
    m_add->setFocusPolicy(Qt::NoFocus);
    setLayout(column({m_query, {m_list, 1}, m_description, m_add}, 4, {6, 6, 6, 6}));
    on(m_query, &QLineEdit::textChanged, this, &LabelPicker::filter);
    on(m_list, &QListWidget::currentRowChanged, this, &LabelPicker::describeCurrent);
    on(m_list, &QListWidget::itemClicked, this, [this](auto* item) { choose(item->text()); });
    filter({});
    place(keepFree);
    show();
    m_query->setFocus();
}

void LabelPicker::place(QRect keepFree)
{
    constexpr int gap = 4;
    constexpr int widestList = 720;
    ensurePolished();
    const QFontMetrics metrics = m_list->fontMetrics();
    const QRect screen = parentWidget()->screen()->availableGeometry().adjusted(gap, gap, -gap, -gap);
    int widest = 0;
    for (int row = 0; row < m_list->count() && widest < widestList; ++row) {
        const QListWidgetItem* item = m_list->item(row);
        widest = std::max(widest, 100 + metrics.horizontalAdvance(item->text() + item->data(MeaningRole).toString() +
                                                                  item->data(GroupRole).toString()));
    }
    m_rowsAreCut = widest >= widestList;
    m_description->setFixedHeight(metrics.lineSpacing() * (m_rowsAreCut ? 3 : 1) + 6);
    describeCurrent();

    const int rowHeight = labelRowHeight(metrics);
    int listHeight = 0;
    for (int row = 0; row < m_list->count() && listHeight < 11 * rowHeight; ++row)
        listHeight += m_list->sizeHintForRow(row);
    const int frame = m_query->sizeHint().height() + 24 + (m_rowsAreCut ? m_description->height() + 4 : 0);
    const int below = screen.bottom() - keepFree.bottom() - gap;
    const int above = keepFree.top() - screen.top() - gap;
    const int wanted = frame + std::max(listHeight, 3 * rowHeight);
    const bool goesBelow = below >= std::min(wanted, above);
    setFixedSize(std::min(std::clamp(widest, 320, widestList), screen.width()),
                 std::max(std::min(wanted, goesBelow ? below : above), frame + 2 * rowHeight));
    m_list->setMinimumHeight(rowHeight);
    move(std::clamp(keepFree.left(), screen.left(), screen.right() + 1 - width()),
         std::max(screen.top(), goesBelow ? std::min(keepFree.bottom() + gap, screen.bottom() - height())
                                          : keepFree.top() - gap - height()));
}

void LabelPicker::addRows(const QString& heading, const QList<LabelId>& labels)
{
    for (const LabelId id : labels) {
        const Label& label = m_choices.ontology.label(id);
        auto* item = new QListWidgetItem(label.name);
        item->setData(KeyRole, m_choices.keys.value(id));
        item->setData(HeadingRole, id == labels.first() ? heading : QString());
        item->setData(GroupRole, label.group == heading ? QString() : label.group);
        item->setData(MeaningRole, meaningOf(label));
        item->setData(Qt::ForegroundRole, labelColor(label));
        item->setToolTip(plainTip(label.definition));
        m_list->addItem(item);
    }
}

void LabelPicker::listAll()
{
    constexpr int mostOnTop = 3;
    QSet<LabelId> listed;
    const auto addSection = [&](const QString& heading, QList<LabelId> labels, qsizetype most) {
        labels.removeIf([&](LabelId id) { return listed.contains(id) || m_choices.ontology.label(id).name.isEmpty(); });
        labels = labels.mid(0, most);
        listed += QSet(labels.begin(), labels.end());
        addRows(heading, labels);
    };
    addSection(tr("Likely"), m_choices.likely, mostOnTop);
    addSection(tr("Recent"), m_choices.recent, mostOnTop);
    for (const LabelGroup& group : labelGroups(m_choices.ontology)) {
        QList<LabelId> labels;
        for (const Label& label : group.labels)
            labels << label.id;
        addSection(group.name.isEmpty() && !listed.isEmpty() ? tr("Other labels") : group.name, labels, labels.size());
    }
}

void LabelPicker::filter(const QString& query)
{
    const Ontology& ontology = m_choices.ontology;
    const QString asked = query.trimmed();
    m_list->clear();
    if (asked.isEmpty())
        listAll();
    else
        addRows({}, searchLabels(ontology, asked, m_choices.likely));
    m_list->setCurrentRow(0);
    describeCurrent();
    const QKeySequence key(ontology.labels().isEmpty() ? u"Enter"_s : u"Ctrl+Enter"_s);
    m_add->setText(
        withoutMnemonics(tr("New label “%1” (%2)").arg(excerpt(asked, 20), key.toString(QKeySequence::NativeText))));
    m_add->setVisible(!ontology.closed && !asked.isEmpty() && !ontology.find(asked));
}

void LabelPicker::describeCurrent()
{
    const QListWidgetItem* item = m_list->currentItem();
    const bool noMatch = !item && !m_choices.ontology.labels().isEmpty();
    // As words, since a long name could not be wrapped.
    m_description->setText(item      ? wordsOfName(item->text()).join(u' ') + u'\n' + item->data(MeaningRole).toString()
                           : noMatch ? tr("No label matches.")
                                     : QString());
    m_description->setVisible(noMatch || m_rowsAreCut);
}

void LabelPicker::confirm(bool wantsNew)
{
    if (!m_add->isHidden() && (wantsNew || m_choices.ontology.labels().isEmpty()))
        choose(m_query->text().trimmed());
    else if (const QListWidgetItem* item = m_list->currentItem())
        choose(item->text());
}

void LabelPicker::choose(const QString& name)
{
    close();
    emit chosen(name);
}

bool LabelPicker::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::KeyPress)
        return false;
    const auto* press = static_cast<QKeyEvent*>(event);
    switch (press->key()) {
    case Qt::Key_Up:
    case Qt::Key_Down:
    case Qt::Key_PageUp:
    case Qt::Key_PageDown:
        QCoreApplication::sendEvent(m_list, event);
        return true;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        confirm(press->modifiers().testFlag(Qt::ControlModifier));
        return true;
    default:
        break;
    }
    const QString typed = m_query->text() + press->text();
    const LabelId keyed = m_choices.keys.key(typed, noLabel);
    if (keyed == noLabel || press->text().isEmpty() || !typed.front().isDigit())
        return false;
    choose(m_choices.ontology.label(keyed).name);
    return true;
}

} // namespace spanbench::ui
