#pragma once

#include "ui/shell/runs/MethodForm.h"
class QCheckBox;
class QFormLayout;
class QLineEdit;

namespace spanbench::ui {

/// The settings of spaCy, of BERT, or of the user's own tagger.
class TaggerForm : public MethodForm {
    Q_OBJECT
public:
    explicit TaggerForm(RunSettings last);

    void setMethod(const RunMethod& method) override;
    void applyTo(RunSettings& settings) const override;
    std::vector<int> trainingSeeds() const override;

private:
    RunSettings m_last;
    QFormLayout* m_form;
    QLineEdit* m_python;
    QLineEdit* m_model;
    QLineEdit* m_command;
    QLineEdit* m_seeds;
    QCheckBox* m_trains;
};

} // namespace spanbench::ui
