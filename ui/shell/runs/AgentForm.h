#pragma once

#include "core/runs/RunSettings.h"
#include <QWidget>
class QComboBox;
class QSpinBox;

namespace spanbench::ui {

/// The agents' settings.
class AgentForm : public QWidget {
    Q_OBJECT
public:
    explicit AgentForm(const AgentSettings& settings);

    AgentSettings settings() const;

signals:
    void changed();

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
