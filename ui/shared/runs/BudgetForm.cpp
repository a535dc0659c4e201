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

constexpr double noPrice = -0.01;

/// For a price that follows from another unless it is given. Here zero is a price.
QDoubleSpinBox* optionalPriceBox(const char* name, const QString& otherwise, const QString& tip)
{
    QDoubleSpinBox* box = moneyBox(name, otherwise, tip);
    box->setDecimals(4);
    box->setMinimum(noPrice);
    box->setSingleStep(-noPrice);
    return box;
}

std::optional<double> givenPrice(const QDoubleSpinBox* box)
{
    return box->value() < 0 ? std::nullopt : std::optional(box->value());
}

} // namespace

BudgetForm::BudgetForm(const RunSettings& settings)
    : m_input(moneyBox("inputPrice", tr("not set"), tr("For a million input tokens"))),
      m_output(moneyBox("outputPrice", tr("not set"), tr("For a million output tokens"))),
      m_cacheRead(optionalPriceBox("cacheReadPrice", tr("0.1 × in"),
                                   tr("For a million input tokens that are read from the server's cache"))),
      m_cacheWrite(optionalPriceBox("cacheWritePrice", tr("1.25 × in"),
                                    tr("For a million input tokens that are written to the server's cache"))),
      m_reasoning(optionalPriceBox("reasoningPrice", tr("as out"), tr("For a million tokens of reasoning"))),
      m_costCap(moneyBox("costCap", tr("none"), tr("The run pauses at this cost. It needs the prices."))),
      m_tokenCap(spinBox("tokenCap", 0, 2'000'000'000, tr("none")))
{
    setPrices(settings.model);
    m_costCap->setValue(settings.costCap);
    m_tokenCap->setValue(int(std::min<qint64>(settings.tokenCap, m_tokenCap->maximum())));
    QFormLayout* form = alignedForm(this);
    addPair(form, tr("Price in"), m_input, tr("Price out"), m_output);
    addPair(form, tr("Cache read"), m_cacheRead, tr("Written"), m_cacheWrite);
    addPair(form, tr("Reasoning out"), m_reasoning, {}, new QWidget);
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
    m_cacheRead->setValue(model.cacheReadPrice.value_or(noPrice));
    m_cacheWrite->setValue(model.cacheWritePrice.value_or(noPrice));
    m_reasoning->setValue(model.reasoningPrice.value_or(noPrice));
}

void BudgetForm::applyTo(RunSettings& settings) const
{
    settings.model.inputPrice = m_input->value();
    settings.model.outputPrice = m_output->value();
    settings.model.cacheReadPrice = givenPrice(m_cacheRead);
    settings.model.cacheWritePrice = givenPrice(m_cacheWrite);
    settings.model.reasoningPrice = givenPrice(m_reasoning);
    settings.costCap = m_costCap->value();
    settings.tokenCap = m_tokenCap->value();
}

} // namespace spanbench::ui
