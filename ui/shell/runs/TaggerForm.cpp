#include "ui/shell/runs/TaggerForm.h"
#include "core/runs/taggers/TaggerSettings.h"
#include "ui/foundation/Dispatch.h"
#include "ui/widgets/Styling.h"

#include "ui/widgets/FormLayout.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpression>

namespace spanbench::ui {

TaggerForm::TaggerForm(RunSettings last)
    : m_last(std::move(last)), m_form(alignedForm(this)),
      m_python(named(new QLineEdit(TaggerSettings::of(m_last).python), "python")),
      m_model(named(new QLineEdit, "taggerModel")), m_command(named(new QLineEdit, "command")),
      m_seeds(named(new QLineEdit, "seeds")),
      m_trains(named(new QCheckBox(tr("Give it gold documents to learn from")), "trains"))
{
    QStringList seeds;
    for (const int seed : defaultTrainingSeeds)
        seeds << QString::number(seed);
    m_seeds->setText(seeds.join(u", "_s));
    m_trains->setChecked(TaggerSettings::of(m_last).trains);
    addField(m_form, tr("Python"), m_python);
    addField(m_form, tr("Model"), m_model);
    addField(m_form, tr("Command"), m_command);
    addField(m_form, tr("Seeds"), m_seeds);
    addField(m_form, {}, m_trains);
    for (const QLineEdit* field : {m_python, m_model, m_command, m_seeds})
        on(field, &QLineEdit::textEdited, this, &TaggerForm::changed);
    on(m_trains, &QCheckBox::toggled, this, &TaggerForm::changed);
}

void TaggerForm::setMethod(const RunMethod& method)
{
    const bool own = method.requiredSetting() == u"command";
    const RunSettings shown = method.name() == m_last.method ? m_last
                                                             : RunSettings{.model = {.model = method.defaultModel()},
                                                                           .methodSettings = method.defaultSettings()};
    m_model->setText(shown.model.model);
    m_command->setText(TaggerSettings::of(shown).command);
    m_command->setCursorPosition(0);
    m_command->setPlaceholderText(own ? tr("A program that reads and writes JSONL")
                                      : tr("such as --epochs 10 --window 64"));
    qobject_cast<QLabel*>(m_form->labelForField(m_command))->setText(own ? tr("Command") : tr("Arguments"));
    m_form->setRowVisible(m_python, !own);
    m_form->setRowVisible(m_model, !own);
    m_form->setRowVisible(m_seeds, method.usesTrainingSeeds());
    m_form->setRowVisible(m_trains, own);
}

void TaggerForm::applyTo(RunSettings& settings) const
{
    settings.model = {.model = m_model->text().trimmed()};
    const TaggerSettings tagger{m_python->text().trimmed(), m_command->text(), m_trains->isChecked()};
    tagger.storeIn(settings);
}

std::vector<int> TaggerForm::trainingSeeds() const
{
    std::vector<int> found;
    for (const auto& number : QRegularExpression(uR"(\d{1,9})"_s).globalMatch(m_seeds->text()))
        found.push_back(number.captured().toInt());
    return found.empty() ? std::vector{defaultTrainingSeeds.front()} : found;
}

} // namespace spanbench::ui
