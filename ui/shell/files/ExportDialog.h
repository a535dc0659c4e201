#pragma once

#include "core/store/Export.h"
#include "ui/foundation/Job.h"

#include <QDialog>

class QWidget;

namespace spanbench::ui {

class Session;

/// Chooses a layer and a format, and says what that format cannot hold of it.
class ExportDialog : public QDialog {
    Q_OBJECT
public:
    ExportDialog(QWidget* parent, const Session& session, LayerId suggested);

signals:
    /// Without its path.
    void chosen(const spanbench::ExportRequest& request);

private:
    Job m_job;
};

} // namespace spanbench::ui
