#include "ui/shared/runs/BudgetForm.h"
#include "ui/foundation/Dispatch.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/Styling.h"

#include "ui/widgets/FormLayout.h"

#include <QDoubleSpinBox>
#include <QFormLayout>

namespace spanbench::ui {

namespace {

QDoubleSpinBox* moneyBox(const char* name, const QString& none, const QString& tip)
{
    QDoubleSpinBox* box = named(new QDoubleSpinBox, name);
    box->setRange(0, 99'999);
    box->setDecimals(3);
    box->setPrefix(u"$"_s);
    box->setSpecialValueText(none);
    box->setToolTip(plainTip(tip));
    return box;
}

} // namespace

BudgetForm::BudgetForm(const RunSettings& settings)
    : m_input(moneyBox("inputPrice", tr("not set"), tr("For a million input tokens"))),
      m_output(moneyBox("outputPrice", tr("not set"), tr("For a million output tokens"))),
      m_costCap(moneyBox("costCap", tr("none"), tr("The run pauses at this cost. It needs the prices."))),
      m_tokenCap(spinBox("tokenCap", 0, 2'000'000'000, tr("none")))
{
    setPrices(settings.model);
    m_costCap->setValue(settings.costCap);
    m_tokenCap->setValue(int(std::min<qint64>(settings.tokenCap, m_tokenCap->maximum())));
    QFormLayout* form = alignedForm(this);
    addPair(form, tr("Price in"), m_input, tr("Price out"), m_output);
    addPair(form, tr("Cost cap"), m_costCap, tr("Token cap"), m_tokenCap);
    const auto followPrices = [this] {
        m_costCap->setEnabled(m_input->value() + m_output->value() > 0);
        emit changed();
    };
    for (const QDoubleSpinBox* box : {m_input, m_output})
        on(box, &QDoubleSpinBox::valueChanged, this, followPrices);
    followPrices();
}

void BudgetForm::setPrices(const ModelSettings& model)
{
    m_input->setValue(model.inputPrice);
    m_output->setValue(model.outputPrice);
}

void BudgetForm::applyTo(RunSettings& settings) const
{
    settings.model.inputPrice = m_input->value();
    settings.model.outputPrice = m_output->value();
    settings.costCap = m_costCap->value();
    settings.tokenCap = m_tokenCap->value();
}

} // namespace spanbench::ui
