#include "ui/shell/files/NewProjectDialog.h"

#include "core/formats/OntologyFile.h"
#include "core/project/DocumentEditing.h"
#include "core/project/KnownProjects.h"
#include "core/project/NewProjectGuard.h"
#include "ui/foundation/Dispatch.h"
#include "ui/foundation/Preferences.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Dialogs.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/Styling.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QRegularExpression>

namespace spanbench::ui {
namespace {

Ontology ontologyOfNames(const QString& typed)
{
    static const QRegularExpression separator(u"[,;，；、]"_s);
    QStringList names;
    for (const QString& name : typed.split(separator))
        names << name.trimmed();
    names.removeAll(QString());
    // Without any, labels are added as the user comes to need them.
    return names.isEmpty() ? Ontology() : Ontology(names);
}

QString makeEmptyProject(const QString& name, const Ontology& ontology)
{
    QString path = KnownProjects(Preferences::projectsFolder()).newProjectPath(name);
    const NewProjectGuard leaveNoTrace(path);
    Project project = Project::openOrCreate(path);
    std::ignore = addEmptyDataset(project, name, ontology);
    return path;
}

} // namespace

void askForNewProject(QWidget* window, const std::function<void(const QString&)>& made)
{
    auto* dialog = new QDialog(window);
    QLineEdit* name = named(new QLineEdit(tr("Untitled")), "projectName");
    QLineEdit* labels = named(new QLineEdit, "projectLabels");
    QComboBox* ontology = named(comboBox(QStringList{tr("The labels above")} + builtInOntologies()), "ontology");
    QLabel* note = named(paragraph(tr("Labels can be added and defined later, in the Dataset workspace."), "muted"),
                         "projectNote");
    labels->setPlaceholderText(tr("Person, Place, Object"));
    auto* form = new QFormLayout;
    form->addRow(tr("&Name"), name);
    form->addRow(tr("&Labels"), labels);
    form->addRow(tr("&Ontology"), ontology);

    QPushButton* create = defaultButton("create", tr("Create"), dialog, [=] {
        const QString path = makeEmptyProject(name->text().trimmed(),
                                              ontology->currentIndex() == 0
                                                  ? ontologyOfNames(labels->text())
                                                  : readOntologyFile(builtInOntologyPath(ontology->currentText())));
        dialog->accept();
        post(window, [made, path] { made(path); });
    });
    on(ontology, &QComboBox::currentIndexChanged, labels, [labels](int index) { labels->setEnabled(index == 0); });
    dialog->setLayout(column({form, note, row({nullptr, cancelButton(dialog), create})}, 12, dialogMargins));
    dialog->setMinimumWidth(dialog->fontMetrics().height() * 28);
    showErrorsIn(note, dialog);
    name->selectAll();
    openDialog(dialog, tr("New project"));
}

} // namespace spanbench::ui
