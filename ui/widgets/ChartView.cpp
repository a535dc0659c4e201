#include "ui/widgets/ChartView.h"

#include "core/base/Files.h"
#include "core/base/Suffixes.h"
#include "ui/foundation/Theme.h"
#include "ui/widgets/FileDialogs.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/Styling.h"

#include <QBuffer>
#include <QContextMenuEvent>
#include <QGuiApplication>
#include <QImage>
#include <QKeyEvent>
#include <QMenu>
#include <QMetaMethod>
#include <QMouseEvent>
#include <QPainter>
#include <QSvgRenderer>
#include <Qt>

#include <algorithm>

namespace spanbench::ui {

ChartView::ChartView(const char* name)
{
    named(this, name);
    setMinimumSize(240, fontMetrics().height() * 11);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
}

void ChartView::setChart(Chart chart, bool titled)
{
    m_shown = m_chart = std::move(chart);
    if (!titled)
        m_shown.title.clear();
    m_drawing = drawChart(m_shown, size());
    m_current = -1;
    QStringList lines{m_chart.title};
    for (const Drawing::Mark& mark : m_drawing.marks)
        lines << mark.description;
    setAccessibleName(lines.join(u'\n'));
    update();
}

int ChartView::markAt(QPointF point) const
{
    const auto found =
        std::ranges::find_if(m_drawing.marks, [&](const Drawing::Mark& mark) { return mark.area.contains(point); });
    return found == m_drawing.marks.end() ? -1 : int(found - m_drawing.marks.begin());
}

void ChartView::choose(int mark)
{
    if (mark >= 0 && mark < std::ssize(m_drawing.marks))
        emit markChosen(m_drawing.marks[mark].series, m_drawing.marks[mark].category);
}

bool ChartView::event(QEvent* event)
{
    if (event->type() == QEvent::MouseMove || event->type() == QEvent::Leave) {
        const int mark = event->type() == QEvent::Leave ? -1 : markAt(static_cast<QMouseEvent*>(event)->position());
        if (std::exchange(m_current, mark) != mark)
            update();
        setToolTip(mark < 0 ? QString() : plainTip(m_drawing.marks[mark].description));
        setCursor(mark >= 0 && isSignalConnected(QMetaMethod::fromSignal(&ChartView::markChosen))
                      ? Qt::PointingHandCursor
                      : Qt::ArrowCursor);
    } else if (event->type() == QEvent::MouseButtonPress &&
               static_cast<QMouseEvent*>(event)->button() == Qt::LeftButton) {
        choose(markAt(static_cast<QMouseEvent*>(event)->position()));
    }
    return QWidget::event(event);
}

void ChartView::paintEvent(QPaintEvent* /*event*/)
{
    m_drawing = drawChart(
        m_shown, size(),
        {theme().page.name(), theme().ink.name(), theme().muted.name(), theme().line.name(), font().family()});
    QPainter painter(this);
    QSvgRenderer(m_drawing.svg.toUtf8()).render(&painter, rect());
    if (m_current >= 0 && m_current < std::ssize(m_drawing.marks))
        painter.fillRect(m_drawing.marks[m_current].area, withAlpha(theme().accent, 0.12));
}

void ChartView::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if ((key == Qt::Key_Left || key == Qt::Key_Right) && !m_drawing.marks.empty())
        m_current = std::clamp(m_current + (key == Qt::Key_Left ? -1 : 1), 0, int(m_drawing.marks.size()) - 1);
    else if (key == Qt::Key_Return || key == Qt::Key_Enter)
        choose(m_current);
    else
        QWidget::keyPressEvent(event);
    update();
}

void ChartView::contextMenuEvent(QContextMenuEvent* event)
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const QString& suffix : {u"svg"_s, u"png"_s}) {
        menu->addAction(tr("Save as %1…").arg(suffix.toUpper()), this, [this, suffix] {
            saveAs(this, m_chart.title, suffix, [chart = m_chart](const QString& path) { saveChart(chart, path); });
        });
    }
    menu->popup(event->globalPos());
}

void saveChart(const Chart& chart, const QString& path)
{
    refuseMisleadingName(path, {u"svg"_s, u"png"_s});
    constexpr QSize size(720, 400);
    const bool asPicture = promisedFormat(path) == u"png";
    // Unlike a browser, Qt's renderer does not follow a list of fonts.
    QByteArray bytes =
        drawChart(chart, size, asPicture ? ChartLook{.font = QGuiApplication::font().family()} : ChartLook())
            .svg.toUtf8();
    if (asPicture) {
        QImage image(size * 3, QImage::Format_RGB32);
        QPainter painter(&image);
        QSvgRenderer(std::exchange(bytes, {})).render(&painter);
        painter.end();
        QBuffer buffer(&bytes);
        if (!image.save(&buffer, "PNG"))
            throw Error(Error::Unexpected, tr("The chart cannot be drawn as PNG. Save it as SVG."));
    }
    writeFile(path, viewOf(bytes));
}

} // namespace spanbench::ui
