#pragma once

#include "core/project/OpenFile.h"

#include <QDialog>

namespace spanbench::ui {

/// Shows how a file differs from what its project took from it, and asks what to do.
class ChangedFileDialog : public QDialog {
    Q_OBJECT

public:
    ChangedFileDialog(QWidget* parent, const ImportReport& report, bool mayStartProject);

    /// Once it has finished. Closing it keeps the project as it is.
    OpenRequest::IfChanged choice() const { return m_choice; }

private:
    OpenRequest::IfChanged m_choice = OpenRequest::KeepProject;
};

} // namespace spanbench::ui
