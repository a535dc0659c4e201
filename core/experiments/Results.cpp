#include "core/experiments/Results.h"

#include "core/analysis/HtmlReport.h"
#include "core/experiments/Measured.h"
#include "core/runs/RunStore.h"
#include "core/scoring/Statistics.h"
#include "core/store/Catalog.h"

#include <algorithm>

namespace spanbench {

namespace {

/// What one cell of a table averages.
using Entry = std::vector<const Measured*>;

/// Empty while a run is unfinished, as its documents so far are another sample.
std::optional<double> meanF1(const Entry& entry)
{
    double sum = 0;
    for (const Measured* each : entry) {
        if (each->f1s.empty() || !each->complete)
            return {};
        sum += Spread::of(each->f1s).mean;
    }
    return entry.empty() ? std::nullopt : std::optional(sum / double(entry.size()));
}

/// Empty unless all were repeated equally often.
QString deviationOf(const Entry& entry)
{
    std::vector<double> means(entry.front()->f1s.size());
    for (const Measured* each : entry) {
        if (each->f1s.size() != means.size())
            return {};
        for (size_t i = 0; i < means.size(); ++i)
            means[i] += each->f1s[i] / double(entry.size());
    }
    return means.size() < 2 ? QString() : percent(Spread::of(means).deviation);
}

Cell f1Cell(const Entry& entry, bool withInterval = true)
{
    const auto mean = meanF1(entry);
    Cell cell{mean ? percent(mean) : entry.empty() ? QString() : u"…"_s};
    std::vector<TallyCounts> strata;
    for (const Measured* each : entry) {
        strata.push_back(each->score.tallies);
        cell.layers << each->layers;
    }
    if (mean)
        cell.deviation = deviationOf(entry);
    if (mean && withInterval)
        cell.interval = intervalText(f1Interval(strata));
    return cell;
}

double pValueOf(const Entry& a, const Entry& b, int resamples)
{
    std::vector<PairedCounts> strata(a.size());
    for (size_t i = 0; i < a.size(); ++i) {
        for (const auto& [document, tally] : a[i]->documents) {
            if (const auto other = b[i]->documents.find(document); other != b[i]->documents.end())
                ++strata[i][{tally, other->second}];
        }
    }
    return pairedTest(strata, Matching::Exact, resamples).value_or(PairedTest()).p;
}

/// Says in the note, and in a last column for formats without notes, what is amiss with some runs' figures. A table
/// without such figures stays as it is.
void markRuns(ResultTable& table, const QMap<LayerId, QString>& marked, const QString& column, const QString& warning)
{
    if (marked.isEmpty())
        return;
    for (QList<Cell>& cells : table.rows) {
        QStringList marks;
        for (const Cell& cell : std::as_const(cells)) {
            for (const LayerId layer : cell.layers)
                marks << marked.value(layer);
        }
        marks.removeAll(QString());
        marks.removeDuplicates();
        cells.append({marks.join(u"; "_s)});
    }
    table.columns << column;
    QStringList all = marked.values();
    all.removeDuplicates();
    table.note = (warning.arg(all.join(u"; "_s)) + u' ' + table.note).trimmed();
}

void markCaveats(ResultTable& table, const std::vector<Measured>& all)
{
    QMap<LayerId, QString> others;
    QMap<LayerId, QString> flattered;
    for (const Measured& each : all) {
        const Trial& trial = each.trial;
        if (!each.otherModel.isEmpty())
            others[trial.layer] = each.otherModel;
        if (each.score.fromSameModel > 0)
            flattered[trial.layer] =
                u"%1, %2: %3%"_s.arg(each.datasetName, trial.model.isEmpty() ? trial.configuration : trial.model,
                                     percent(each.score.sameModelShare()));
    }
    markRuns(table, others, tr("Another model answered"),
             tr("Some figures are not those of the model that was asked for: %1."));
    markRuns(table, flattered, tr("Gold from the same model"),
             tr("A share of the gold spans came from the model that is scored, which flatters it: %1."));
}

/// A figure that is not the best of its group.
struct Rival {
    qsizetype row = 0;
    qsizetype column = 0;
    Entry entry;
    Entry best;
};

void markWithinNoise(ResultTable& table, const std::vector<Rival>& rivals)
{
    // The smallest p that a test can give must still pass after the correction.
    const int resamples = std::clamp(100 * int(rivals.size()), 2000, 50'000);
    std::vector<double> ps(rivals.size());
    std::ranges::transform(rivals, ps.begin(),
                           [&](const Rival& each) { return pValueOf(each.entry, each.best, resamples); });
    ps = holmAdjusted(ps);
    for (size_t i = 0; i < rivals.size(); ++i)
        table.rows[rivals[i].row][rivals[i].column].emphasis =
            PairedTest{.p = ps[i]}.isSignificant() ? Cell::Plain : Cell::NearBest;
}

/// The mean of what `figureOf` gives, as a percentage; empty unless each has it.
template <class Figure>
Cell meanCell(const Entry& entry, Figure figureOf)
{
    double sum = 0;
    for (const Measured* each : entry)
        sum += figureOf(each->score);
    return {meanF1(entry) ? percent(sum / double(entry.size())) : QString()};
}

class Grid {
public:
    explicit Grid(std::vector<Measured> runs) : m_runs(std::move(runs)), m_all(joinRepeats(m_runs))
    {
        for (const Measured& each : m_all) {
            m_datasets << each.datasetName;
            m_configurations << each.trial.configuration;
            m_models << each.trial.model;
        }
        for (QStringList* names : {&m_datasets, &m_configurations, &m_models})
            names->removeDuplicates();
        if (m_models.size() > 1)
            m_models.removeAll(QString());
    }

    QList<ResultTable> tables() const
    {
        QList<ResultTable> all{resultsTable(), means(), costs(), scores(), runs()};
        for (ResultTable& table : all)
            markCaveats(table, m_runs);
        return all;
    }

private:
    ResultTable resultsTable() const
    {
        ResultTable table{"results",
                          tr("Exact F1"),
                          tr("With 95% intervals. Bold is the best configuration for a dataset and model; † is within "
                             "noise of it (paired test, p ≥ 0.05 after Holm's correction for all the table's tests). ± "
                             "is the deviation over repeats. Baselines and imported layers stand in every column."),
                          {tr("Dataset"), tr("Configuration")},
                          {},
                          2};
        for (const QString& model : m_models)
            table.columns << (model.isEmpty() ? u"F1"_s : model);
        QList<std::pair<QString, QStringList>> groups;
        for (const QString& dataset : m_datasets)
            groups.append({dataset, {dataset}});
        if (m_datasets.size() > 1)
            groups.append({tr("Macro average"), m_datasets});
        std::vector<Rival> rivals;
        for (const auto& [title, datasets] : std::as_const(groups))
            addGroup(table, title, datasets, rivals);
        markWithinNoise(table, rivals);
        if (std::ranges::any_of(m_all, [](const Measured& each) { return each.mergeGap > 0; }))
            addMergeGap(table, groups);
        return table;
    }

    /// For each row, over its models.
    void addMergeGap(ResultTable& table, const QList<std::pair<QString, QStringList>>& groups) const
    {
        table.columns << tr("Merge gap") << tr("Ceiling") << tr("Relaxed less exact");
        table.note += u' ' + tr("The ceiling is what a perfect model would get with that merge gap. The last figure is "
                                "the mean over the models.");
        for (qsizetype row = 0; row < table.rows.size(); ++row) {
            Entry entry;
            for (const QString& model : m_models)
                std::ranges::copy(entryOf(groups[row / m_configurations.size()].second, model,
                                          m_configurations[row % m_configurations.size()]),
                                  std::back_inserter(entry));
            table.rows[row] << Cell{entry.empty() ? QString() : QString::number(entry.front()->mergeGap)}
                            << meanCell(entry, [](const Score& score) { return score.ceiling.f1().value_or(1); })
                            << meanCell(entry, [](const Score& score) {
                                   return score.total.relaxed().f1().value_or(0) - score.total.exact().f1().value_or(0);
                               });
        }
    }

    ResultTable scores() const
    {
        ResultTable table{
            "scores", tr("F1 as others report it"), {}, {tr("Dataset"), tr("Model"), tr("Configuration")}, {}, 3};
        for (int kind = 0; kind < Measure::KindCount; ++kind)
            table.columns << Measure::titleOf(Measure::Kind(kind));
        for (const Measured& each : m_runs) {
            QList<Cell>& cells = table.rows.emplace_back(
                QList<Cell>{{each.datasetName}, {each.trial.model}, {each.trial.configuration}});
            for (const Measure& measure : each.measures)
                cells.append(
                    {.text = percent(measure.f1), .interval = intervalText(measure.interval), .layers = each.layers});
        }
        return table;
    }

    ResultTable means() const
    {
        ResultTable table{"means",
                          tr("Mean F1 of each configuration, over the models"),
                          {},
                          QStringList{tr("Dataset")} + m_configurations};
        for (const QString& dataset : m_datasets) {
            QList<Cell>& cells = table.rows.emplace_back(QList<Cell>{{dataset}});
            for (const QString& configuration : m_configurations) {
                Entry entry;
                for (const Measured& each : m_all) {
                    if (each.datasetName == dataset && each.trial.configuration == configuration)
                        entry.push_back(&each);
                }
                cells << f1Cell(entry, entry.size() == 1);
            }
        }
        table.addChart(Chart::Bars, int(m_configurations.size()), {}, true);
        return table;
    }

    ResultTable costs() const
    {
        const bool priced =
            std::ranges::all_of(m_all, [](const Measured& each) { return each.cost > 0 || each.tokens == 0; });
        ResultTable table{"costs",
                          tr("F1 against cost"),
                          priced ? QString() : tr("In tokens, since not every model has prices."),
                          {tr("Run"), u"F1"_s, priced ? tr("Cost") : tr("Thousand tokens")}};
        std::vector<double> spent;
        for (const QString& model : m_models) {
            for (const QString& configuration : m_configurations) {
                const Entry entry = entryOf(m_datasets, model, configuration);
                double sum = 0;
                for (const Measured* each : entry)
                    sum += priced ? each->cost : double(each->tokens) / 1000;
                if (sum <= 0 || !meanF1(entry))
                    continue;
                spent.push_back(sum);
                table.rows.append({{m_models.size() > 1 ? model + u" · "_s + configuration : configuration},
                                   f1Cell(entry),
                                   {QString::number(sum, 'f', priced ? 4 : 1)}});
            }
        }
        if (!spent.empty()) {
            table.addChart(Chart::Points, 1, table.columns.last(), true);
            table.chart->series[0].x = spent;
        }
        return table;
    }

    ResultTable runs() const
    {
        ResultTable table{"trials",
                          tr("Each run"),
                          {},
                          {tr("Dataset"), tr("Model"), tr("Configuration"), u"P"_s, u"R"_s, u"F1"_s, tr("Scored"),
                           tr("Failed"), tr("Left out"), tr("Tokens")},
                          {},
                          3};
        for (const Measured& each : m_runs) {
            const Counts counts = each.score.total.exact();
            QList<Cell>& cells = table.rows.emplace_back();
            for (const QString& text : {each.datasetName, each.trial.model, each.trial.configuration,
                                        percent(counts.precision()), percent(counts.recall()), percent(counts.f1()),
                                        QString::number(each.score.documents), QString::number(each.score.failed),
                                        QString::number(each.score.leftOut), QString::number(each.tokens)})
                cells.append({.text = text, .layers = {each.trial.layer}});
            cells[5].interval = f1Cell({&each}).interval;
        }
        return table;
    }

    /// Empty unless every one of the datasets has the run.
    Entry entryOf(const QStringList& datasets, const QString& model, const QString& configuration) const
    {
        Entry entry;
        for (const Measured& each : m_all) {
            if (datasets.contains(each.datasetName) && each.trial.configuration == configuration &&
                (each.trial.model == model || each.trial.model.isEmpty()))
                entry.push_back(&each);
        }
        return std::ssize(entry) == datasets.size() ? entry : Entry();
    }

    void addGroup(ResultTable& table, const QString& title, const QStringList& datasets,
                  std::vector<Rival>& rivals) const
    {
        const qsizetype first = table.rows.size();
        for (const QString& configuration : m_configurations)
            table.rows.append({{title}, {configuration}});
        for (const QString& model : m_models) {
            std::vector<Entry> entries;
            for (const QString& configuration : m_configurations)
                entries.push_back(entryOf(datasets, model, configuration));
            const Entry& best = *std::ranges::max_element(entries, {}, meanF1);
            for (size_t i = 0; i < entries.size(); ++i) {
                QList<Cell>& cells = table.rows[first + qsizetype(i)];
                cells << f1Cell(entries[i]);
                if (!meanF1(entries[i]) || entries.size() == 1)
                    continue;
                if (meanF1(entries[i]) == meanF1(best))
                    cells.last().emphasis = Cell::Best;
                else
                    rivals.push_back({first + qsizetype(i), cells.size() - 1, entries[i], best});
            }
        }
    }

    std::vector<Measured> m_runs;
    /// With the repeats of each cell joined.
    std::vector<Measured> m_all;
    QStringList m_datasets;
    QStringList m_configurations;
    QStringList m_models;
};

} // namespace

AnalysisResult experimentResults(Database& db, ExperimentId id, Progress& progress)
{
    const Transaction snapshot(db, Transaction::Read);
    const StoredExperiment stored = loadExperiment(db, id);
    const Grid grid(measureTrials(db, stored, progress));
    const qint64 runs = std::ssize(stored.trials);
    const QString summary =
        runs == 0 ? QString()
                  : tr("%1 of %2 finished.")
                        .arg(grouped(runs - unfinishedRuns(db, stored).size()), tr("%Ln run(s)", nullptr, runs));
    return {0, summary, grid.tables()};
}

void writeExperimentReport(Database& db, ExperimentId id, const QString& path, Progress& progress)
{
    const Transaction snapshot(db, Transaction::Read);
    const AnalysisResult results = experimentResults(db, id, progress);
    HtmlReport report(db, loadExperiment(db, id).experiment.name);
    report.addResult(tr("Results"), results);
    for (const QList<Cell>& run : results["trials"].rows)
        report.addSettings(run.first().layers.first());
    report.save(path);
}

} // namespace spanbench
