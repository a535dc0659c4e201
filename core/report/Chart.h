#pragma once

#include "core/base/Strings.h"

#include <QRectF>
#include <QStringList>

#include <optional>
#include <vector>

namespace spanbench {

/// A figure as plain values. One drawing of it serves the window, SVG, PNG and reports.
struct Chart {
    enum Kind { Bars, Lines, Points };

    struct Series {
        QString name;
        std::vector<std::optional<double>> values; // one for each category
        /// For points, which have a category each as their name.
        std::vector<double> x;
        /// One whose ends are equal is not drawn.
        std::vector<std::pair<double, double>> intervals;
    };

    QString title;
    Kind kind = Bars;
    QString xTitle;
    QStringList categories;
    QList<Series> series;
    /// Its values are shown with one decimal.
    bool percentages = false;
};

struct ChartLook {
    QString page = u"#ffffff"_s;
    QString ink = u"#1d2330"_s;
    QString muted = u"#636b7c"_s;
    QString line = u"#e1e5ee"_s;
    QString font = u"Noto Sans, sans-serif"_s;
};

struct Drawing {
    struct Mark {
        QRectF area;
        int series = 0;
        int category = 0;
        QString description;
    };

    QString svg;
    std::vector<Mark> marks;
};

Drawing drawChart(const Chart& chart, QSize size, const ChartLook& look = {});

/// Divides counts such as lengths into a few ranges that widen as they rise.
struct Bins {
    std::vector<int> firsts;

    static Bins upTo(int most);
    int of(int value) const;
    QStringList titles() const;
};

/// For XML and HTML, without the characters that those forbid.
QString escapedMarkup(const QString& text);

} // namespace spanbench
