#include "ui/widgets/Widgets.h"

#include "ui/Actions.h"
#include "ui/Theme.h"

#include <QDateTime>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLayout>
#include <QMessageBox>
#include <QPainter>
#include <QSplitter>
#include <QStyle>

namespace spanbench::ui {
namespace {

/// Qt 6.4 lets the Enter that picks from a combo box's list go on to be a shortcut as well.
class EnterKeeper : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        const int key = event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event)->key() : 0;
        if (key == Qt::Key_Return || key == Qt::Key_Enter)
            event->accept();
        return false;
    }
};

QBoxLayout* box(QBoxLayout::Direction direction, std::initializer_list<LayoutItem> items, int spacing, QMargins margins)
{
    auto* layout = new QBoxLayout(direction);
    layout->setSpacing(spacing);
    layout->setContentsMargins(margins);
    for (const LayoutItem& item : items) {
        if (item.widget)
            layout->addWidget(item.widget, item.stretch);
        else if (item.layout)
            layout->addLayout(item.layout, item.stretch);
        else
            layout->addStretch(item.stretch);
    }
    return layout;
}

} // namespace

void setRole(QWidget* widget, const char* role)
{
    const QString value = QLatin1StringView(role);
    if (widget->property("role").toString() == value)
        return;
    widget->setProperty("role", value);
    if (widget->testAttribute(Qt::WA_WState_Polished)) {
        widget->style()->unpolish(widget);
        widget->style()->polish(widget);
        widget->update();
    }
}

QLabel* label(const QString& text, const char* role)
{
    auto* made = new QLabel;
    made->setTextFormat(Qt::PlainText);
    made->setText(text);
    setRole(made, role);
    return made;
}

QLabel* paragraph(const QString& text, const char* role)
{
    QLabel* made = label(text, role);
    made->setWordWrap(true);
    made->setTextInteractionFlags(Qt::TextSelectableByMouse);
    made->setFocusPolicy(Qt::NoFocus);
    // Otherwise one long word, such as a path, sets the window's least width.
    made->setMinimumWidth(80);
    return made;
}

QLabel* heading(const QString& text)
{
    QLabel* made = label(text, "heading");
    QFont font = made->font();
    font.setPointSizeF(font.pointSizeF() * 0.88);
    font.setCapitalization(QFont::AllUppercase);
    font.setLetterSpacing(QFont::PercentageSpacing, 104);
    made->setFont(font);
    return made;
}

void scaleFont(QWidget* widget, double factor, QFont::Weight weight)
{
    QFont font = widget->font();
    font.setPointSizeF(font.pointSizeF() * factor);
    font.setWeight(weight);
    widget->setFont(font);
}

QPushButton* button(const QString& text, QObject* context, const std::function<void()>& work, const char* role)
{
    auto* made = new QPushButton(text);
    setRole(made, role);
    made->setAutoDefault(false);
    made->setFocusPolicy(Qt::TabFocus);
    QObject::connect(made, &QPushButton::clicked, context, work);
    return made;
}

QPushButton* button(QAction* action, const char* role, const QString& text)
{
    QPushButton* made = button(
        text.isEmpty() ? action->text() : text, action, [action] { action->trigger(); }, role);
    made->setObjectName(action->objectName());
    if (!action->shortcut().isEmpty())
        made->setToolTip(plainTip(u"%1 (%2)"_s.arg(action->text().remove(u'…'), keyText(action))));
    made->setEnabled(action->isEnabled());
    QObject::connect(action, &QAction::enabledChanged, made, &QWidget::setEnabled);
    return made;
}

QComboBox* comboBox(const QStringList& items, const char* role)
{
    auto* made = new QComboBox;
    setRole(made, role);
    made->addItems(items);
    made->setMaxVisibleItems(20);
    made->view()->installEventFilter(new EnterKeeper(made));
    made->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    return made;
}

QSpinBox* spinBox(const char* name, int least, int most, const QString& none)
{
    QSpinBox* box = named(new QSpinBox, name);
    box->setRange(least, most);
    box->setSpecialValueText(none);
    return box;
}

QProgressBar* progressBar()
{
    auto* made = new QProgressBar;
    made->setTextVisible(false);
    return made;
}

QPushButton* defaultButton(const char* name, const QString& text, QObject* context, const std::function<void()>& work)
{
    QPushButton* made = named(button(text, context, work, "primary"), name);
    made->setDefault(true);
    return made;
}

QPushButton* cancelButton(QDialog* dialog)
{
    return button(tr("Cancel"), dialog, [dialog] { dialog->reject(); });
}

void setUpTable(QTableView* table)
{
    table->setShowGrid(false);
    table->setWordWrap(false);
    table->setTabKeyNavigation(false);
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    table->verticalHeader()->hide();
    table->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    table->verticalHeader()->setDefaultSectionSize(table->fontMetrics().height() + 10);
    table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    table->horizontalHeader()->setHighlightSections(false);
    table->horizontalHeader()->setSectionsClickable(false);
    table->horizontalHeader()->setStretchLastSection(true);
}

void fillTable(QTableWidget* table, const QList<QStringList>& rows, int mostShown)
{
    table->setRowCount(int(rows.size()));
    for (int line = 0; line < rows.size(); ++line) {
        for (int place = 0; place < rows[line].size(); ++place)
            table->setItem(line, place, new QTableWidgetItem(rows[line][place]));
    }
    if (mostShown > 0)
        table->setFixedHeight(table->horizontalHeader()->sizeHint().height() +
                              std::min(mostShown, table->rowCount()) * table->verticalHeader()->defaultSectionSize() +
                              4);
}

QString plainTip(const QString& text)
{
    const auto wrap = text.size() > 70 ? "pre-wrap"_L1 : "pre"_L1;
    return text.isEmpty() ? text : u"<p style='white-space:%1'>%2</p>"_s.arg(wrap, text.left(2000).toHtmlEscaped());
}

QString withoutMnemonics(QString text)
{
    return text.replace(u'&', u"&&"_s).replace(u'\t', u' ');
}

QString isolated(const QString& text)
{
    constexpr QChar leftToRightMark(0x200E);
    constexpr QChar firstStrongIsolate(0x2068);
    constexpr QChar popIsolate(0x2069);
    return text.isRightToLeft() ? QString(leftToRightMark) + firstStrongIsolate + text + popIsolate : text;
}

QString timeText(qint64 milliseconds)
{
    return QDateTime::fromMSecsSinceEpoch(milliseconds).toString(u"yyyy-MM-dd hh:mm"_s);
}

QBoxLayout* row(std::initializer_list<LayoutItem> items, int spacing, QMargins margins)
{
    return box(QBoxLayout::LeftToRight, items, spacing, margins);
}

QBoxLayout* column(std::initializer_list<LayoutItem> items, int spacing, QMargins margins)
{
    return box(QBoxLayout::TopToBottom, items, spacing, margins);
}

QFrame* frame(QLayout* layout, const char* role)
{
    auto* made = new QFrame;
    setRole(made, role);
    made->setLayout(layout);
    return made;
}

QScrollArea* scrolling(QLayout* layout)
{
    auto* area = new QScrollArea;
    area->setWidget(frame(layout));
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    return area;
}

QLayout* threeColumns(QWidget* left, QWidget* middle, QWidget* right)
{
    // Some fonts are wide for their height.
    const int em = std::max(middle->fontMetrics().height(), middle->fontMetrics().horizontalAdvance(u"00000"_s) / 2);
    left->setMinimumWidth(em * 11);
    right->setMinimumWidth(em * 14);
    auto* splitter = new QSplitter;
    for (QWidget* part : {left, middle, right})
        splitter->addWidget(part);
    splitter->setHandleWidth(1);
    splitter->setCollapsible(1, false);
    splitter->setStretchFactor(1, 1);
    splitter->setSizes({em * 14, em * 30, em * 16});
    return column({splitter}, 0);
}

QWidget* invitation(const QString& title, const QString& text, QPushButton* begin)
{
    QLabel* head = label(title);
    scaleFont(head, 1.6, QFont::DemiBold);
    QLabel* body = paragraph(text, "muted");
    body->setFixedWidth(body->fontMetrics().height() * 28);
    QWidget* made =
        frame(row({nullptr, column({nullptr, head, body, row({begin, nullptr}), nullptr, nullptr}, 12), nullptr}));
    made->setFocusProxy(begin);
    return made;
}

void openDialog(QDialog* dialog, const QString& title)
{
    dialog->setWindowTitle(title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void ask(QWidget* parent, const QString& question, const QList<std::pair<QString, std::function<void()>>>& choices)
{
    auto* box = new QMessageBox(parent);
    box->setTextFormat(Qt::PlainText);
    box->setText(question);
    for (const auto& [text, work] : choices) {
        const QPushButton* choice = box->addButton(withoutMnemonics(text), QMessageBox::AcceptRole);
        QObject::connect(choice, &QPushButton::clicked, parent, work, Qt::QueuedConnection);
    }
    box->setEscapeButton(box->addButton(tr("Cancel"), QMessageBox::RejectRole));
    openDialog(box, u"Spanbench"_s);
}

ElidedLabel::ElidedLabel(const char* role)
{
    setTextFormat(Qt::PlainText);
    setRole(this, role);
}

QSize ElidedLabel::minimumSizeHint() const
{
    return {0, fontMetrics().height()};
}

bool ElidedLabel::event(QEvent* event)
{
    if (event->type() == QEvent::ToolTip)
        setToolTip(sizeHint().width() > width() ? plainTip(text()) : QString());
    return QLabel::event(event);
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.drawText(contentsRect(), int(alignment()) | Qt::TextSingleLine,
                     fontMetrics().elidedText(text(), Qt::ElideRight, contentsRect().width()));
}

int keyCapWidth(const QFontMetrics& metrics, const QString& key)
{
    return std::max(metrics.height(), metrics.horizontalAdvance(key) + 10);
}

int paintKeyCap(QPainter& painter, QPoint at, const QString& key)
{
    const QFontMetrics metrics = painter.fontMetrics();
    const QRect cap(at.x(), at.y() - metrics.height() / 2, keyCapWidth(metrics, key), metrics.height());
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme().border);
    painter.setBrush(theme().panel);
    painter.drawRoundedRect(QRectF(cap).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    painter.setPen(theme().muted);
    painter.drawText(cap, Qt::AlignCenter, key);
    painter.restore();
    return cap.width();
}

} // namespace spanbench::ui
