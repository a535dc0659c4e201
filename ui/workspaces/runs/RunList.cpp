#include "ui/workspaces/runs/RunList.h"

#include "core/llm/ModelNames.h"
#include "core/runs/RunMethods.h"
#include "core/runs/method/RunMethod.h"
#include "ui/foundation/Actions.h"
#include "ui/foundation/Dispatch.h"
#include "ui/foundation/Looks.h"
#include "ui/session/RunController.h"
#include "ui/session/Session.h"
#include "ui/session/Tasks.h"
#include "ui/shared/runs/ResumeDialog.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Dialogs.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/Styling.h"
#include "ui/widgets/Tables.h"
#include "ui/workspaces/runs/StageDiagram.h"

#include <QDialog>
#include <QHeaderView>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QTableWidget>
#include <Qt>

namespace spanbench::ui {
namespace {

QString describe(const ScoredRun& entry)
{
    const auto& [run, totals, score, intervals, active, repeatedF1s] = entry;
    const RunSettings& settings = run.plan.settings;
    const RunMethod& method = methodOf(settings);
    QStringList lines{
        run.message,
        describeScope(score),
        score.fromSameModel > 0 ? u"* "_s + describeSameModel(score) : QString(),
        score.dropped > 0 ? tr("Spans dropped from replies: %1").arg(grouped(score.dropped)) : QString(),
        method.describe(settings, totals).join(u'\n'),
        tr("Documents: %1 of %2, seed %3")
            .arg(grouped(totals.states.total()),
                 settings.split.isEmpty() ? tr("the dataset") : tr("split “%1”").arg(settings.split),
                 QString::number(settings.seed)),
        method.asksModel() && !settings.model.isRecorded()
            ? tr("Used: %1; up to %2 at once").arg(describeUsage(totals, settings.model)).arg(settings.concurrency)
            : QString(),
        run.layer.mergeGap > 0
            ? tr("Merge gap: %1, which caps exact F1 at %2").arg(run.layer.mergeGap).arg(percent(score.ceiling.f1()))
            : tr("Merge gap: off")};
    if (repeatedF1s.size() > 1)
        lines.prepend(
            tr("Exact F1 over %1, as mean and deviation: %2")
                .arg(spanbench::tr("%Ln run(s)", nullptr, std::ssize(repeatedF1s)), Spread::of(repeatedF1s).text()));
    for (const QString& parameters : settings.model.isRecorded() ? QStringList() : totals.parameters) {
        lines << tr("Sent: %1").arg(parameters);
        if (settings.model.temperature && !parameters.contains(u"\"temperature\""))
            lines << tr(
                "The model refused the temperature, or takes none while it reasons, so it was asked without one.");
    }
    lines.removeAll(QString());
    return lines.join(u'\n');
}

} // namespace

RunList::RunList(const ProjectContext& context)
    : m_session(context.session), m_runs(context.runs), m_table(named(new QTableWidget(0, 11), "runs", tr("Runs"))),
      m_empty(paragraph({}, "muted")), m_details(textPane("runDetails", tr("Details"))),
      m_prompt(textPane("runPrompt", tr("System prompt"))), m_pause(button(context.actions["run.pause"])),
      m_cancel(button(context.actions["run.cancel"], "", tr("Cancel"))), m_retry(button(context.actions["run.retry"])),
      m_failures(button(tr("Show the &failed"), this,
                        [this, context] { context.navigator.comparePrediction(layerInView(), u"is:failed"_s); })),
      m_stages(new StageDiagram(m_session))
{
    setUpTable(m_table);
    m_table->setHorizontalHeaderLabels({tr("Run"), tr("Split"), tr("Model"), tr("State"), tr("Answered"), tr("Failed"),
                                        tr("Exact F1"), tr("Relaxed F1"), tr("Overlap F1"), tr("Tokens in / out"),
                                        tr("Cost")});
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_table->horizontalHeader()->setMinimumSectionSize(60);
    m_table->horizontalHeader()->setMaximumSectionSize(280);
    m_empty->setAlignment(Qt::AlignCenter);
    Looks::follow(this, [this, context] {
        m_empty->setText(tr("This dataset has no runs yet.\nPress %1 to have a model annotate it: one on this machine, "
                            "a hosted one, or a spaCy or BERT baseline.")
                             .arg(keyText(context.actions["run.start"])));
    });
    const auto compare = [this, context] { context.navigator.comparePrediction(layerInView()); };
    m_whileIdle = {
        named(button(tr("&Server and caps…"), this, [this, context] { mendAndResume(this, context, layerInView()); }),
              "changeServer"),
        named(button(tr("Re&align"), this, [this] { realign(); }), "realign")};
    m_whileIdle[1]->setToolTip(
        plainTip(tr("Makes the spans again from the stored replies, with today's labels. It sends nothing.")));
    m_body = frame(
        column({heading(tr("Runs · scored against gold")),
                {m_table, 2},
                row({button(tr("&Compare"), this, compare), button(context.actions["run.review"], "", tr("Review")),
                     m_failures, m_pause, m_cancel, m_retry, m_whileIdle[0], m_whileIdle[1],
                     named(button(tr("Com&bine…"), this, [this, context] { combine(context); }), "combineRuns"),
                     button(context.actions["file.export"], "", tr("Export…")), nullptr}),
                m_stages,
                {row({{column({heading(tr("Details")), m_details}, 4), 1},
                      {column({heading(tr("System prompt")), m_prompt}, 4), 1}},
                     14, {0, 8, 0, 0}),
                 3}}));
    setLayout(column({m_empty, m_body}, 0, {20, 16, 20, 16}));
    setFocusProxy(m_table);

    m_soon.setSingleShot(true);
    m_soon.setInterval(300);
    on(&m_soon, &QTimer::timeout, this, &RunList::reload);
    m_session.whenCatalogChanges(this, Session::Layers, [this] { reloadSoon(); });
    m_session.whenChanged(this, [this](const Changes& changes) {
        if (changes.touchesAnySpans() || !changes.runs.isEmpty())
            reloadSoon();
    });
    on(&m_runs, &RunController::changed, this, &RunList::reloadSoon);
    on(m_table, &QTableWidget::itemSelectionChanged, this, &RunList::showSelected);
    on(m_stages, &StageDiagram::stageChosen, this,
       [context](LayerId layer) { context.navigator.comparePrediction(layer); });
    on(m_table, &QTableWidget::activated, this, compare);
    showEntries();
}

LayerId RunList::layerInView() const
{
    return m_entries.value(m_table->currentRow()).run.layer.id;
}

void RunList::showEvent(QShowEvent* /*event*/)
{
    reload();
}

void RunList::reloadSoon()
{
    if (isVisible() && !m_soon.isActive())
        m_soon.start();
}

void RunList::reload()
{
    // On a large dataset, starting over at every reply would never finish.
    if (m_job.isRunning())
        return reloadSoon();
    const auto work = [dataset = m_session.dataset().id](const Project& project, Progress& progress) {
        return scoreRuns(project, dataset, progress);
    };
    m_job.start(m_session.inBackground(work), [this](QList<ScoredRun> entries) {
        const LayerId before = entries.size() == m_entries.size() ? layerInView() : 0;
        m_entries = std::move(entries);
        showEntries();
        const auto kept =
            std::ranges::find(m_entries, before, [](const ScoredRun& entry) { return entry.run.layer.id; });
        m_table->setCurrentCell(kept == m_entries.end() ? 0 : int(kept - m_entries.begin()), 0);
        showSelected();
    });
}

QString RunList::stateOf(const ScoredRun& entry) const
{
    if (const auto activity = m_runs.activity(entry.run.layer.id))
        return activity->pausing ? tr("Pausing") : tr("Running");
    if (entry.active)
        return tr("Running elsewhere");
    const std::array names = {tr("Interrupted"), tr("Finished"), tr("Paused"), tr("Cancelled"), tr("Stopped")};
    return names.at(size_t(entry.run.ending));
}

void RunList::showEntries()
{
    const bool appears = m_body->isHidden() && !m_entries.isEmpty();
    m_empty->setVisible(m_entries.isEmpty());
    m_body->setVisible(!m_entries.isEmpty());
    if (appears && isVisible())
        m_table->setFocus();
    m_table->setRowCount(int(m_entries.size()));
    for (int row = 0; row < m_entries.size(); ++row) {
        const auto& [run, totals, score, intervals, active, repeatedF1s] = m_entries[row];
        const int all = totals.states.total();
        const double cost = run.plan.settings.model.costOf(totals.usage);
        const QStringList others = otherModels(run.plan.settings.model.model, totals.models);
        const QString flattered = score.fromSameModel > 0 ? u" *"_s : QString();
        const QStringList cells{
            run.layer.name,
            run.plan.settings.split.isEmpty() ? tr("all") : run.plan.settings.split,
            others.isEmpty() ? modelTitleOf(run.plan.settings)
                             : tr("%1, not %2").arg(others.join(u", "_s), modelTitleOf(run.plan.settings)),
            stateOf(m_entries[row]),
            tr("%1 of %2").arg(grouped(all - totals.states[State::Untouched]), grouped(all)),
            grouped(totals.states[State::Failed]),
            percentWithin(score.total.exact().f1(), intervals.exact) + flattered,
            percentWithin(score.total.relaxed().f1(), intervals.relaxed) + flattered,
            percentWithin(score.total.overlap().f1(), intervals.overlap) + flattered,
            totals.usage.total() > 0 ? u"%1 / %2"_s.arg(grouped(totals.usage.input), grouped(totals.usage.output))
                                     : u"–"_s,
            cost > 0 ? costText(cost) : u"–"_s};
        for (int column = 0; column < cells.size(); ++column)
            m_table->setItem(row, column, new QTableWidgetItem(cells[column]));
        for (const int column : {6, 7, 8})
            m_table->item(row, column)
                ->setToolTip(flattered.isEmpty() ? QString() : plainTip(describeSameModel(score)));
    }
}

void RunList::showSelected()
{
    const ScoredRun entry = m_entries.value(m_table->currentRow());
    const bool active = m_runs.activity(entry.run.layer.id).has_value();
    const StateCounts& states = entry.totals.states;
    m_pause->setText(active ? tr("Pause") : tr("Resume"));
    m_pause->setEnabled(active || states[State::Untouched] > 0);
    m_cancel->setEnabled(active);
    m_retry->setEnabled(!active && states[State::Failed] + states[State::Partial] > 0);
    m_failures->setEnabled(states[State::Failed] > 0);
    const RunMethod& method = methodOf(entry.run.plan.settings);
    m_whileIdle[0]->setEnabled(!active && method.asksModel() && !entry.run.plan.settings.model.isRecorded());
    m_whileIdle[1]->setEnabled(!active && method.canRealign());
    m_stages->showRun(entry.run);
    // Only when changed, or a running run would keep taking the reader's place and selection.
    for (const auto& [pane, text] :
         {std::pair(m_details, describe(entry)), std::pair(m_prompt, entry.run.plan.systemPrompt)}) {
        if (pane->toPlainText() != text)
            pane->setPlainText(text);
    }
}

void RunList::combine(const ProjectContext& context)
{
    auto* dialog = new QDialog(this);
    QListWidget* list = named(new QListWidget, "combinedLayers", tr("Layers to combine"));
    QList<Layer> layers = m_session.layers();
    layers.removeIf([](const Layer& layer) { return layer.role != Role::Model; });
    for (const Layer& layer : std::as_const(layers))
        (new QListWidgetItem(layer.name, list))->setCheckState(layer.id == layerInView() ? Qt::Checked : Qt::Unchecked);
    QLabel* note = paragraph(
        tr("They become one new layer, by the rule that suggests rulings to a judge. Each span gets a confidence."),
        "muted");
    showErrorsIn(note, dialog);
    const auto start = [=, this] {
        QList<LayerId> ticked;
        for (int row = 0; row < list->count(); ++row) {
            if (list->item(row)->checkState() == Qt::Checked)
                ticked << layers[row].id;
        }
        if (ticked.size() < 2)
            throw Error(Error::Refused, tr("Tick at least two."));
        dialog->accept();
        runTask(
            this, m_session, tr("Combining…"),
            [ticked](Project& project, Progress& progress) { return combineLayers(project, ticked, progress); },
            [context](LayerId layer) { context.navigator.comparePrediction(layer); });
    };
    dialog->setLayout(column(
        {list, note, row({nullptr, cancelButton(dialog), defaultButton("combine", tr("Combine"), dialog, start)})}, 10,
        dialogMargins));
    openDialog(dialog, tr("Combine runs"));
}

void RunList::realign()
{
    runTask(
        this, m_session, tr("Aligning the stored replies…"),
        [layer = layerInView()](Project& project, Progress& progress) { return realignRun(project, layer, progress); });
}

} // namespace spanbench::ui
