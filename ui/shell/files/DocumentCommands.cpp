#include "ui/shell/files/DocumentCommands.h"

#include "core/project/DocumentEditing.h"
#include "ui/foundation/Actions.h"
#include "ui/session/Session.h"
#include "ui/widgets/Dialogs.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/Styling.h"

#include <QAction>
#include <QFormLayout>
#include <QLineEdit>

namespace spanbench::ui {
namespace {

void askForDatasetName(QWidget* parent, Session& session)
{
    auto* dialog = new QDialog(parent);
    QLineEdit* name = named(new QLineEdit(session.dataset().name), "datasetName");
    QLabel* note = named(paragraph({}, "muted"), "renameNote");
    auto* form = new QFormLayout;
    form->addRow(tr("&Name"), name);
    QPushButton* save = defaultButton("rename", tr("Rename"), dialog, [=, &session, dataset = session.dataset().id] {
        session.announce(renameDataset(session.project(), dataset, name->text().trimmed()));
        dialog->accept();
    });
    dialog->setLayout(column({form, note, row({nullptr, cancelButton(dialog), save})}, 8, dialogMargins));
    dialog->setMinimumWidth(dialog->fontMetrics().height() * 24);
    showErrorsIn(note, dialog);
    name->selectAll();
    openDialog(dialog, tr("Rename the dataset"));
}

} // namespace

void handleDocumentCommands(QWidget* view, const ProjectContext& context, const std::function<DocumentIndex()>& inView)
{
    Session& session = context.session;
    Actions& actions = context.actions;
    const auto document = [inView] {
        if (inView() < 0)
            throw Error(Error::Refused, tr("Go to a document in Annotate or Compare first."));
        return inView();
    };
    const auto exclude = [&session, document] {
        session.announce(toggleExcluded(session.project(), session.dataset().id, document()));
    };
    const auto remove = [&session, &actions, document, inView] {
        const DocumentIndex removed = document();
        const Changes changes = removeDocument(session.project(), session.dataset().id, removed);
        // While the list still has it, so that the user keeps their place.
        for (const char* step : {"go.nextDocument", "go.previousDocument"}) {
            if (inView() == removed)
                actions[step]->trigger();
        }
        session.announce(changes);
    };
    actions.handleAll(view, nullptr,
                      {{"document.exclude", exclude},
                       {"document.remove", remove},
                       {"dataset.rename", [view, &session] { askForDatasetName(view, session); }}});
}

} // namespace spanbench::ui
