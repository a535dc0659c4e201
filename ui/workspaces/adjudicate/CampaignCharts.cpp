#include "ui/workspaces/adjudicate/CampaignCharts.h"

#include <algorithm>
#include <cmath>

namespace spanbench::ui {

namespace {

using Figure = std::optional<double>;

Chart chartOfRounds(const Campaign& campaign, const QString& title, Chart::Kind kind)
{
    // One round makes no line.
    Chart chart{.title = title, .kind = campaign.rounds.size() > 1 ? kind : Chart::Bars};
    for (const Campaign::OfRound& each : campaign.rounds)
        chart.categories << each.round.name;
    return chart;
}

/// Unless it would be empty.
void addSeries(Chart& chart, const Campaign& campaign, const QString& name,
               const std::function<Figure(const Campaign::OfRound&)>& figure)
{
    Chart::Series series{name};
    for (const Campaign::OfRound& each : campaign.rounds) {
        const Figure value = figure(each);
        series.values.push_back(!value ? value : chart.percentages ? 100 * *value : std::round(*value));
    }
    if (std::ranges::any_of(series.values, &Figure::has_value))
        chart.series << series;
}

/// A single series has no legend.
Chart withSoleSeriesNamed(Chart chart)
{
    if (chart.series.size() == 1)
        chart.xTitle = chart.series.first().name;
    return chart;
}

WorkFigures figuresOf(const Campaign::OfRound& round, const QString& person)
{
    const int place = round.round.placeOf(person);
    return place < 0 ? WorkFigures() : round.members[place];
}

Figure medianPace(const Campaign::OfRound& round)
{
    std::vector<double> paces;
    for (const WorkFigures& own : round.members) {
        if (own.pace)
            paces.push_back(*own.pace);
    }
    std::ranges::sort(paces);
    return paces.empty() ? Figure() : (paces[paces.size() / 2] + paces[(paces.size() - 1) / 2]) / 2;
}

} // namespace

Chart progressChart(const Campaign& campaign)
{
    Chart chart = chartOfRounds(campaign, tr("Progress, in documents"), Chart::Bars);
    addSeries(chart, campaign, tr("given out"), [](const Campaign::OfRound& each) { return each.documents; });
    addSeries(chart, campaign, tr("finished and decided"), [](const Campaign::OfRound& each) { return each.done; });
    return chart;
}

Chart paceChart(const Campaign& campaign, const QString& person)
{
    Chart chart = chartOfRounds(campaign, tr("Pace, in documents an hour"), Chart::Lines);
    addSeries(chart, campaign, tr("team's median"), medianPace);
    addSeries(chart, campaign, person, [&](const Campaign::OfRound& each) { return figuresOf(each, person).pace; });
    return withSoleSeriesNamed(chart);
}

Chart agreementChart(const Campaign& campaign, const QString& person)
{
    Chart chart = chartOfRounds(campaign, tr("Agreement, as exact F1"), Chart::Lines);
    chart.percentages = true;
    addSeries(chart, campaign, tr("all pairs"), [](const Campaign::OfRound& each) { return each.pairwiseF1; });
    addSeries(chart, campaign, person,
              [&](const Campaign::OfRound& each) { return figuresOf(each, person).withOthers.exact().f1(); });
    addSeries(chart, campaign, tr("%1 and expert").arg(person),
              [&](const Campaign::OfRound& each) { return figuresOf(each, person).score.exact().f1(); });
    return withSoleSeriesNamed(chart);
}

} // namespace spanbench::ui
