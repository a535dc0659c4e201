#include "ui/widgets/FileDialogs.h"

#include "ui/Preferences.h"
#include "ui/widgets/Widgets.h"

#include <QFileDialog>
#include <QRegularExpression>

namespace spanbench::ui {
namespace {

QFileDialog* fileDialog(QWidget* parent, Preferences& preferences, FileKind kind,
                        const std::function<void(const QStringList&)>& chosen)
{
    const std::array filters = {tr("Projects and datasets (*.spanbench *.jsonl *.ndjson *.json)"),
                                tr("Unified JSONL (*.jsonl *.ndjson *.json)"), tr("Ontologies (*.json)"),
                                tr("Projects (*.spanbench)")};
    auto* dialog = new QFileDialog(parent, {}, preferences.folder());
    dialog->setNameFilters({filters.at(size_t(kind)), tr("All files (*)")});
    // Queued, so that the dialog has closed before the work begins.
    QObject::connect(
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
                  const std::function<void(const QString&)>& chosen)
{
    static const QRegularExpression unsafe(uR"([^\w.()-]+)"_s, QRegularExpression::UseUnicodePropertiesOption);
    const std::array suffixes = {QString(), u"jsonl"_s, u"json"_s, u"spanbench"_s};
    QFileDialog* dialog =
        fileDialog(parent, preferences, kind, [chosen](const QStringList& paths) { chosen(paths.first()); });
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(suffixes.at(size_t(kind)));
    dialog->selectFile(QString(name).replace(unsafe, u"-"_s) + u'.' + dialog->defaultSuffix());
    openDialog(dialog, title);
}

} // namespace spanbench::ui
