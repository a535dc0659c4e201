#include "core/experiments/Results.h"

#include "core/analysis/HtmlReport.h"
#include "core/analysis/Scoreboard.h"
#include "core/llm/ModelNames.h"
#include "core/runs/RunStore.h"
#include "core/scoring/Statistics.h"
#include "core/store/Catalog.h"
#include "core/store/Runs.h"

#include <algorithm>

namespace spanbench {

namespace {

/// One layer's score on an experiment's sample.
struct Measured {
    Trial trial;
    QString datasetName;
    Score score;
    std::map<DocumentIndex, Tally> documents;
    double cost = 0;
    qint64 tokens = 0;
    bool complete = true;
    /// Such as "asked → answered", if another model answered than was asked for.
    QString otherModel;
};

/// What one cell of a table averages.
using Entry = std::vector<const Measured*>;

Measured measure(Database& db, const Trial& trial, const Dataset& dataset, const std::vector<DocumentIndex>& sample,
                 Progress& progress)
{
    Measured made{trial, dataset.name};
    const Scoreboard board = Scoreboard::compute(db, store::goldLayer(db, dataset.id).value_or(Layer{trial.layer}).id,
                                                 trial.layer, progress);
    for (const DocumentIndex index : sample) {
        const DocumentScore score = board.document(index);
        made.score.add(score);
        if (isScored(score.scope))
            made.documents[index] = score.total();
    }
    if (const auto run = loadRun(db, trial.layer)) {
        // With the stored replies that it used, since the question is what the method costs.
        const RunTotals totals = runTotals(db, trial.layer);
        const ModelSettings& model = run->plan.settings.model;
        TokenUsage usage = totals.usage;
        usage += totals.reusedUsage;
        made.tokens = usage.total();
        made.cost = model.costOf(usage);
        if (const QStringList others = otherModels(model.model, totals.models); !others.isEmpty())
            made.otherModel = model.model + u" → "_s + excerpt(others.join(u", "_s), 200);
        made.complete = totals.states[State::Untouched] == 0;
    }
    return made;
}

std::vector<Measured> measureAll(Database& db, const StoredExperiment& stored, Progress& progress)
{
    std::vector<Measured> all;
    for (const Experiment::Source& source : stored.experiment.datasets) {
        const auto dataset = store::findDataset(db, source.name);
        if (!dataset)
            continue;
        std::vector<Trial> trials;
        std::ranges::copy_if(stored.trials, std::back_inserter(trials),
                             [&](const Trial& trial) { return trial.dataset == dataset->id; });
        const auto sample = store::listedDocuments(
            db, trials.empty() ? store::goldLayer(db, dataset->id).value_or(Layer()).id : trials.front().layer);
        for (const QString& name : stored.experiment.layers) {
            if (const auto layer = store::findLayer(db, dataset->id, name))
                trials.push_back({dataset->id, {}, name, {}, layer->id});
        }
        for (const Trial& trial : trials)
            all.push_back(measure(db, trial, *dataset, sample, progress));
    }
    return all;
}

/// Empty while a run is unfinished, as its documents so far are another sample.
std::optional<double> meanF1(const Entry& entry)
{
    double sum = 0;
    for (const Measured* each : entry) {
        const auto f1 = each->score.total.exact().f1();
        if (!f1 || !each->complete)
            return {};
        sum += *f1;
    }
    return entry.empty() ? std::nullopt : std::optional(sum / double(entry.size()));
}

Cell f1Cell(const Entry& entry, bool withInterval = true)
{
    const auto mean = meanF1(entry);
    Cell cell{mean ? percent(mean) : entry.empty() ? QString() : u"…"_s};
    std::vector<TallyCounts> strata;
    for (const Measured* each : entry) {
        strata.push_back(each->score.tallies);
        cell.layers << each->trial.layer;
    }
    if (mean && withInterval)
        cell.interval = intervalText(f1Interval(strata));
    return cell;
}

bool differsBeyondNoise(const Entry& a, const Entry& b)
{
    std::vector<PairedCounts> strata(a.size());
    for (size_t i = 0; i < a.size(); ++i) {
        for (const auto& [document, tally] : a[i]->documents) {
            if (const auto other = b[i]->documents.find(document); other != b[i]->documents.end())
                ++strata[i][{tally, other->second}];
        }
    }
    return pairedTest(strata, Matching::Exact, 2000).value_or(PairedTest()).isSignificant();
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

class Grid {
public:
    explicit Grid(std::vector<Measured> all) : m_all(std::move(all))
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
        QList<ResultTable> all{resultsTable(), means(), costs(), runs()};
        for (ResultTable& table : all)
            markCaveats(table, m_all);
        return all;
    }

private:
    ResultTable resultsTable() const
    {
        ResultTable table{
            "results",
            tr("Exact F1"),
            tr("With 95% intervals. Bold is the best configuration for a dataset and model; † is within "
               "noise of it (paired test, p ≥ 0.05). Baselines and imported layers stand in every column."),
            {tr("Dataset"), tr("Configuration")},
            {},
            2};
        for (const QString& model : m_models)
            table.columns << (model.isEmpty() ? u"F1"_s : model);
        for (const QString& dataset : m_datasets)
            addGroup(table, dataset, {dataset});
        if (m_datasets.size() > 1)
            addGroup(table, tr("Macro average"), m_datasets);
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
        for (const Measured& each : m_all) {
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

    void addGroup(ResultTable& table, const QString& title, const QStringList& datasets) const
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
                Cell& cell = table.rows[first + qsizetype(i)].emplace_back(f1Cell(entries[i]));
                if (meanF1(entries[i]) && entries.size() > 1)
                    cell.emphasis = meanF1(entries[i]) == meanF1(best)     ? Cell::Best
                                    : differsBeyondNoise(entries[i], best) ? Cell::Plain
                                                                           : Cell::NearBest;
            }
        }
    }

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
    const Grid grid(measureAll(db, stored, progress));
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
