#include "ui/shell/runs/PromptForm.h"

#include "core/runs/RunMethods.h"
#include "ui/foundation/Dispatch.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/FormLayout.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/Styling.h"

#include <QComboBox>
#include <QFormLayout>
#include <QSpinBox>

namespace spanbench::ui {

PromptForm::PromptForm(QList<PromptVersion> versions)
    : m_versions(std::move(versions)), m_form(alignedForm(this)),
      m_version(named(comboBox({tr("A new prompt")}), "promptVersion")),
      m_shots(spinBox("shots", 0, RunSettings::mostExamples, tr("only pinned"))),
      m_seed(spinBox("exampleSeed", -1, 99'999'999, tr("the sample's"))),
      m_pick(named(comboBox({tr("At random"), tr("To cover the labels"), tr("The most similar to each document")}),
                   "pick")),
      m_cutAt(spinBox("cutAt", 0, 99'999'999, tr("never")))
{
    std::ranges::reverse(m_versions);
    for (const PromptVersion& version : std::as_const(m_versions))
        m_version->addItem(u"%1: %2"_s.arg(version.title(), excerpt(version.note, 40)));
    m_version->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_version->setToolTip(
        plainTip(tr("Its rules, templates and pinned examples carry over. Any change makes a new version.")));
    m_cutAt->setSingleStep(1000);
    m_cutAt->setToolTip(plainTip(tr("A document with more characters is sent in parts, cut between sentences.")));
    addField(m_form, tr("Start from"), m_version);
    addPair(m_form, tr("Examples"), m_shots, tr("Their seed"), m_seed);
    addField(m_form, tr("Picked"), m_pick);
    addField(m_form, tr("Cut at"), m_cutAt);
    for (const QSpinBox* box : {m_shots, m_seed, m_cutAt})
        on(box, &QSpinBox::valueChanged, this, &PromptForm::changed);
    on(m_pick, &QComboBox::currentIndexChanged, this, &PromptForm::changed);
    on(m_version, &QComboBox::activated, this,
       [this](int index) { emit versionChosen(index == 0 ? std::nullopt : std::optional(m_versions[index - 1])); });
}

void PromptForm::load(const RunSettings& settings)
{
    const QSignalBlocker blocker(this);
    m_parts = settings.prompt;
    // Whoever has changed a definition in the ontology expects the next run to have it.
    if (!m_parts.hasOwnWording())
        m_parts.wording = Json::object();
    const auto version = std::ranges::find(m_versions, m_parts.title(), &PromptVersion::title);
    m_version->setCurrentIndex(version == m_versions.end() ? 0 : int(version - m_versions.begin()) + 1);
    m_shots->setValue(settings.exampleCount);
    m_seed->setValue(settings.exampleSeed.value_or(-1));
    m_pick->setCurrentIndex(int(settings.pick));
    m_cutAt->setValue(settings.cutAt);
}

void PromptForm::applyTo(RunSettings& settings) const
{
    settings.prompt = m_parts;
    settings.exampleCount = m_shots->value();
    settings.exampleSeed = m_seed->value() < 0 ? std::nullopt : std::optional(m_seed->value());
    settings.pick = Pick(m_pick->currentIndex());
    settings.cutAt = m_cutAt->value();
}

void PromptForm::follow(const RunSettings& settings)
{
    const RunMethod& method = methodOf(settings);
    setVisible(method.asksModel());
    const bool examples = method.showsExamples(settings);
    const std::array shown{!m_versions.isEmpty(), examples, examples,
                           method.stages().isEmpty() && settings.preset != ssaPreset};
    for (int row = 0; row < std::ssize(shown); ++row)
        m_form->setRowVisible(row, shown.at(row));
}

void PromptForm::setTemplates(const QMap<QString, QString>& own)
{
    // A template that was put back must not be taken from the saved ones again.
    for (const QString& name : Templates::names())
        m_parts.templates[name] = own.value(name, Templates::builtIn(name));
    emit changed();
}

} // namespace spanbench::ui
