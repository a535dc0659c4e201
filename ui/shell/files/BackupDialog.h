#pragma once

#include <QDialog>

class QWidget;

namespace spanbench::ui {

/// Lists a project's backups, and opens the chosen one as a project of its own.
class BackupDialog : public QDialog {
    Q_OBJECT

public:
    BackupDialog(QWidget* parent, const QString& project);

signals:
    void restored(const QString& path);
};

} // namespace spanbench::ui
