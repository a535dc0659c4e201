#include "ui/workspaces/dataset/OntologyEditor.h"

#include "core/formats/OntologyFile.h"
#include "core/project/DatasetEditing.h"
#include "core/project/Exporting.h"
#include "ui/foundation/Actions.h"
#include "ui/foundation/Dispatch.h"
#include "ui/foundation/Preferences.h"
#include "ui/foundation/Theme.h"
#include "ui/session/Session.h"
#include "ui/session/Tasks.h"
#include "ui/spanview/LabelPicker.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Dialogs.h"
#include "ui/widgets/FileDialogs.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/Styling.h"
#include "ui/widgets/Tables.h"
#include "ui/workspaces/dataset/AttributeDialog.h"
#include "ui/workspaces/dataset/LabelColumns.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QTableWidget>
#include <Qt>

namespace spanbench::ui {

OntologyEditor::OntologyEditor(Session& session, Actions& actions, Preferences& preferences)
    : m_session(session), m_actions(actions), m_preferences(preferences),
      m_task(named(new QLineEdit, "task", tr("Task"))),
      m_structure(
          named(comboBox({tr("Spans may nest and overlap"), tr("Flat: no overlaps"), tr("Labels for whole documents")}),
                "structure", tr("Structure"))),
      m_table(named(new QTableWidget(0, LabelColumnCount), "labels", tr("Labels"))),
      m_guidelines(new ElidedLabel("muted"))
{
    m_task->setPlaceholderText(tr("The task in one sentence, for the prompts"));
    setUpTable(m_table);
    m_table->setSelectionBehavior(QAbstractItemView::SelectItems);
    m_table->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::EditKeyPressed |
                             QAbstractItemView::AnyKeyPressed);
    // Elsewhere F2 renames the dataset.
    keepKeys(m_table, {Qt::Key_F2});
    setUpLabelColumns(m_table);
    QComboBox* builtIn = named(comboBox(QStringList{tr("From the papers")} + builtInOntologies()), "builtInOntology",
                               tr("Load a built-in ontology"));
    on(builtIn, &QComboBox::activated, this, [this, builtIn](int index) {
        if (index > 0)
            adopt(builtInOntologyPath(builtIn->currentText()));
        builtIn->setCurrentIndex(0);
    });
    setLayout(column(
        {row({heading(tr("Ontology")), nullptr,
              named(button(tr("Add a &label"), this, [this] { addLabel(); }), "addLabel"),
              named(button(tr("Merge or &remove…"), this, [this] { retireLabel(); }), "retireLabel"),
              button(actions["team.guidelines"]), named(button(tr("L&oad…"), this, [this] { load(); }), "loadOntology"),
              builtIn, button(tr("Save &as…"), this, [this] { save(); })}),
         row({{m_task, 1}, m_structure, attributesButton(this, session)}),
         m_guidelines,
         {m_table, 1},
         row({label(tr("Double-click or type to edit. The prompts use the definitions."), "muted"), nullptr,
              button(actions["dataset.labelUp"]), button(actions["dataset.labelDown"])})},
        6));
    actions.handleAll(
        this, this, {{"dataset.labelUp", [this] { moveLabel(-1); }}, {"dataset.labelDown", [this] { moveLabel(1); }}});

    session.whenCatalogChanges(this, Session::Labels, [this] { reload(); });
    // The fields go back to what the project holds, and the window shows the cause.
    showErrorsWith(this, [this](const Error&) {
        reload();
        return false;
    });
    on(m_task, &QLineEdit::editingFinished, this, [this] {
        if (m_task->text() != m_session.ontology().task)
            change(tr("change the task"), [this](Ontology& ontology) { ontology.task = m_task->text(); });
    });
    on(m_structure, &QComboBox::activated, this, [this](int index) {
        change(tr("change the structure"), [index](Ontology& ontology) { ontology.structure = Structure(index); });
    });
    on(m_table, &QTableWidget::itemChanged, this,
       [this](const QTableWidgetItem* item) { changeLabel(item->row(), item->column(), item->text()); });
    reload();
}

void OntologyEditor::reload()
{
    const Ontology& ontology = m_session.ontology();
    const auto keys = labelKeys(ontology, m_actions);
    m_task->setText(ontology.task);
    m_task->setCursorPosition(0);
    m_structure->setCurrentIndex(int(ontology.structure));
    m_guidelines->setText(ontology.guidelines.simplified());
    m_guidelines->setVisible(!ontology.guidelines.isEmpty());

    const QSignalBlocker blocker(m_table);
    m_table->setRowCount(int(ontology.labels().size()));
    for (int row = 0; row < m_table->rowCount(); ++row) {
        const Label& label = ontology.labels()[row];
        const QStringList cells = cellsOf(label, keys.value(label.id));
        for (int column = 0; column < LabelColumnCount; ++column) {
            // Kept, because one of them may be in the middle of reporting its change.
            if (!m_table->item(row, column))
                m_table->setItem(row, column, new QTableWidgetItem);
            m_table->item(row, column)->setText(cells[column]);
            m_table->item(row, column)->setToolTip(plainTip(cells[column]));
        }
        m_table->item(row, LabelNameColumn)->setForeground(labelColor(label));
        m_table->item(row, LabelColorColumn)->setData(Qt::DecorationRole, labelColor(label));
    }
}

void OntologyEditor::change(const QString& title, const std::function<void(Ontology&)>& work)
{
    m_session.announce(changeOntology(m_session.project(), m_session.dataset().id, title, work));
}

void OntologyEditor::changeLabel(int row, int column, const QString& text)
{
    const Label label = withCell(m_session.ontology(), row, LabelColumn(column), text, m_actions);
    m_session.announce(spanbench::changeLabel(m_session.project(), m_session.dataset().id, label));
}

void OntologyEditor::addLabel()
{
    m_session.announce(spanbench::addLabel(m_session.project(), m_session.dataset().id));
    m_table->setCurrentCell(m_table->rowCount() - 1, LabelNameColumn);
    m_table->editItem(m_table->currentItem());
}

Label OntologyEditor::currentLabel() const
{
    if (m_table->currentRow() < 0)
        throw Error(Error::Refused, tr("Select a label in the table first."));
    return m_session.ontology().labels().value(m_table->currentRow());
}

void OntologyEditor::moveLabel(int direction)
{
    // Saves a cell that is being edited while its row is still the label's.
    m_table->setFocus();
    m_session.announce(spanbench::moveLabel(m_session.project(), m_session.dataset().id, currentLabel().id, direction));
    m_table->setCurrentCell(m_table->currentRow() + direction, m_table->currentColumn());
}

void OntologyEditor::retireLabel()
{
    const Label doomed = currentLabel();
    auto* dialog = new QDialog(this);
    QComboBox* successor = named(comboBox(), "successor", tr("What becomes of its spans"));
    for (const Label& other : m_session.ontology().labels()) {
        if (other.id != doomed.id)
            successor->addItem(tr("Merge it into %1").arg(other.name), other.id);
    }
    successor->addItem(tr("Remove it, with its spans"), noLabel);
    dialog->setLayout(column({paragraph(tr("What should become of %1? This holds for every layer, and for packets that "
                                           "are still out. Undo brings the label back with its spans.")
                                            .arg(doomed.name)),
                              successor,
                              row({nullptr, cancelButton(dialog),
                                   defaultButton("retire", tr("Apply"), dialog, [dialog] { dialog->accept(); })})},
                             12, dialogMargins));
    dialog->setMinimumWidth(420);
    on(dialog, &QDialog::accepted, this, [=, this] {
        m_session.announce(spanbench::retireLabel(m_session.project(), m_session.dataset().id, doomed.id,
                                                  successor->currentData().toInt()));
    });
    openDialog(dialog, tr("Merge or remove a label"));
}

void OntologyEditor::load()
{
    chooseFiles(this, m_preferences, tr("Load an ontology"), FileKind::Ontology,
                [this](const QStringList& paths) { adopt(paths.first()); });
}

void OntologyEditor::adopt(const QString& path)
{
    runTask(this, m_session, tr("Saving…"), [path, id = m_session.dataset().id](Project& project, Progress&) {
        return loadOntology(project, id, path);
    });
}

void OntologyEditor::save()
{
    chooseTarget(this, m_preferences, tr("Save the ontology"), FileKind::Ontology,
                 m_session.dataset().name + ".ontology"_L1,
                 [this](const QString& path) { exportOntology(m_session.project(), m_session.dataset().id, path); });
}

} // namespace spanbench::ui
