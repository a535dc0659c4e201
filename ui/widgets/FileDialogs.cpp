#include "ui/widgets/FileDialogs.h"

#include "core/base/Files.h"
#include "ui/foundation/Dispatch.h"
#include "ui/foundation/Preferences.h"
#include "ui/widgets/Dialogs.h"

#include <QFileDialog>
#include <QWidget>
#include <Qt>

namespace spanbench::ui {
namespace {

QFileDialog* fileDialog(QWidget* parent, Preferences& preferences, FileKind kind,
                        const std::function<void(const QStringList&)>& chosen)
{
    const std::array filters = {tr("Projects and datasets (*)"), tr("Datasets (*)"), tr("Ontologies (*.json)"),
                                tr("Projects (*.spanbench)")};
    auto* dialog = new QFileDialog(parent, {}, preferences.folder());
    dialog->setNameFilters({filters.at(size_t(kind)), tr("All files (*)")});
    // Queued, so that the dialog has closed before the work begins.
    on(
        dialog, &QFileDialog::filesSelected, parent,
        [&preferences, chosen](const QStringList& paths) {
            if (paths.isEmpty())
                return;
            preferences.setFolderOf(paths.first());
            chosen(paths);
        },
        Qt::QueuedConnection);
    return dialog;
}

} // namespace

void chooseFiles(QWidget* parent, Preferences& preferences, const QString& title, FileKind kind,
                 const std::function<void(const QStringList&)>& chosen)
{
    QFileDialog* dialog = fileDialog(parent, preferences, kind, chosen);
    dialog->setFileMode(kind == FileKind::Ontology ? QFileDialog::ExistingFile : QFileDialog::ExistingFiles);
    openDialog(dialog, title);
}

void chooseTarget(QWidget* parent, Preferences& preferences, const QString& title, FileKind kind, const QString& name,
                  const std::function<void(const QString&)>& chosen, const char* suffix)
{
    const std::array suffixes = {QString(), u"jsonl"_s, u"json"_s, u"spanbench"_s};
    QFileDialog* dialog =
        fileDialog(parent, preferences, kind, [chosen](const QStringList& paths) { chosen(paths.first()); });
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(suffix ? QLatin1StringView(suffix) : suffixes.at(size_t(kind)));
    dialog->selectFile(fileNameFrom(name) +
                       (dialog->defaultSuffix().isEmpty() ? QString() : u'.' + dialog->defaultSuffix()));
    openDialog(dialog, title);
}

void chooseFolder(QWidget* parent, Preferences& preferences, const QString& title,
                  const std::function<void(const QString&)>& chosen)
{
    QFileDialog* dialog = fileDialog(parent, preferences, FileKind::Project,
                                     [chosen](const QStringList& paths) { chosen(paths.first()); });
    dialog->setFileMode(QFileDialog::Directory);
    openDialog(dialog, title);
}

void saveAs(QWidget* parent, const QString& name, const QString& suffix,
            const std::function<void(const QString&)>& write)
{
    auto* dialog = new QFileDialog(parent);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(suffix);
    dialog->selectFile(fileNameFrom(name) + u'.' + suffix);
    on(dialog, &QFileDialog::fileSelected, parent, write, Qt::QueuedConnection);
    openDialog(dialog, tr("Save"));
}

} // namespace spanbench::ui
