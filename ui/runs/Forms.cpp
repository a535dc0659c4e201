#include "ui/runs/Forms.h"

#include "core/runs/Tagger.h"

#include <QCheckBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QRegularExpression>

namespace spanbench::ui {

namespace {

QLabel* fieldLabel(const QString& text, QWidget* field, int ems)
{
    QLabel* made = label(text);
    made->setBuddy(field);
    made->setFixedWidth(made->fontMetrics().height() * ems / 2);
    return made;
}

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

AgentForm::AgentForm(const AgentSettings& settings)
    : m_chunk(spinBox("chunk", 10, 1'000'000)), m_context(spinBox("context", 0, 1'000'000)),
      m_prompt(named(comboBox({tr("Definitions only"), tr("Guidelines and examples")}), "agentPrompt")),
      m_form(named(comboBox({tr("Lists of entities"), tr("Fully annotated sentences")}), "exampleForm")),
      m_confidence(named(comboBox({tr("none"), tr("0 to 1"), tr("ranks 0 to 5")}), "confidence")),
      m_language(named(comboBox({tr("The ontology's"), tr("English"), tr("Chinese")}), "language")),
      m_rounds(spinBox("rounds", 0, 10))
{
    m_chunk->setValue(settings.chunk);
    m_context->setValue(settings.context);
    m_prompt->setCurrentIndex(int(settings.guided));
    m_form->setCurrentIndex(int(settings.sentences));
    m_confidence->setCurrentIndex(settings.confidence);
    m_rounds->setValue(settings.rounds);
    m_chunk->setToolTip(plainTip(tr("K: characters in a chunk")));
    m_context->setToolTip(plainTip(tr("C: characters of context on each side")));
    QFormLayout* form = alignedForm(this);
    addPair(form, tr("Chunk"), m_chunk, tr("Context"), m_context);
    addField(form, tr("Prompt"), m_prompt);
    addField(form, tr("Examples"), m_form);
    addPair(form, tr("Confidence"), m_confidence, tr("Corrections"), m_rounds);
    addField(form, tr("Language"), m_language);
    for (const QSpinBox* box : {m_chunk, m_context})
        connect(box, &QSpinBox::valueChanged, this, &AgentForm::changed);
    for (const QComboBox* box : {m_prompt, m_form, m_confidence, m_language})
        connect(box, &QComboBox::currentIndexChanged, this, &AgentForm::changed);
}

AgentSettings AgentForm::settings() const
{
    return {m_chunk->value(),
            m_context->value(),
            m_prompt->currentIndex() == 1,
            m_form->currentIndex() == 1,
            AgentSettings::Confidence(m_confidence->currentIndex()),
            std::array{QString(), u"en"_s, u"zh"_s}.at(m_language->currentIndex()),
            m_rounds->value()};
}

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
        connect(box, &QDoubleSpinBox::valueChanged, this, followPrices);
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
