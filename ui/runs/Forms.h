#pragma once

#include "core/runs/RunSettings.h"
#include "ui/widgets/Widgets.h"

#include <QWidget>

#include <vector>

class QCheckBox;
class QDoubleSpinBox;
class QFormLayout;
class QLineEdit;

namespace spanbench::ui {

/// Forms that stand under one another, with their labels in one column.
QFormLayout* alignedForm(QWidget* owner);
void addField(QFormLayout* form, const QString& name, LayoutItem field);
void addPair(QFormLayout* form, const QString& firstName, QWidget* first, const QString& secondName, QWidget* second);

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

/// The settings of spaCy, of BERT, or of the user's own tagger.
class TaggerForm : public QWidget {
    Q_OBJECT
public:
    explicit TaggerForm(RunSettings last);

    void setConfiguration(Configuration configuration);
    void applyTo(RunSettings& settings) const;
    std::vector<int> seeds() const;

signals:
    void changed();

private:
    RunSettings m_last;
    QFormLayout* m_form;
    QLineEdit* m_python;
    QLineEdit* m_model;
    QLineEdit* m_command;
    QLineEdit* m_seeds;
    QCheckBox* m_trains;
};

/// Prices, and the caps that pause a run.
class BudgetForm : public QWidget {
    Q_OBJECT
public:
    explicit BudgetForm(const RunSettings& settings);

    void setPrices(const ModelSettings& model);
    void applyTo(RunSettings& settings) const;

signals:
    void changed();

private:
    QDoubleSpinBox* m_input;
    QDoubleSpinBox* m_output;
    QDoubleSpinBox* m_costCap;
    QSpinBox* m_tokenCap;
};

} // namespace spanbench::ui
