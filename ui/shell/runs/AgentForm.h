#pragma once

#include "core/runs/agents/AgentSettings.h"
#include "ui/shell/runs/MethodForm.h"
class QComboBox;
class QSpinBox;

namespace spanbench::ui {

/// The agents' settings.
class AgentForm : public MethodForm {
    Q_OBJECT
public:
    explicit AgentForm(const AgentSettings& settings);

    void applyTo(RunSettings& settings) const override;

private:
    QSpinBox* m_chunk;
    QSpinBox* m_context;
    QComboBox* m_prompt;
    QComboBox* m_form;
    QComboBox* m_confidence;
    QComboBox* m_language;
    QSpinBox* m_rounds;
};

} // namespace spanbench::ui
