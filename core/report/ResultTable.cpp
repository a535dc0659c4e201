#include "core/report/ResultTable.h"

#include "core/base/Error.h"

#include <algorithm>

namespace spanbench {

QString Place::describe(const Ontology& ontology) const
{
    const QString given = ontology.label(reference == noLabel ? predicted : reference).name;
    const QString labels = predicted == noLabel || reference == noLabel || predicted == reference
                               ? given
                               : u"%1 → %2"_s.arg(given, ontology.label(predicted).name);
    return u"%1: %2"_s.arg(error ? errorKindTitle(*error) : tr("Right"), labels);
}

void ResultTable::addChart(Chart::Kind kind, int series, const QString& xTitle, bool percentages)
{
    Chart made{title, kind, xTitle, {}, {}, percentages};
    for (int i = 0; i < series; ++i)
        made.series.append({series == 1 ? QString() : columns[nameColumns + i]});
    for (const QList<Cell>& cells : std::as_const(rows)) {
        made.categories << cells.first().text;
        for (int i = 0; i < series; ++i) {
            bool defined = false;
            const double value = cells[nameColumns + i].text.toDouble(&defined);
            const QStringList ends = cells[nameColumns + i].interval.split(u'–');
            made.series[i].values.push_back(defined ? std::optional(value) : std::nullopt);
            made.series[i].intervals.emplace_back(ends.first().toDouble(), ends.last().toDouble());
        }
    }
    chart = made;
}

int AnalysisResult::add(const Place& place)
{
    places.push_back(place);
    return int(places.size()) - 1;
}

const ResultTable& AnalysisResult::operator[](const char* id) const
{
    const auto found = std::ranges::find_if(tables, [&](const ResultTable& each) { return qstrcmp(each.id, id) == 0; });
    if (found == tables.end())
        throw Error(Error::Unexpected, tr("There is no table “%1”.").arg(fromUtf8(id)));
    return *found;
}

} // namespace spanbench
