#include "ui/widgets/Headline.h"
#include "core/base/Strings.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/Styling.h"

#include <Qt>

namespace spanbench::ui {

Headline::Headline(const char* name, const QString& caption, const QString& tip)
    : m_figure(named(button(
                         {}, this, [this] { emit clicked(); }, "figure"),
                     name)),
      m_detail(paragraph({}, "muted"))
{
    m_figure->setAccessibleDescription(caption);
    m_figure->setToolTip(plainTip(tip));
    m_figure->setCursor(Qt::PointingHandCursor);
    scaleFont(m_figure, 1.9, QFont::Bold);
    m_detail->setObjectName(QLatin1StringView(name) + "Parts"_L1);
    setLayout(column({row({m_figure, nullptr}), column({label(caption), m_detail}, 0, {4, 0, 4, 0}), nullptr}, 0));
}

void Headline::setFigure(const QString& figure, const QString& detail, const QString& detailTip)
{
    m_figure->setText(figure);
    m_detail->setText(detail);
    m_detail->setToolTip(plainTip(detailTip));
    m_detail->setVisible(!detail.isEmpty());
}

} // namespace spanbench::ui
