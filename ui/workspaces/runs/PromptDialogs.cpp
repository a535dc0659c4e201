#include "ui/workspaces/runs/PromptDialogs.h"

#include "core/project/ModelHosts.h"
#include "ui/foundation/Dispatch.h"
#include "ui/session/RunController.h"
#include "ui/session/Session.h"
#include "ui/shared/runs/BudgetForm.h"
#include "ui/shared/runs/RequestForm.h"
#include "ui/shared/runs/ServerForm.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Dialogs.h"
#include "ui/widgets/FormLayout.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/Styling.h"
#include "ui/widgets/Tables.h"

#include <QDialog>
#include <QFormLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTableWidget>

namespace spanbench::ui {

namespace {

QPlainTextEdit* textEditor(const char* name, const QString& text)
{
    QPlainTextEdit* editor = named(new QPlainTextEdit(text), name);
    editor->setTabChangesFocus(true);
    return editor;
}

QTableWidget* definitionTable(const Ontology& ontology)
{
    QTableWidget* table = named(new QTableWidget(int(ontology.labels().size()), 1), "promptDefinitions");
    setUpTable(table);
    table->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::EditKeyPressed |
                           QAbstractItemView::AnyKeyPressed);
    table->horizontalHeader()->hide();
    table->verticalHeader()->show();
    for (int row = 0; row < table->rowCount(); ++row) {
        table->setVerticalHeaderItem(row, new QTableWidgetItem(excerpt(ontology.labels()[row].name, 30)));
        table->setItem(row, 0, new QTableWidgetItem(ontology.labels()[row].definition));
    }
    return table;
}

} // namespace

void editPrompt(QWidget* parent, const Ontology& ontology, const PromptParts& prompt,
                const std::function<void(const PromptParts&)>& save)
{
    const Ontology worded = prompt.worded(ontology);
    auto* dialog = new QDialog(parent);
    QLineEdit* name = named(new QLineEdit(prompt.name), "promptName");
    QLineEdit* task = named(new QLineEdit(worded.task), "promptTask");
    QPlainTextEdit* rules = textEditor("promptRules", prompt.rules.join(u'\n'));
    QTableWidget* definitions = definitionTable(worded);
    QPlainTextEdit* guidelines = textEditor("promptGuidelines", worded.guidelines);
    const QString shownGuidelines = guidelines->toPlainText();
    QListWidget* pinned = named(new QListWidget, "promptPinned");
    for (const PinnedExample& example : prompt.pinned)
        (new QListWidgetItem(excerpt(example.text, 120), pinned))->setCheckState(Qt::Checked);
    rules->setPlaceholderText(tr("One on each line"));
    auto* holder = new QWidget;
    QFormLayout* form = alignedForm(holder);
    addField(form, tr("&Name"), name);
    addField(form, tr("&Task"), task);
    addField(form, tr("&Rules"), rules);
    addField(form, tr("&Definitions"), definitions);
    addField(form, tr("&Guidelines"), guidelines);
    addField(form, tr("&Pinned"), pinned);
    form->setRowVisible(pinned, pinned->count() > 0);
    QLabel* note =
        paragraph(tr("This changes the prompt alone. The ontology, which annotators read, stays as it is."), "muted");
    showErrorsIn(note, dialog);

    const auto accept = [=] {
        PromptParts edited = prompt;
        edited.name = name->text().trimmed();
        edited.rules = rules->toPlainText().split(u'\n');
        for (QString& rule : edited.rules)
            rule = rule.trimmed();
        edited.rules.removeAll(QString());
        Ontology changed = worded;
        changed.task = task->text();
        // The editor changes some white space, which is no edit.
        if (guidelines->toPlainText() != shownGuidelines)
            changed.guidelines = guidelines->toPlainText();
        for (int row = 0; row < definitions->rowCount(); ++row) {
            Label label = worded.labels()[row];
            label.definition = definitions->item(row, 0)->text();
            changed.put(label);
        }
        if (const Json wording = PromptParts::wordingOf(changed); wording != PromptParts::wordingOf(worded))
            (edited.wording = wording)["edited"] = true;
        for (int row = pinned->count(); row-- > 0;) {
            if (pinned->item(row)->checkState() != Qt::Checked)
                edited.pinned.remove(row);
        }
        save(edited);
        dialog->accept();
    };
    dialog->setLayout(column(
        {{holder, 1}, row({{note, 1}, cancelButton(dialog), defaultButton("savePrompt", tr("Save"), dialog, accept)})},
        10, dialogMargins));
    dialog->resize(QSize(860, 600).boundedTo(parent->window()->size()));
    openDialog(dialog, tr("Edit the prompt"));
}

void askHowToImprove(QWidget* parent, const ProjectContext& context, const Improvement& proposed,
                     const std::function<void(const Improvement&)>& start)
{
    auto* dialog = new QDialog(parent);
    auto* server = new ServerForm(context.runs.keys(), proposed.teacher, isPrivate(context.session.project()));
    auto* request = new RequestForm(proposed.teacher);
    auto* budget = new BudgetForm(
        {.model = proposed.teacher, .costCap = proposed.settings.costCap, .tokenCap = proposed.settings.tokenCap});
    QSpinBox* tries = spinBox("tries", 1, Improvement::mostTries);
    tries->setValue(proposed.tries);
    auto* holder = new QWidget;
    addField(alignedForm(holder), tr("Tries"), tries);
    QLabel* note =
        paragraph(tr("A model reads the errors on half of dev and proposes rules. They are kept, as a new version, "
                     "only if they raise F1 on the other half. "
                     "A try costs one proposal and a run on half of dev. The caps hold for all the tries together."),
                  "muted");
    QLabel* problem = paragraph({}, "error");
    showErrorsIn(problem, dialog);
    const auto accept = [=] {
        Improvement chosen = proposed;
        RunSettings limits{.model = server->appliedTo(proposed.teacher)};
        request->applyTo(limits.model);
        checkedExtra(limits.model.extra);
        budget->applyTo(limits);
        server->commit(parent);
        chosen.teacher = limits.model;
        chosen.tries = tries->value();
        chosen.settings.costCap = limits.costCap;
        chosen.settings.tokenCap = limits.tokenCap;
        dialog->accept();
        start(chosen);
    };
    dialog->setLayout(
        column({note, holder, heading(tr("The model that proposes")), server, request, budget, problem,
                row({nullptr, cancelButton(dialog),
                     defaultButton("startImproving", proposed.run == 0 ? tr("Start") : tr("Resume"), dialog, accept)})},
               8, dialogMargins));
    dialog->setMinimumWidth(540);
    openDialog(dialog, tr("Improve by itself"));
}

} // namespace spanbench::ui
