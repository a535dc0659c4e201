#include "ui/workspaces/adjudicate/GainChart.h"

#include "core/base/Strings.h"
#include "ui/foundation/Dispatch.h"
#include "ui/foundation/Theme.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/Styling.h"
#include "ui/workspaces/adjudicate/LiveBoard.h"

#include <QPainter>

namespace spanbench::ui {
namespace {

constexpr int gainCurveHeight = 26;

} // namespace

GainChart::GainChart(const LiveBoard& board) : m_board(board), m_caption(named(paragraph({}, "muted"), "gainLeft"))
{
    scaleFont(m_caption, 0.9);
    // Fixed, so that the queue below it never moves.
    m_caption->setFixedHeight(2 * m_caption->fontMetrics().lineSpacing());
    m_caption->setAlignment(Qt::AlignTop);
    setLayout(column({m_caption}, 0, {0, gainCurveHeight + 2, 0, 0}));
    setToolTip(
        plainTip(tr("What ruling on the open disputes would add to the gold's F1, beside settling them as suggested. "
                    "The curve is what would be left, from none ruled to all. It is the learner's own estimate.")));
    on(&board, &LiveBoard::replaced, this, &GainChart::reload);
    on(&board.feed(), &RulingFeed::changed, this, &GainChart::reload);
    hide();
}

void GainChart::reload()
{
    const std::vector<SuggestedRuling>& queue = m_board.feed().suggestions().queue();
    std::vector<double> left(queue.size() + 1);
    for (size_t i = queue.size(); i-- > 0;)
        left[i] = left[i + 1] + queue[i].gain;
    constexpr size_t steps = 60;
    m_left.clear();
    for (size_t step = 0; step <= steps && left.front() > 0; ++step)
        m_left.push_back(left[step * queue.size() / steps] / left.front());
    const auto half = std::ranges::lower_bound(left, left.front() / 2, std::greater()) - left.begin();
    m_caption->setText(
        tr("About %1 points of F1 left to gain, half of it in the best %2")
            .arg(QString::number(std::min(100.0, 100 * left.front()), 'f', left.front() < 0.1 ? 1 : 0), grouped(half)));
    setVisible(!queue.empty());
    update();
}

void GainChart::paintEvent(QPaintEvent* /*event*/)
{
    QPolygonF curve;
    for (size_t step = 0; step < m_left.size(); ++step)
        curve << QPointF(double(step) * width() / double(m_left.size() - 1),
                         1 + (1 - m_left[step]) * (gainCurveHeight - 2));
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme().accent, 1.5));
    painter.drawPolyline(curve);
    painter.setPen(Qt::NoPen);
    painter.setOpacity(0.15);
    painter.setBrush(theme().accent);
    painter.drawPolygon(curve << QPointF(0, gainCurveHeight - 1));
}

} // namespace spanbench::ui
