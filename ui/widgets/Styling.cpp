#include "ui/widgets/Styling.h"

#include <QStyle>
#include <QVariant>
#include <Qt>

namespace spanbench::ui {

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

void scaleFont(QWidget* widget, double factor, QFont::Weight weight)
{
    QFont font = widget->font();
    font.setPointSizeF(font.pointSizeF() * factor);
    font.setWeight(weight);
    widget->setFont(font);
}

} // namespace spanbench::ui
