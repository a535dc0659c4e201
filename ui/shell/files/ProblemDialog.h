#pragma once

#include "core/formats/ImportReport.h"

#include <QDialog>
#include <QTableWidget>

namespace spanbench::ui {

/// A file's problems by line. If they kept it out, accepting means: go on without the bad records.
class ProblemDialog : public QDialog {
    Q_OBJECT
public:
    ProblemDialog(QWidget* parent, const ImportReport& report);
};

class ProblemTable : public QTableWidget {
    Q_OBJECT
public:
    ProblemTable();

    void setProblems(const std::vector<Problem>& problems);
};

} // namespace spanbench::ui
