#include "ui/widgets/TickDialog.h"

#include "ui/foundation/Dispatch.h"
#include "ui/widgets/Concordance.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Dialogs.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"

#include <QWidget>

namespace spanbench::ui {

TickDialog::TickDialog(QWidget* parent, const QString& verb)
    : QDialog(parent), m_list(new Concordance(true)), m_controls(row({})), m_verb(verb)
{
    QPushButton* apply = defaultButton("apply", {}, this, [this] { accept(); });
    const auto count = [this, apply] {
        apply->setText(m_verb.arg(grouped(m_list->tickCount())));
        apply->setEnabled(m_list->tickCount() > 0);
    };
    on(m_list, &Concordance::ticksChanged, this, count);
    count();
    QPushButton* all = button(
        tr("Tick &all"), this, [this] { m_list->tickAll(true); }, "link");
    QPushButton* none = button(
        tr("Tick &none"), this, [this] { m_list->tickAll(false); }, "link");
    setLayout(column({m_controls,
                      {m_list, 1},
                      row({all, none, label(tr("Space ticks a line. All of it is one step of undo."), "muted"), nullptr,
                           cancelButton(this), apply})},
                     12, dialogMargins));
    resize(QSize(1080, 540).boundedTo(parent->window()->size()));
    m_list->setFocus();
}

void TickDialog::setVerb(const QString& verb)
{
    m_verb = verb;
    emit m_list->ticksChanged();
}

void TickDialog::addControl(QWidget* control, int stretch)
{
    m_controls->addWidget(control, stretch);
}

} // namespace spanbench::ui
