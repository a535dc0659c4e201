#include "ui/shell/team/ConflictDialog.h"

#include "core/project/DatasetEditing.h"
#include "ui/foundation/Dispatch.h"
#include "ui/session/Session.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Dialogs.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/Styling.h"

#include <QBoxLayout>
#include <QPlainTextEdit>
#include <QPushButton>

namespace spanbench::ui {
namespace {

QString captionOf(const OntologyConflict::Choice& choice)
{
    const QString origin = choice.combined    ? tr("Both together")
                           : choice.time == 0 ? tr("One copy")
                                              : tr("Changed %1").arg(timeText(choice.time));
    return choice.inUse ? tr("%1 · in use now").arg(origin) : origin;
}

} // namespace

ConflictDialog::ConflictDialog(QWidget* parent, Session& session)
    : QDialog(parent), m_session(session), m_title(named(paragraph(), "conflictTitle")), m_choices(row({}, 12))
{
    const auto skip = [this] {
        ++m_current;
        showCurrent();
    };
    setLayout(column({m_title,
                      {m_choices, 1},
                      row({label(tr("Your choice reaches the other copies with the next sync or packet."), "muted"),
                           nullptr, button(tr("&Next"), this, skip), button(tr("Close"), this, [this] { reject(); })})},
                     12, dialogMargins));
    resize(QSize(1060, 480).boundedTo(parent->window()->size()));
    // Also after a sync, so that no choice replaces a version that the user has not seen.
    session.whenCatalogChanges(this, Session::Labels, [this] { showCurrent(); });
    showCurrent();
}

void ConflictDialog::showCurrent()
{
    const QList<OntologyConflict> conflicts = ontologyConflicts(m_session.project(), m_session.dataset().id);
    if (conflicts.isEmpty())
        return accept();
    m_current %= int(conflicts.size());
    const OntologyConflict& conflict = conflicts[m_current];
    m_title->setText(tr("%1 of %2 · Two copies of the project changed this in different ways: %3")
                         .arg(grouped(m_current + 1), grouped(conflicts.size()), conflict.subject));
    while (const QLayoutItem* item = m_choices->takeAt(0)) {
        item->widget()->hide();
        item->widget()->deleteLater();
        delete item;
    }
    for (const OntologyConflict::Choice& choice : conflict.choices) {
        const QString number = QString::number(m_choices->count() + 1);
        QPlainTextEdit* text = textPane("conflictChoice", captionOf(choice));
        text->setPlainText(choice.text);
        QPushButton* use =
            button(tr("%1   Use this").arg(number), this, [this, field = conflict.field, value = choice.value] {
                m_session.announce(settleConflict(m_session.project(), m_session.dataset().id, field, value));
            });
        use->setShortcut(number);
        m_choices->addWidget(frame(column({label(captionOf(choice), "muted"), {text, 1}, use}, 6)), 1);
    }
}

} // namespace spanbench::ui
