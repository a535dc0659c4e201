#include "ui/shell/runs/TaggerForm.h"
#include "core/runs/Tagger.h"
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
      m_python(named(new QLineEdit(m_last.tagger.python), "python")), m_model(named(new QLineEdit, "taggerModel")),
      m_command(named(new QLineEdit, "command")), m_seeds(named(new QLineEdit, "seeds")),
      m_trains(named(new QCheckBox(tr("Give it gold documents to learn from")), "trains"))
{
    QStringList seeds;
    for (const int seed : defaultBertSeeds)
        seeds << QString::number(seed);
    m_seeds->setText(seeds.join(u", "_s));
    m_trains->setChecked(m_last.tagger.trains);
    addField(m_form, tr("Python"), m_python);
    addField(m_form, tr("Model"), m_model);
    addField(m_form, tr("Command"), m_command);
    addField(m_form, tr("Seeds"), m_seeds);
    addField(m_form, {}, m_trains);
    for (const QLineEdit* field : {m_python, m_model, m_command, m_seeds})
        connect(field, &QLineEdit::textEdited, this, &TaggerForm::changed);
    connect(m_trains, &QCheckBox::toggled, this, &TaggerForm::changed);
}

void TaggerForm::setConfiguration(Configuration configuration)
{
    const bool own = configuration == Configuration::Tagger;
    const bool spacy = configuration == Configuration::Spacy;
    const bool asLast = configuration == m_last.configuration;
    m_model->setText(asLast  ? m_last.model.model
                     : own   ? QString()
                     : spacy ? u"zh_core_web_sm"_s
                             : u"google-bert/bert-base-chinese"_s);
    m_command->setText(asLast ? m_last.tagger.command : spacy ? defaultSpacyArguments() : QString());
    m_command->setCursorPosition(0);
    m_command->setPlaceholderText(own ? tr("A program that reads and writes JSONL")
                                      : tr("such as --epochs 10 --window 64"));
    qobject_cast<QLabel*>(m_form->labelForField(m_command))->setText(own ? tr("Command") : tr("Arguments"));
    m_form->setRowVisible(m_python, !own);
    m_form->setRowVisible(m_model, !own);
    m_form->setRowVisible(m_seeds, configuration == Configuration::Bert);
    m_form->setRowVisible(m_trains, own);
}

void TaggerForm::applyTo(RunSettings& settings) const
{
    settings.model = {.model = m_model->text().trimmed()};
    settings.tagger = {m_python->text().trimmed(), m_command->text(),
                       settings.configuration == Configuration::Bert ||
                           (settings.configuration == Configuration::Tagger && m_trains->isChecked())};
}

std::vector<int> TaggerForm::seeds() const
{
    std::vector<int> found;
    for (const auto& number : QRegularExpression(uR"(\d{1,9})"_s).globalMatch(m_seeds->text()))
        found.push_back(number.captured().toInt());
    return found.empty() ? std::vector{defaultBertSeeds.front()} : found;
}

} // namespace spanbench::ui
