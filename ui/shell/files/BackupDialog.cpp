#include "ui/shell/files/BackupDialog.h"

#include "core/model/Backup.h"
#include "core/project/ProjectCopies.h"
#include "ui/widgets/Dialogs.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/LongTask.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/Styling.h"

#include <QFileInfo>
#include <QListWidget>
#include <QWidget>

namespace spanbench::ui {

BackupDialog::BackupDialog(QWidget* parent, const QString& project) : QDialog(parent)
{
    const QList<Backup> all = listBackups(project);
    auto* list = named(new QListWidget, "backups", tr("Backups"));
    for (const Backup& backup : all)
        list->addItem(QStringList{timeText(backup.time.toMSecsSinceEpoch()), locale().formattedDataSize(backup.size, 1),
                                  backup.beforeMigration ? tr("before an update of the format") : QString()}
                          .join(u"     "_s));
    list->setCurrentRow(0);
    QLabel* note = paragraph(all.isEmpty() ? tr("%1 has no backup yet. One is made soon after a project opens, and "
                                                "every ten minutes while it changes.")
                                                 .arg(QFileInfo(project).fileName())
                                           : tr("The backup opens as a new project beside %1, which stays as it is.")
                                                 .arg(QFileInfo(project).fileName()),
                             "muted");
    QPushButton* restore = defaultButton("restore", tr("Restore"), this, [=, this] {
        const auto work = [project, backup = all[list->currentRow()]](Progress&) {
            return restoreBackup(project, backup);
        };
        LongTask::run(this, tr("Restoring…"), work, [this](const QString& path) {
            emit restored(path);
            accept();
        });
    });
    showErrorsIn(note, this);
    restore->setEnabled(!all.isEmpty());
    setLayout(column({note, list, row({nullptr, cancelButton(this), restore})}, 10, dialogMargins));
    resize(500, 300);
}

} // namespace spanbench::ui
