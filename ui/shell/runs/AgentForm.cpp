#include "ui/shell/runs/AgentForm.h"
#include "ui/foundation/Dispatch.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/Styling.h"

#include "ui/widgets/FormLayout.h"

#include <QCheckBox>
#include <QFormLayout>

namespace spanbench::ui {

AgentForm::AgentForm()
    : m_chunk(spinBox("chunk", 10, 1'000'000)), m_context(spinBox("context", 0, 1'000'000)),
      m_prompt(named(comboBox({tr("Definitions only"), tr("Guidelines and examples")}), "agentPrompt")),
      m_form(named(comboBox({tr("Lists of entities"), tr("Fully annotated sentences")}), "exampleForm")),
      m_confidence(named(comboBox({tr("none"), tr("0 to 1"), tr("ranks 0 to 5")}), "confidence")),
      m_language(named(comboBox({tr("The ontology's"), tr("English"), tr("Chinese")}), "language")),
      m_rounds(spinBox("rounds", 0, 10)),
      m_unmarked(named(new QCheckBox(tr("Flag names that are marked elsewhere")), "checkUnmarked")),
      m_absolute(named(new QCheckBox(tr("Offsets count in the whole text")), "absoluteOffsets")),
      m_negatives(named(new QCheckBox(tr("Show negative examples")), "negatives")),
      m_verifierText(spinBox("verifierText", 0, 1'000'000, tr("none"))),
      m_correctorText(spinBox("correctorText", 0, 1'000'000, tr("none")))
{
    m_chunk->setToolTip(plainTip(tr("K: characters in a chunk")));
    m_context->setToolTip(plainTip(tr("C: characters of context on each side")));
    QFormLayout* form = alignedForm(this);
    addPair(form, tr("Chunk"), m_chunk, tr("Context"), m_context);
    addField(form, tr("Prompt"), m_prompt);
    addField(form, tr("Shown as"), m_form);
    addPair(form, tr("Confidence"), m_confidence, tr("Corrections"), m_rounds);
    addField(form, tr("Language"), m_language);
    addPair(form, tr("Verifier's text"), m_verifierText, tr("Corrector's"), m_correctorText);
    for (QSpinBox* box : {m_verifierText, m_correctorText})
        box->setToolTip(
            plainTip(tr("Characters from the start of the text that it gets, besides each entity's context")));
    for (QCheckBox* box : {m_unmarked, m_absolute, m_negatives}) {
        addField(form, {}, box);
        on(box, &QCheckBox::toggled, this, &AgentForm::changed);
    }
    for (const QSpinBox* box : {m_chunk, m_context, m_verifierText, m_correctorText})
        on(box, &QSpinBox::valueChanged, this, &AgentForm::changed);
    for (const QComboBox* box : {m_prompt, m_form, m_confidence, m_language})
        on(box, &QComboBox::currentIndexChanged, this, &AgentForm::changed);
}

void AgentForm::load(const RunSettings& run)
{
    const AgentSettings settings = AgentSettings::of(run);
    m_chunk->setValue(settings.chunk);
    m_context->setValue(settings.context);
    m_prompt->setCurrentIndex(int(settings.guided));
    m_form->setCurrentIndex(int(settings.sentences));
    m_confidence->setCurrentIndex(settings.confidence);
    m_rounds->setValue(settings.rounds);
    m_language->setCurrentIndex(
        run.prompt.version == 0 ? 0 : int(QStringList{u"en"_s, u"zh"_s}.indexOf(settings.language)) + 1);
    m_unmarked->setChecked(settings.checksUnmarked);
    m_absolute->setChecked(settings.absoluteOffsets);
    m_negatives->setChecked(settings.negatives);
    m_verifierText->setValue(settings.verifierText);
    m_correctorText->setValue(settings.correctorText);
}

void AgentForm::applyTo(RunSettings& settings) const
{
    const AgentSettings agents{m_chunk->value(),
                               m_context->value(),
                               m_prompt->currentIndex() == 1,
                               m_form->currentIndex() == 1,
                               AgentSettings::Confidence(m_confidence->currentIndex()),
                               std::array{QString(), u"en"_s, u"zh"_s}.at(m_language->currentIndex()),
                               m_rounds->value(),
                               m_unmarked->isChecked(),
                               m_absolute->isChecked(),
                               m_negatives->isChecked(),
                               m_verifierText->value(),
                               m_correctorText->value()};
    agents.storeIn(settings);
}

} // namespace spanbench::ui
