#pragma once

#include "ui/shell/runs/MethodForm.h"

class QListWidget;

namespace spanbench::ui {

/// The runs that the learner reads.
class LearnerForm : public MethodForm {
    Q_OBJECT
public:
    LearnerForm(const RunSettings& last, const QList<Layer>& layers);

    void applyTo(RunSettings& settings) const override;

private:
    QListWidget* m_runs;
};

} // namespace spanbench::ui
