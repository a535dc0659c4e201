#include "ui/widgets/Layouts.h"

#include "core/base/Strings.h"
#include "ui/foundation/Looks.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Styling.h"
#include <QPushButton>
#include <QSplitter>
#include <Qt>

namespace spanbench::ui {

namespace {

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

QWidget* invitation(const QString& title, const std::function<QString()>& text, QPushButton* begin)
{
    QLabel* head = label(title);
    scaleFont(head, 1.6, QFont::DemiBold);
    QLabel* body = paragraph({}, "muted");
    Looks::follow(body, [body, text] { body->setText(text()); });
    body->setFixedWidth(body->fontMetrics().height() * 28);
    QWidget* made =
        frame(row({nullptr, column({nullptr, head, body, row({begin, nullptr}), nullptr, nullptr}, 12), nullptr}));
    made->setFocusProxy(begin);
    return made;
}

} // namespace spanbench::ui
