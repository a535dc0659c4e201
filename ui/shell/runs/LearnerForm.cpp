#include "ui/shell/runs/LearnerForm.h"

#include "core/runs/learner/LearnerMethod.h"
#include "ui/foundation/Dispatch.h"
#include "ui/widgets/FormLayout.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Styling.h"

#include <QFormLayout>
#include <QLabel>
#include <QListWidget>

namespace spanbench::ui {

LearnerForm::LearnerForm(const RunSettings& last, const QList<Layer>& layers)
    : m_runs(named(new QListWidget, "runsToRead"))
{
    for (const Layer& layer : layers) {
        if (layer.role == Role::Model)
            (new QListWidgetItem(layer.name, m_runs))
                ->setCheckState(layersReadBy(last).contains(layer.name) ? Qt::Checked : Qt::Unchecked);
    }
    m_runs->setMaximumHeight(fontMetrics().height() * 9);
    m_runs->setCurrentRow(0);
    QFormLayout* form = alignedForm(this);
    addField(form, tr("&Reads"), m_runs);
    form->setRowVisible(m_runs, m_runs->count() > 0);
    addField(form, {},
             paragraph(m_runs->count() > 0
                           ? tr("Tick a run, and the learner mends its habits. The run should cover the "
                                "training documents too.")
                           : tr("Once the dataset has runs, the learner can read them and mend their habits."),
                       "muted"));
    on(m_runs, &QListWidget::itemChanged, this, &LearnerForm::changed);
}

void LearnerForm::applyTo(RunSettings& settings) const
{
    QStringList names;
    for (int row = 0; row < m_runs->count(); ++row) {
        if (m_runs->item(row)->checkState() == Qt::Checked)
            names << m_runs->item(row)->text();
    }
    settings.model = {};
    setLayersRead(settings, names);
}

} // namespace spanbench::ui
