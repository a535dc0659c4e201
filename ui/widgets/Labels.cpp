#include "ui/widgets/Labels.h"

#include "ui/foundation/Dispatch.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/Styling.h"
#include <QEvent>
#include <QPainter>
#include <Qt>

namespace spanbench::ui {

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

void showError(QLabel* note, const Error& error)
{
    note->setText(error.message());
    setRole(note, "error");
    note->show();
}

void showErrorsIn(QLabel* note, QObject* owner)
{
    showErrorsWith(owner, [note](const Error& error) {
        showError(note, error);
        return true;
    });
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

} // namespace spanbench::ui
