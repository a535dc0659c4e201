#include "ui/widgets/FormLayout.h"

#include "ui/widgets/Labels.h"
#include <QFormLayout>
#include <Qt>

namespace spanbench::ui {

namespace {

QLabel* fieldLabel(const QString& text, QWidget* field, int ems)
{
    QLabel* made = label(text);
    made->setBuddy(field);
    made->setFixedWidth(made->fontMetrics().height() * ems / 2);
    return made;
}

} // namespace

QFormLayout* alignedForm(QWidget* owner)
{
    auto* form = new QFormLayout(owner);
    form->setContentsMargins({});
    form->setVerticalSpacing(6);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    return form;
}

void addField(QFormLayout* form, const QString& name, LayoutItem field)
{
    if (field.widget)
        form->addRow(fieldLabel(name, field.widget, 10), field.widget);
    else
        form->addRow(fieldLabel(name, field.layout->itemAt(0)->widget(), 10), field.layout);
}

void addPair(QFormLayout* form, const QString& firstName, QWidget* first, const QString& secondName, QWidget* second)
{
    QLabel* between = fieldLabel(secondName, second, 9);
    between->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    for (QWidget* field : {first, second})
        field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    addField(form, firstName, row({{first, 1}, between, {second, 1}}));
}

} // namespace spanbench::ui
