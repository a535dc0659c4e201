#pragma once

#include "core/store/Export.h"

#include <QDialog>

namespace spanbench::ui {

class Session;

/// Asks which layer to export, and in which version.
class ExportDialog : public QDialog {
    Q_OBJECT
public:
    ExportDialog(QWidget* parent, const Session& session, LayerId suggested);

signals:
    /// Without a path.
    void chosen(const spanbench::ExportRequest& request);
};

} // namespace spanbench::ui
