#include "ui/workspaces/dataset/LayerTable.h"

#include "core/project/DatasetEditing.h"
#include "core/project/RunRecords.h"
#include "core/runs/RunStore.h"
#include "ui/foundation/Actions.h"
#include "ui/foundation/Dispatch.h"
#include "ui/session/Session.h"
#include "ui/session/Tasks.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Dialogs.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/Styling.h"
#include "ui/widgets/Tables.h"

#include <QFormLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QSpinBox>
#include <QTableWidget>
#include <Qt>

namespace spanbench::ui {
namespace {

enum Column {
    NameColumn,
    RoleColumn,
    FinishedColumn,
    DraftColumn,
    UnreviewedColumn,
    FailedColumn,
    GapColumn,
    SourceColumn,
    ColumnCount
};

QStringList roleTitles()
{
    return {tr("gold"), tr("annotator"), tr("model (read-only)"), tr("judge")};
}

} // namespace

LayerTable::LayerTable(const ProjectContext& context)
    : m_session(context.session), m_table(named(new QTableWidget(0, ColumnCount), "layers", tr("Layers")))
{
    setUpTable(m_table);
    m_table->setHorizontalHeaderLabels({tr("Layer"), tr("Role"), tr("Finished"), tr("Draft"), tr("Unreviewed"),
                                        tr("Failed or partial"), tr("Merge gap"), tr("From")});
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_table->horizontalHeader()->setMinimumSectionSize(100);
    m_table->horizontalHeader()->setMaximumSectionSize(300);
    m_table->hideColumn(UnreviewedColumn);
    m_table->setTextElideMode(Qt::ElideMiddle);
    const Actions& actions = context.actions;
    const auto compare = [this, &navigator = context.navigator] { navigator.comparePrediction(selected()); };
    setLayout(column({row({heading(tr("Layers")), nullptr, button(actions["file.addPredictions"]),
                           button(tr("&Compare"), this, compare),
                           named(button(tr("&Settings…"), this, [this] { edit(); }), "editLayer"),
                           button(actions["file.export"], "", tr("Export…")),
                           named(button(tr("Re&move…"), this, [this] { remove(); }), "removeLayer")}),
                      {m_table, 1}},
                     4));
    setFocusProxy(m_table);
    m_session.whenCatalogChanges(this, Session::Layers | Session::Rounds, [this] { reload(); });
    on(m_table, &QTableWidget::activated, this, compare);
    reload();
}

LayerId LayerTable::selected() const
{
    return m_session.layers().value(m_table->currentRow()).id;
}

void LayerTable::showEvent(QShowEvent* /*event*/)
{
    countDocuments();
}

void LayerTable::reload()
{
    const QList<Layer>& layers = m_session.layers();
    const int current = std::clamp(m_table->currentRow(), 0, std::max(0, int(layers.size()) - 1));
    m_table->setRowCount(int(layers.size()));
    for (int row = 0; row < layers.size(); ++row) {
        const Layer& layer = layers[row];
        const QString source = layer.source.startsWith(u':') ? tr("the demo") : layer.source;
        const QStringList cells{layer.name,
                                roleTitles().at(int(layer.role)),
                                {},
                                {},
                                {},
                                {},
                                layer.mergeGap > 0 ? QString::number(layer.mergeGap) : tr("off"),
                                layer.inRound && source.isEmpty() ? m_session.roundOf(layer.id).name
                                : source.isEmpty()                ? tr("made here")
                                                                  : source};
        for (int column = 0; column < ColumnCount; ++column)
            m_table->setItem(row, column, new QTableWidgetItem(cells[column]));
    }
    m_table->setCurrentCell(current, 0);
    m_counting.abandon();
    if (isVisible())
        countDocuments();
}

void LayerTable::countDocuments()
{
    const auto work = [layers = m_session.layers()](const Project& project, Progress& progress) {
        QList<StateCounts> counts;
        for (const Layer& layer : layers) {
            progress.throwIfCancelled();
            counts << project.countStates(layer.id);
        }
        return counts;
    };
    m_counting.start(m_session.inBackground(work), [this](const QList<StateCounts>& counts) {
        m_table->setColumnHidden(UnreviewedColumn, std::ranges::all_of(counts, [](const StateCounts& states) {
                                     return states[State::Unreviewed] == 0;
                                 }));
        for (int row = 0; row < counts.size(); ++row) {
            const StateCounts& states = counts[row];
            m_table->item(row, FinishedColumn)->setText(grouped(states[State::Finished]));
            m_table->item(row, DraftColumn)->setText(grouped(states[State::Draft]));
            m_table->item(row, UnreviewedColumn)->setText(grouped(states[State::Unreviewed]));
            m_table->item(row, FailedColumn)->setText(grouped(states[State::Failed] + states[State::Partial]));
        }
    });
}

void LayerTable::edit()
{
    const Layer layer = m_session.layer(selected());
    if (layer.id == 0)
        return;
    auto* dialog = new QDialog(this);
    QLineEdit* name = named(new QLineEdit(layer.name), "layerName");
    QComboBox* role = named(comboBox(roleTitles()), "layerRole");
    QSpinBox* gap = spinBox("layerMergeGap", 0, 1'000'000, tr("off"));
    role->setCurrentIndex(int(layer.role));
    gap->setValue(layer.mergeGap);
    // A run's layer has one writer: the run.
    role->setEnabled(!layer.inRound && !loadRun(m_session.project(), layer.id));
    auto* form = new QFormLayout;
    form->addRow(tr("&Name"), name);
    form->addRow(tr("&Role"), role);
    form->addRow(tr("Merge &gap"), gap);
    QPushButton* save = defaultButton("saveLayer", tr("Save"), dialog, [dialog] { dialog->accept(); });
    dialog->setLayout(
        column({form,
                paragraph(tr("The merge gap joins spans of one label that are under so many characters apart, "
                             "when this layer is the prediction or is exported. The stored spans stay apart."),
                          "muted"),
                row({nullptr, cancelButton(dialog), save})},
               12, dialogMargins));
    dialog->setMinimumWidth(400);
    on(dialog, &QDialog::accepted, this, [=, this] {
        Layer changed = layer;
        changed.name = name->text().trimmed();
        changed.role = Role(role->currentIndex());
        changed.mergeGap = gap->value();
        m_session.announce(updateLayer(m_session.project(), changed));
    });
    openDialog(dialog, tr("Layer settings"));
}

void LayerTable::remove()
{
    const Layer layer = m_session.layer(selected());
    checkCanRemoveLayer(m_session.project(), layer.id);
    const auto removeForGood = [this, id = layer.id] {
        runTask(this, m_session, tr("Removing the layer…"),
                [id](Project& project, Progress&) { return removeLayer(project, id); });
    };
    ask(this, tr("Remove “%1”, with its spans, edits and stored replies? This cannot be undone.").arg(layer.name),
        {{tr("Remove"), removeForGood}});
}

} // namespace spanbench::ui
