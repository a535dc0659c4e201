#include "core/report/Chart.h"

#include <algorithm>
#include <cmath>

namespace spanbench {

namespace {

// After Okabe and Ito, so that the series stay apart without full colour vision; marks and dashes differ too.
constexpr std::array seriesColors{"#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#8c8c8c"};
constexpr double glyph = 6.6; // the mean width of a character

/// A Chinese character takes the room of two letters.
double widthOfName(const QString& name)
{
    return glyph * double(name.size() + std::ranges::count_if(name, [](QChar c) { return c.unicode() >= 0x2E80; }));
}

/// 1, 2 or 5 times a power of ten, for about five steps.
double tickStep(double most)
{
    const double power = std::pow(10, std::floor(std::log10(std::max(most, 1e-9) / 5)));
    const double rest = most / 5 / power;
    return power * (rest <= 1 ? 1 : rest <= 2 ? 2 : rest <= 5 ? 5 : 10);
}

QString tickText(double value)
{
    return value >= 1000 ? grouped(qint64(value)) : QString::number(value, 'g', 4);
}

class ChartPainter {
public:
    ChartPainter(const Chart& chart, QSize size, const ChartLook& look) : m_chart(chart), m_size(size), m_look(look)
    {
        double most = 0;
        for (const Chart::Series& series : chart.series) {
            for (const auto& value : series.values)
                most = std::max(most, value.value_or(0));
            for (const auto& interval : series.intervals)
                most = std::max(most, interval.second);
            for (const double x : series.x)
                m_mostX = std::max(m_mostX, x);
        }
        m_step = std::max(1.0, tickStep(most));
        m_most = std::max(1.0, std::ceil(most / m_step)) * m_step;
        const double left = 14 + glyph * double(tickText(m_most).size());
        m_legendY = chart.title.isEmpty() ? 11 : 33;
        const double top = m_legendY + (chart.series.size() > 1 ? 26 : 5);
        m_plot = {left, top, size.width() - left - 14, size.height() - top - (chart.xTitle.isEmpty() ? 26 : 42)};
    }

    Drawing draw()
    {
        m_drawing.svg =
            uR"(<svg xmlns="http://www.w3.org/2000/svg" width="%1" height="%2" viewBox="0 0 %1 %2" font-family="%3" font-size="12">)"_s
                .arg(QString::number(m_size.width()), QString::number(m_size.height()), escapedMarkup(m_look.font));
        rectangle(QRectF(QPointF(), m_size), m_look.page);
        text({4, 17}, m_chart.title, "start", m_look.ink, true);
        text({m_plot.center().x(), m_size.height() - 6.0}, m_chart.xTitle, "middle", m_look.muted);
        for (int tick = 0; tick * m_step <= m_most; ++tick) {
            rectangle({m_plot.left(), yOf(tick * m_step), m_plot.width(), 1}, m_look.line);
            text({m_plot.left() - 6, yOf(tick * m_step) + 4}, tickText(tick * m_step), "end", m_look.muted);
        }
        drawAxis();
        double legend = 4;
        for (int series = 0; series < m_chart.series.size(); ++series) {
            drawSeries(series);
            if (m_chart.series.size() == 1)
                continue;
            const QString name = excerpt(m_chart.series[series].name,
                                         std::max(4, int(m_size.width() / glyph / double(m_chart.series.size())) - 5));
            symbol({legend + 5, m_legendY}, series);
            text({legend + 14, m_legendY + 4}, name, "start", m_look.muted);
            legend += 28 + widthOfName(name);
        }
        m_drawing.svg += "</svg>"_L1;
        return m_drawing;
    }

private:
    double yOf(double value) const { return m_plot.bottom() - m_plot.height() * value / m_most; }
    double slot() const { return m_plot.width() / double(std::max<qsizetype>(1, m_chart.categories.size())); }
    double xOfValue(double x) const { return m_plot.left() + m_plot.width() * x / std::max(1e-9, m_mostX * 1.25); }
    static QString colorOf(int series) { return QLatin1StringView(seriesColors.at(series % seriesColors.size())); }

    void rectangle(QRectF box, const QString& color)
    {
        m_drawing.svg += uR"(<rect x="%1" y="%2" width="%3" height="%4" fill="%5"/>)"_s.arg(box.x())
                             .arg(box.y())
                             .arg(box.width())
                             .arg(box.height())
                             .arg(color);
    }

    void text(QPointF at, const QString& words, const char* anchor, const QString& color, bool bold = false)
    {
        m_drawing.svg += uR"(<text x="%1" y="%2" text-anchor="%3" fill="%4"%5>%6</text>)"_s.arg(
            QString::number(at.x()), QString::number(at.y()), QLatin1StringView(anchor), color,
            bold ? uR"( font-weight="bold")"_s : QString(), escapedMarkup(words));
    }

    void symbol(QPointF at, int series)
    {
        m_drawing.svg +=
            uR"svg(<rect x="-4" y="-4" width="8" height="8" rx="%1" fill="%2" transform="translate(%3 %4) rotate(%5)"/>)svg"_s
                .arg(series % 3 == 0 && m_chart.kind != Chart::Bars ? 4 : 0)
                .arg(colorOf(series))
                .arg(at.x())
                .arg(at.y())
                .arg(series % 3 == 2 && m_chart.kind != Chart::Bars ? 45 : 0);
    }

    void drawAxis()
    {
        if (m_chart.kind == Chart::Points) {
            for (int tick = 0; tick * tickStep(m_mostX) <= m_mostX * 1.25 && tick < 12; ++tick)
                text({xOfValue(tick * tickStep(m_mostX)), m_plot.bottom() + 17}, tickText(tick * tickStep(m_mostX)),
                     "middle", m_look.muted);
            return;
        }
        qsizetype longest = 1;
        for (const QString& name : m_chart.categories)
            longest = std::max(longest, std::min<qsizetype>(7, name.size()));
        const int every = int(std::ceil(double(longest) * glyph / slot()));
        for (int i = 0; i < m_chart.categories.size(); i += every)
            text({m_plot.left() + slot() * (i + 0.5), m_plot.bottom() + 17},
                 excerpt(m_chart.categories[i], std::max(7, int(slot() * every / glyph))), "middle", m_look.muted);
    }

    /// In the nearest free place below the point, with a line to it. A name that finds none is left to the tooltip.
    void namePoint(QPointF at, const QString& name)
    {
        const QSizeF size(widthOfName(name), 13);
        const auto covers = [](QRectF box) { return [box](const QRectF& other) { return other.intersects(box); }; };
        for (QRectF box({std::min(at.x() + 9, m_size.width() - size.width()), at.y() - 7}, size);
             box.bottom() < m_plot.bottom(); box.translate(0, 7)) {
            if (std::ranges::any_of(m_taken, covers(box)))
                continue;
            m_taken.push_back(box);
            text({box.left(), box.bottom() - 2}, name, "start", m_look.muted);
            if (box.top() > at.y())
                m_drawing.svg +=
                    uR"(<path d="M%1 %2V%3h6" fill="none" stroke="%4" stroke-width="0.6" stroke-dasharray="2 2"/>)"_s
                        .arg(at.x())
                        .arg(at.y() + 5)
                        .arg(box.center().y())
                        .arg(m_look.muted);
            return;
        }
    }

    void drawSeries(int index)
    {
        const Chart::Series& series = m_chart.series[index];
        const double width = std::min(56.0, slot() * 0.8 / double(m_chart.series.size()));
        QString line;
        for (size_t i = 0; i < series.x.size(); ++i)
            m_taken.emplace_back(xOfValue(series.x[i]) - 5, yOf(series.values[i].value_or(0)) - 5, 10, 10);
        for (int i = 0; i < std::ssize(series.values); ++i) {
            if (!series.values[i])
                continue;
            const double value = *series.values[i];
            const double shift =
                m_chart.kind == Chart::Bars ? width * (index - double(m_chart.series.size() - 1) / 2) : 0;
            const QPointF at(m_chart.kind == Chart::Points ? xOfValue(series.x[i])
                                                           : m_plot.left() + slot() * (i + 0.5) + shift,
                             yOf(value));
            const QString figure = m_chart.percentages ? QString::number(value, 'f', 1) : tickText(value);
            const auto interval = i < std::ssize(series.intervals) ? series.intervals[i] : std::pair(0.0, 0.0);
            QRectF area(at - QPointF(7, 7), QSizeF(14, 14));
            if (m_chart.kind == Chart::Bars) {
                area = {at.x() - width / 2, m_plot.top(), width, m_plot.height()};
                rectangle({area.left() + 1, at.y(), std::max(1.0, width - 2), m_plot.bottom() - at.y()},
                          colorOf(index));
                if ((value > 0 || m_chart.percentages) && glyph * double(figure.size()) < width + 6)
                    text({at.x(), yOf(std::max(interval.second, value)) - 4}, figure, "middle", m_look.muted);
            } else {
                symbol(at, index);
                line += u"%1,%2 "_s.arg(at.x()).arg(at.y());
            }
            if (m_chart.kind == Chart::Points)
                namePoint(at, excerpt(m_chart.categories.value(i), 28));
            if (interval.first < interval.second)
                rectangle({at.x() - 0.5, yOf(interval.second), 1, yOf(interval.first) - yOf(interval.second)},
                          m_look.ink);
            m_drawing.marks.push_back(
                {area, index, i, u"%1 %2: %3"_s.arg(series.name, m_chart.categories.value(i), figure).trimmed()});
        }
        if (m_chart.kind == Chart::Lines)
            m_drawing.svg +=
                uR"(<polyline points="%1" fill="none" stroke="%2" stroke-width="2"/>)"_s.arg(line, colorOf(index));
    }

    const Chart& m_chart;
    QSize m_size;
    const ChartLook& m_look;
    QRectF m_plot;
    double m_legendY = 0;
    double m_most = 1;
    double m_step = 1;
    double m_mostX = 0;
    std::vector<QRectF> m_taken;
    Drawing m_drawing;
};

} // namespace

Drawing drawChart(const Chart& chart, QSize size, const ChartLook& look)
{
    return ChartPainter(chart, size.expandedTo({160, 120}), look).draw();
}

Bins Bins::upTo(int most)
{
    Bins bins;
    for (qint64 scale = 1; scale <= std::max(1, most); scale *= 10) {
        for (const int step : {1, 2, 3, 5}) {
            if (step * scale <= std::max(1, most))
                bins.firsts.push_back(int(step * scale));
        }
    }
    constexpr qsizetype mostBins = 9;
    if (std::ssize(bins.firsts) > mostBins)
        bins.firsts.erase(bins.firsts.begin() + 1, bins.firsts.end() - mostBins + 1);
    return bins;
}

int Bins::of(int value) const
{
    return std::max(0, int(std::ranges::upper_bound(firsts, value) - firsts.begin()) - 1);
}

QStringList Bins::titles() const
{
    QStringList all;
    for (size_t i = 0; i < firsts.size(); ++i) {
        const QString first = QString::number(firsts[i]);
        all << (i + 1 == firsts.size()           ? first + u'+'
                : firsts[i + 1] == firsts[i] + 1 ? first
                                                 : first + u'–' + QString::number(firsts[i + 1] - 1));
    }
    return all;
}

QString escapedMarkup(const QString& text)
{
    return text.toHtmlEscaped().removeIf(
        [](QChar c) { return (c < u' ' && c != u'\n' && c != u'\t') || c.unicode() >= 0xFFFE; });
}

} // namespace spanbench
