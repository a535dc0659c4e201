#include "ui/shell/files/AddDocumentsDialog.h"

#include "core/base/Error.h"
#include "core/base/Files.h"
#include "ui/foundation/Dispatch.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Dialogs.h"
#include "ui/widgets/FileDialogs.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/Styling.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QShortcut>

namespace spanbench::ui {
namespace {

ChosenDocuments asPastedFile(QString name, const QString& text)
{
    if (name.isEmpty())
        throw Error(Error::BadInput, tr("The text needs a name, which becomes its id."));
    auto scratch = std::make_shared<QTemporaryDir>();
    if (!scratch->isValid())
        throw Error(Error::Storage, tr("Cannot make a temporary folder: %1.").arg(scratch->errorString()));
    const QString path = scratch->filePath(name.replace(u'/', u'-') + ".txt"_L1);
    writeFile(path, text.toStdString());
    return {{path}, scratch};
}

} // namespace

void askForDocuments(QWidget* window, Preferences& preferences, const Dataset& dataset,
                     const std::function<void(const ChosenDocuments&)>& chosen)
{
    auto* dialog = new QDialog(window);
    QPlainTextEdit* text = named(new QPlainTextEdit, "pastedText", tr("Text"));
    QLineEdit* name = named(new QLineEdit(tr("text %1").arg(dataset.documentCount + 1)), "pastedName");
    QLabel* note =
        paragraph(tr("You will see the documents first, and can have them cut into sentences or paragraphs."), "muted");
    text->setPlaceholderText(tr("Paste or type a text here"));
    text->setTabChangesFocus(true);
    name->setMaxLength(60);
    auto* form = new QFormLayout;
    form->addRow(tr("&Name"), name);

    QPushButton* files = button(tr("&Files…"), dialog, [=, &preferences] {
        dialog->accept();
        chooseFiles(window, preferences, tr("Add documents"), FileKind::Dataset,
                    [chosen](const QStringList& paths) { chosen({paths}); });
    });
    QPushButton* folder = button(tr("A f&older…"), dialog, [=, &preferences] {
        dialog->accept();
        chooseFolder(window, preferences, tr("Add documents"), [chosen](const QString& path) { chosen({{path}}); });
    });
    QPushButton* add = defaultButton("addText", tr("&Add the text"), dialog, [=] {
        // Unlike toPlainText(), this keeps no-break spaces.
        const ChosenDocuments pasted = asPastedFile(
            name->text().trimmed(), text->document()->toRawText().replace(QChar::ParagraphSeparator, u'\n'));
        dialog->accept();
        chosen(pasted);
    });
    add->setEnabled(false);
    on(text, &QPlainTextEdit::textChanged, add, [=] { add->setEnabled(!text->document()->isEmpty()); });
    on(new QShortcut(QKeySequence(Qt::CTRL | Qt::Key_Return), dialog), &QShortcut::activated, add,
       [add] { add->click(); });

    dialog->setLayout(column({row({named(files, "addFiles"), named(folder, "addFolder"), nullptr}),
                              heading(tr("Or a text")),
                              {text, 1},
                              form,
                              note,
                              row({nullptr, cancelButton(dialog), add})},
                             10, dialogMargins));
    dialog->resize(dialog->fontMetrics().height() * 36, dialog->fontMetrics().height() * 24);
    showErrorsIn(note, dialog);
    text->setFocus();
    openDialog(dialog, tr("Add documents to “%1”").arg(excerpt(dataset.name, 40)));
}

} // namespace spanbench::ui
