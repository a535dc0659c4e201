#include "ui/shell/runs/AgentForm.h"
#include "ui/foundation/Dispatch.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/Styling.h"

#include "ui/widgets/FormLayout.h"

#include <QFormLayout>

namespace spanbench::ui {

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
        on(box, &QSpinBox::valueChanged, this, &AgentForm::changed);
    for (const QComboBox* box : {m_prompt, m_form, m_confidence, m_language})
        on(box, &QComboBox::currentIndexChanged, this, &AgentForm::changed);
}

void AgentForm::applyTo(RunSettings& settings) const
{
    const AgentSettings agents{m_chunk->value(),
                               m_context->value(),
                               m_prompt->currentIndex() == 1,
                               m_form->currentIndex() == 1,
                               AgentSettings::Confidence(m_confidence->currentIndex()),
                               std::array{QString(), u"en"_s, u"zh"_s}.at(m_language->currentIndex()),
                               m_rounds->value()};
    agents.storeIn(settings);
}

} // namespace spanbench::ui
