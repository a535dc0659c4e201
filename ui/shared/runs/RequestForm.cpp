#include "ui/shared/runs/RequestForm.h"

#include "ui/foundation/Dispatch.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/FormLayout.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/Styling.h"

#include <QComboBox>
#include <QLineEdit>

namespace spanbench::ui {

RequestForm::RequestForm(const ModelSettings& model)
    : m_reasoning(
          named(comboBox({tr("the server's"), tr("none"), tr("low"), tr("medium"), tr("high")}), "reasoningEffort")),
      m_extra(named(new QLineEdit, "extraJson"))
{
    m_extra->setPlaceholderText(uR"({"top_p": 0.9})"_s);
    m_extra->setToolTip(plainTip(tr("Merged into each request's body. A member that is null is taken out.")));
    QFormLayout* form = alignedForm(this);
    addField(form, tr("Reasoning"), m_reasoning);
    addField(form, tr("Extra JSON"), m_extra);
    setModel(model);
    on(m_extra, &QLineEdit::textChanged, this, &RequestForm::changed);
}

void RequestForm::setModel(const ModelSettings& model)
{
    m_reasoning->setCurrentIndex(int(reasoningEfforts().indexOf(model.reasoning)) + 1);
    m_extra->setText(model.extra.empty() ? QString() : fromUtf8(dumpJson(model.extra)));
}

void RequestForm::applyTo(ModelSettings& model) const
{
    model.reasoning = reasoningEfforts().value(m_reasoning->currentIndex() - 1);
    model.extra = m_extra->text().trimmed().isEmpty() ? Json::object() : parseJson(m_extra->text().toStdString());
}

} // namespace spanbench::ui
