#include "ui/widgets/SearchBox.h"
#include "core/base/Strings.h"
#include "ui/widgets/Styling.h"

#include <QKeyEvent>
#include <Qt>

namespace spanbench::ui {

SearchBox::SearchBox(const QString& prompt)
{
    named(this, "search", tr("Search"));
    setPlaceholderText(prompt);
    setClearButtonEnabled(true);
}

void SearchBox::begin()
{
    setFocus();
    selectAll();
}

void SearchBox::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (key == Qt::Key_Escape)
        clear();
    if (key == Qt::Key_Escape || key == Qt::Key_Return || key == Qt::Key_Enter)
        emit left();
    else if (key == Qt::Key_Down || key == Qt::Key_Up)
        emit stepped(key == Qt::Key_Down ? 1 : -1);
    else
        QLineEdit::keyPressEvent(event);
}

} // namespace spanbench::ui
