#pragma once

#include "core/runs/method/RunSettings.h"
#include <QWidget>
class QDoubleSpinBox;
class QSpinBox;

namespace spanbench::ui {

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
    QDoubleSpinBox* m_cacheRead;
    QDoubleSpinBox* m_cacheWrite;
    QDoubleSpinBox* m_reasoning;
    QDoubleSpinBox* m_costCap;
    QSpinBox* m_tokenCap;
};

} // namespace spanbench::ui
