#pragma once

#include "core/model/Layer.h"
#include "core/report/Chart.h"
#include "core/scoring/Comparison.h"

namespace spanbench {

/// The spans, or the one error, that a figure counts.
struct Place {
    DocumentIndex document = 0;
    Range range;
    LabelId reference = noLabel;
    LabelId predicted = noLabel;
    std::optional<ErrorKind> error;

    /// Such as "Label: PER → LOC".
    QString describe(const Ontology& ontology) const;
};

struct Cell {
    enum Emphasis { Plain, Best, NearBest };

    QString text;
    /// Into the result's places.
    QList<int> places;
    QString interval;
    std::optional<double> heat;
    Emphasis emphasis = Plain;
    /// For a figure that stands for a whole run, or for the mean of several.
    QList<LayerId> layers;
    /// Over repeated runs, of which the text is the mean.
    QString deviation;

    QString textWithDeviation() const { return deviation.isEmpty() ? text : u"%1 ± %2"_s.arg(text, deviation); }
    bool isLink() const { return !places.isEmpty() || !layers.isEmpty(); }
    static Cell counting(const QList<int>& places) { return {QString::number(places.size()), places}; }
};

/// A table, and perhaps a chart of it: the chart's categories are the rows, and its series the first columns of
/// figures.
struct ResultTable {
    const char* id = "";
    QString title;
    QString note;
    QStringList columns;
    QList<QList<Cell>> rows;
    int nameColumns = 1;
    std::optional<Chart> chart;
    /// What its result's summary says of the figures, and must go with the table when that is saved alone.
    QString caveat;

    /// Draws the first columns of figures.
    void addChart(Chart::Kind kind, int series, const QString& xTitle, bool percentages);
};

/// What one view of the Analysis workspace shows.
struct AnalysisResult {
    DatasetId dataset = 0;
    QString summary;
    QList<ResultTable> tables;
    std::vector<Place> places;
    /// The part of the summary that says what flatters the figures.
    QString caveat;

    int add(const Place& place);
    /// Throws if there is none.
    const ResultTable& operator[](const char* id) const;
};

} // namespace spanbench
