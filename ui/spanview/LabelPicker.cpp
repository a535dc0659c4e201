#include "ui/spanview/LabelPicker.h"

#include "ui/foundation/Actions.h"
#include "ui/foundation/Dispatch.h"
#include "ui/foundation/Theme.h"
#include "ui/widgets/KeyCap.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/Styling.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QPainter>
#include <QRegularExpression>
#include <QScreen>
#include <QStyle>
#include <QStyledItemDelegate>
#include <Qt>

namespace spanbench::ui {
namespace {

enum ItemRole { NameRole = Qt::UserRole, KeyRole, TitleRole };

/// Lower is better; nothing if the label does not match.
std::optional<int> matchRank(const Label& label, const QString& query)
{
    static const QRegularExpression wordBreak(uR"([\s_/.:-]+|(?<=\p{Ll})(?=\p{Lu}))"_s);
    const QStringList words = label.name.split(wordBreak, Qt::SkipEmptyParts);
    const QStringList asked = query.split(u' ', Qt::SkipEmptyParts);
    QString initials;
    for (const QString& word : words)
        initials += word.front();
    const auto beginsAWord = [&](const QString& part) {
        return std::ranges::any_of(words,
                                   [&](const QString& word) { return word.startsWith(part, Qt::CaseInsensitive); });
    };
    const auto occurs = [&](const QString& part) {
        return label.name.contains(part, Qt::CaseInsensitive) || label.title.contains(part, Qt::CaseInsensitive);
    };
    const std::array tests = {label.name == query,
                              label.name.compare(query, Qt::CaseInsensitive) == 0,
                              label.name.startsWith(query, Qt::CaseInsensitive),
                              std::ranges::all_of(asked, beginsAWord),
                              initials.startsWith(query, Qt::CaseInsensitive),
                              std::ranges::all_of(asked, occurs)};
    const auto first = std::ranges::find(tests, true);
    return first == tests.end() ? std::nullopt : std::optional(int(first - tests.begin()));
}

class LabelDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        if (option.state & (QStyle::State_Selected | QStyle::State_MouseOver))
            painter->fillRect(option.rect, option.state & QStyle::State_Selected ? theme().selection : theme().hover);
        if (const QString key = index.data(KeyRole).toString(); !key.isEmpty())
            paintKeyCap(*painter, {option.rect.left() + 5, option.rect.center().y() + 1}, key);
        QRect area = option.rect.adjusted(option.fontMetrics.height() + 13, 0, -6, 0);
        const QString name = option.fontMetrics.elidedText(index.data().toString(), Qt::ElideMiddle, area.width());
        painter->setPen(index.data(Qt::ForegroundRole).value<QColor>());
        painter->drawText(area, Qt::AlignVCenter | Qt::TextSingleLine, name);
        area.setLeft(area.left() + option.fontMetrics.horizontalAdvance(name) + 12);
        painter->setPen(theme().muted);
        painter->drawText(
            area, Qt::AlignVCenter | Qt::AlignRight | Qt::TextSingleLine,
            option.fontMetrics.elidedText(index.data(TitleRole).toString(), Qt::ElideRight, area.width()));
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override
    {
        return {100, option.fontMetrics.height() + 8};
    }
};

} // namespace

QHash<LabelId, QString> labelKeys(const Ontology& ontology, const Actions& actions)
{
    QHash<LabelId, QString> keys;
    QString used;
    for (const Label& label : ontology.labels()) {
        const QString key = label.key.toUpper();
        if (key.size() == 1 && key.front().isLetterOrNumber() && !used.contains(key) && !actions.isTaken(key)) {
            keys.insert(label.id, key);
            used += key;
        }
    }
    QString digits = u"1234567890"_s.removeIf([&](QChar digit) { return used.contains(digit); });
    for (const Label& label : ontology.labels()) {
        if (!keys.contains(label.id) && !digits.isEmpty()) {
            keys.insert(label.id, digits.left(1));
            digits.remove(0, 1);
        }
    }
    return keys;
}

LabelPicker::LabelPicker(QWidget* parent, Ontology ontology, QHash<LabelId, QString> keys, QRect anchor)
    : QFrame(parent, Qt::Popup), m_ontology(std::move(ontology)), m_keys(std::move(keys)),
      m_query(named(new QLineEdit, "labelQuery", tr("Label"))),
      m_list(named(new QListWidget, "labelList", tr("Labels")))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setRole(this, "popup");
    m_query->setPlaceholderText(m_ontology.closed ? tr("Type a label, or its number") : tr("Type a label, old or new"));
    m_query->installEventFilter(this);
    m_list->setItemDelegate(new LabelDelegate(this));
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->setUniformItemSizes(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setLayout(column({m_query, m_list}, 4, {6, 6, 6, 6}));
    on(m_query, &QLineEdit::textChanged, this, &LabelPicker::filter);
    on(m_list, &QListWidget::itemClicked, this, [this](auto* item) { choose(item->data(NameRole).toString()); });
    filter({});

    int widest = 0;
    for (const Label& label : m_ontology.labels())
        widest = std::max(widest, fontMetrics().horizontalAdvance(label.name + label.title));
    const int rows = std::clamp(int(m_ontology.labels().size()), 2, 11);
    m_list->setFixedSize(std::clamp(widest + 70, 230, 560), rows * (fontMetrics().height() + 8) + 2);
    adjustSize();
    const QRect screen = parent->screen()->availableGeometry();
    const bool fitsBelow = anchor.bottom() + 6 + height() <= screen.bottom();
    move(std::max(screen.left(), std::min(anchor.left(), screen.right() - width())),
         fitsBelow ? anchor.bottom() + 6 : std::max(screen.top(), anchor.top() - 4 - height()));
    show();
    m_query->setFocus();
}

void LabelPicker::filter(const QString& query)
{
    const QString asked = query.trimmed();
    std::multimap<int, const Label*> ranked;
    for (const Label& label : m_ontology.labels()) {
        if (const auto rank = matchRank(label, asked))
            ranked.emplace(*rank, &label);
    }
    m_list->clear();
    for (const auto& [rank, label] : ranked) {
        auto* item = new QListWidgetItem(label->name, m_list);
        item->setData(NameRole, label->name);
        item->setData(KeyRole, m_keys.value(label->id));
        item->setData(TitleRole, label->title);
        item->setData(Qt::ForegroundRole, labelColor(*label));
        item->setToolTip(plainTip(label->definition));
    }
    if (!m_ontology.closed && !asked.isEmpty() && !m_ontology.find(asked)) {
        auto* item = new QListWidgetItem(tr("New label “%1”").arg(asked), m_list);
        item->setData(NameRole, asked);
        item->setData(Qt::ForegroundRole, theme().ink);
    }
    m_list->setCurrentRow(0);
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
        if (const QListWidgetItem* item = m_list->currentItem())
            choose(item->data(NameRole).toString());
        return true;
    default:
        break;
    }
    const LabelId keyed = m_keys.key(press->text(), -1);
    if (keyed < 0 || !m_query->text().isEmpty() || !press->text().front().isDigit())
        return false;
    choose(m_ontology.label(keyed).name);
    return true;
}

} // namespace spanbench::ui
