#pragma once

#include "core/runs/agents/AgentSettings.h"
#include "ui/shell/runs/MethodForm.h"
class QCheckBox;
class QComboBox;
class QSpinBox;

namespace spanbench::ui {

/// The agents' settings.
class AgentForm : public MethodForm {
    Q_OBJECT
public:
    AgentForm();

    void load(const RunSettings& run) override;
    void applyTo(RunSettings& settings) const override;

private:
    QSpinBox* m_chunk;
    QSpinBox* m_context;
    QComboBox* m_prompt;
    QComboBox* m_form;
    QComboBox* m_confidence;
    QComboBox* m_language;
    QSpinBox* m_rounds;
    QCheckBox* m_unmarked;
    QCheckBox* m_absolute;
    QCheckBox* m_negatives;
    QSpinBox* m_verifierText;
    QSpinBox* m_correctorText;
};

} // namespace spanbench::ui
