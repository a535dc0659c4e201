#pragma once

#include <QBoxLayout>
#include <QFrame>
#include <QScrollArea>

#include <functional>
class QPushButton;

namespace spanbench::ui {

/// An item of a layout. Null is a stretch.
struct LayoutItem {
    LayoutItem(std::nullptr_t) : stretch(1) {}
    LayoutItem(QWidget* item, int grow = 0) : widget(item), stretch(grow) {}
    LayoutItem(QLayout* item, int grow = 0) : layout(item), stretch(grow) {}

    QWidget* widget = nullptr;
    QLayout* layout = nullptr;
    int stretch = 0;
};

QBoxLayout* row(std::initializer_list<LayoutItem> items, int spacing = 8, QMargins margins = {});
QBoxLayout* column(std::initializer_list<LayoutItem> items, int spacing = 8, QMargins margins = {});
QFrame* frame(QLayout* layout, const char* role = "");
QScrollArea* scrolling(QLayout* layout);

/// A workspace: a list, the text, and a side panel.
QLayout* threeColumns(QWidget* left, QWidget* middle, QWidget* right);

/// What an empty workspace shows: what it is for, and the way to begin. `text` is asked again when the keys change.
QWidget* invitation(const QString& title, const std::function<QString()>& text, QPushButton* begin);

} // namespace spanbench::ui
