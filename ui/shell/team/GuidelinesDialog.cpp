#include "ui/shell/team/GuidelinesDialog.h"

#include "core/model/OntologyMerge.h"
#include "core/project/DatasetEditing.h"
#include "ui/foundation/Dispatch.h"
#include "ui/session/Session.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Dialogs.h"
#include "ui/widgets/GuideView.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/Styling.h"

#include <QListWidget>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QWidget>
#include <Qt>

namespace spanbench::ui {

GuidelinesDialog::GuidelinesDialog(QWidget* parent, Session& session)
    : QDialog(parent), m_session(session), m_opened(session.ontology()), m_draft(m_opened),
      m_rulings(named(new QListWidget, "precedents", tr("Rulings in the guidelines"))), m_preview(new GuideView)
{
    QPlainTextEdit* text = named(new QPlainTextEdit(m_draft.guidelines), "guidelines", tr("Guidelines"));
    text->setTabChangesFocus(true);
    for (const Precedent& precedent : std::as_const(m_draft.precedents))
        m_rulings->addItem(describeOutcome(precedent, m_draft));
    QPushButton* remove = button(
        tr("&Remove the ruling"), this,
        [this] {
            if (const int chosen = m_rulings->currentRow(); chosen >= 0) {
                m_draft.precedents.removeAt(chosen);
                delete m_rulings->takeItem(chosen);
                preview();
            }
        },
        "link");
    QWidget* rulings = frame(column({row({heading(tr("Rulings")), nullptr, remove}), m_rulings}, 2));
    rulings->setHidden(m_draft.precedents.isEmpty());
    QPushButton* saving = defaultButton("saveGuidelines", tr("Save"), this, [this] { save(); });
    saving->setShortcut(Qt::CTRL | Qt::Key_Return);
    setLayout(column({{row({{column({heading(tr("Markdown")), {text, 3}, {rulings, 1}}), 1},
                            {column({heading(tr("As annotators see it")), m_preview}), 1}},
                           18),
                       1},
                      row({label(tr("The models' prompts hold them too. Ctrl+Enter saves."), "muted"), nullptr,
                           cancelButton(this), saving})},
                     12, dialogMargins));
    resize(QSize(1000, 600).boundedTo(parent->window()->size()));
    on(text, &QPlainTextEdit::textChanged, this, [this, text] {
        m_draft.guidelines = text->toPlainText();
        preview();
    });
    m_preview->showGuide(m_draft);
}

void GuidelinesDialog::preview()
{
    m_changed = true;
    const int scrolled = m_preview->verticalScrollBar()->value();
    m_preview->showGuide(m_draft);
    m_preview->verticalScrollBar()->setValue(scrolled);
}

void GuidelinesDialog::save()
{
    const auto change = [this](Ontology& ontology) {
        // A sync or another window may have changed the guidelines while this was open.
        const MergedOntology merged = applyStep(ontology, m_opened, m_draft);
        const bool bothRewrote = merged.ontology.guidelines == ontology.guidelines &&
                                 m_draft.guidelines != m_opened.guidelines && m_draft.guidelines != ontology.guidelines;
        ontology = merged.ontology;
        if (bothRewrote)
            ontology.guidelines = combinedText(ontology.guidelines, m_draft.guidelines);
    };
    m_session.announce(changeOntology(m_session.project(), m_session.dataset().id, tr("edit the guidelines"), change));
    accept();
}

void GuidelinesDialog::reject()
{
    if (!m_changed)
        return QDialog::reject();
    ask(this, tr("The guidelines have changes that are not saved."),
        {{tr("Save"), [this] { save(); }}, {tr("Discard"), [this] { QDialog::reject(); }}});
}

} // namespace spanbench::ui
